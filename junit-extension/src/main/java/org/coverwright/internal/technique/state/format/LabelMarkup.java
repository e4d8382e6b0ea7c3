package org.coverwright.internal.technique.state.format;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The HTML, Creole and Markdown in a diagram's labels, none of which is part of a name. */
final class LabelMarkup {
    /** The characters with which the patterns below begin. */
    private static final String OPENERS = "\\%<*/\"~`-_[&#";

    private static final Pattern BREAK =
            Pattern.compile("\\\\[nlr]|%(?:newline|n)\\(\\)|(?i:</?(?:br|hr|p|div|li) *+/?>)");
    // Tags are listed, because a guard such as [a<max and b>0] looks like one.
    private static final Pattern TAG = Pattern.compile(
            "(?i)</?(?:[abiqsuw]|em|strong|code|small|big|su[bp]|span|div|p|center|tt|kbd|mark|del|ins|strike|plain|[ou]l|h[1-6])"
                    + "(?::#?\\w++|(?: ++[\\w-]++=(?:\"[^\"]*+\"|'[^']*+'|[^\\s<>=]++))*+) *+/?>"
                    + "|</?(?:color|size|back|font|img)(?:[: ][^<>]*+)?>|<[&$][\\w-]++>|<:\\w++:>|\\*\\*");
    // Marks count only in pairs around words, so that n--, a * b and http://host stay as they are.
    private static final Pattern EMPHASIS =
            Pattern.compile("(?<![^\\s\\[(,])(?:(//|\"\"|~~|`)(?=\\S)(.{1,200}?)(?<=\\S)\\1"
                    + "|(--|__|[*_])(\\p{L}[\\p{L}\\p{N} ]{0,200}+)(?<=\\S)\\3)(?![\\p{L}\\p{N}])");
    private static final Pattern LINK = Pattern.compile("\\[\\[[^\\s\\[\\]{]++(?:\\{[^{}]*+})? ++([^\\[\\]]++)]]");
    private static final Pattern ENTITY = Pattern.compile("(?:&#?|#)(\\w{1,8});|<U\\+(\\p{XDigit}{4,5})>");
    private static final Map<String, String> ENTITIES = Map.ofEntries(
            Map.entry("lt", "<"),
            Map.entry("gt", ">"),
            Map.entry("le", "<="),
            Map.entry("ge", ">="),
            Map.entry("ne", "!="),
            Map.entry("amp", "&"),
            Map.entry("quot", "\""),
            Map.entry("apos", "'"),
            Map.entry("ast", "*"),
            Map.entry("colon", ":"),
            Map.entry("semi", ";"),
            Map.entry("num", "#"),
            Map.entry("nbsp", " "),
            Map.entry("lbrack", "["),
            Map.entry("rbrack", "]"),
            Map.entry("sol", "/"),
            Map.entry("equals", "="));

    private LabelMarkup() {}

    /** The lines of a text as the rendered diagram shows them, without markup and with entities decoded. */
    static List<String> linesOf(String written) {
        if (!mayHoldMarkup(written)) {
            return written.isBlank() ? List.of() : List.of(written.strip());
        }
        return BREAK.splitAsStream(written)
                .map(LabelMarkup::shown)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static boolean mayHoldMarkup(String written) {
        for (int i = 0; i < written.length(); i++) {
            if (OPENERS.indexOf(written.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static String shown(String line) {
        String text = TAG.matcher(line.replace("\\t", " ")).replaceAll("");
        text = EMPHASIS.matcher(LINK.matcher(text).replaceAll("$1")).replaceAll("$2$4");
        return ENTITY.matcher(text)
                .replaceAll(entity -> Matcher.quoteReplacement(decode(entity)))
                .strip();
    }

    private static String decode(MatchResult entity) {
        String name = entity.group(1);
        if (name == null) {
            return Character.toString(Integer.parseInt(entity.group(2), 16));
        }
        return name.matches("[0-9]{1,5}")
                ? Character.toString(Integer.parseInt(name))
                : ENTITIES.getOrDefault(name, entity.group());
    }
}
