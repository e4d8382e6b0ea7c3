package org.coverwright.internal.technique.state.format;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.util.DisplayText;

/** UML's {@code event [guard] / action}. Each part may be empty, and the first may list several events. */
record TransitionLabel(String triggers, String guard, String action) {
    private static final Pattern BREAK = Pattern.compile("\\\\[nlr]|<br ?/?>");
    private static final Pattern MARKUP =
            Pattern.compile("</?(?:[bius]|em|strong|code)>|</?(?:color|size|back|font)(?:[: ][^<>]*+)?>|\\*\\*");
    private static final Pattern ENTITY = Pattern.compile("(?:&#?|#)(\\w{1,8});");
    private static final Pattern SPACES = Pattern.compile(" {2,}+");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]++\"");
    private static final Pattern GUARD_END = Pattern.compile("]\\s*+(?:/|$)");
    private static final Pattern LATE_GUARD = Pattern.compile("[^=\\s] ++\\[[^\\[\\]]++]$");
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

    /** The lines of a text as the rendered diagram shows them, without markup and with entities decoded. */
    static List<String> linesOf(String written) {
        return BREAK.splitAsStream(MARKUP.matcher(written).replaceAll(""))
                .map(line -> ENTITY.matcher(line)
                        .replaceAll(entity -> Matcher.quoteReplacement(decode(entity.group(1), entity.group()))))
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String decode(String name, String written) {
        return name.matches("[0-9]{1,5}")
                ? Character.toString(Integer.parseInt(name))
                : ENTITIES.getOrDefault(name, written);
    }

    static TransitionLabel parse(String text, ModelLocation place) {
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '"' && (i == 0 || text.charAt(i - 1) == ' ' || text.charAt(i - 1) == ',')) {
                i = Math.max(i, text.indexOf('"', i + 1));
            } else if (next == '(' || next == ')') {
                depth = Math.max(0, depth + (next == '(' ? 1 : -1));
            } else if (depth == 0 && next == '/') {
                if (LATE_GUARD.matcher(text).find(i + 1)) {
                    throw place.error(
                            "the guard in " + DisplayText.quote(text) + " comes after the action",
                            "Write event [guard] / action. If it is no guard, put it in parentheses.");
                }
                return new TransitionLabel(
                        spaced(text.substring(0, i)), "", text.substring(i + 1).strip());
            } else if (depth == 0 && next == '[') {
                Matcher end = GUARD_END.matcher(text);
                if (!end.find(i)) {
                    throw place.error(
                            "the guard in " + DisplayText.quote(text)
                                    + " does not end before the action or the line's end",
                            "Write event [guard] / action.");
                }
                return new TransitionLabel(
                        spaced(text.substring(0, i)),
                        text.substring(i + 1, end.start()).strip(),
                        text.substring(end.end()).strip());
            }
        }
        return new TransitionLabel(spaced(text), "", "");
    }

    private static String spaced(String text) {
        return SPACES.matcher(text.strip()).replaceAll(" ");
    }

    private static String unquoted(String event) {
        return QUOTED.matcher(event).matches() ? event.substring(1, event.length() - 1) : event;
    }

    /** The events, or one empty event if the arrow has none. A comma may itself be the event, as in a lexer. */
    List<String> events() {
        List<String> listed = ListSplitter.split(triggers, ",");
        return (listed.size() < 2 || triggers.contains("','") ? List.of(triggers) : listed)
                .stream().map(TransitionLabel::unquoted).toList();
    }

    /** This label on a choice's branch, which has no event. Bare words are the guard, as people often omit brackets. */
    TransitionLabel asBranch() {
        String words = unquoted(triggers).replaceFirst("^if ", "");
        return new TransitionLabel("", guard.isEmpty() ? words : guard, action);
    }
}
