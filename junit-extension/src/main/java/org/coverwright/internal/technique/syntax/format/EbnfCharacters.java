package org.coverwright.internal.technique.syntax.format;

import java.util.ArrayList;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.technique.syntax.CharacterSet;
import org.coverwright.internal.technique.syntax.GrammarElement;

/** Reads the character classes and code points of EBNF, and refuses what other dialects would read differently. */
final class EbnfCharacters {
    private static final String CHARACTER = "#x\\p{XDigit}++|.";
    private static final Pattern MEMBER = Pattern.compile("(" + CHARACTER + ")(?:-(" + CHARACTER + "))?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[nrt\\\\]|[ux]\\{?\\p{XDigit}{2})");
    private static final Pattern CLASS_ESCAPE = Pattern.compile("\\\\(?:[-.\\[^*+?dDsSwW]|[pP]\\{)");
    private static final Pattern FOREIGN_CODE = Pattern.compile("(?:0[xX]|[uU]\\+|%x|#X)\\d\\p{XDigit}|#\\d\\d");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]++\"|'[^']++'");
    private static final Pattern WORD = Pattern.compile("#x\\p{XDigit}++|[\\w][\\w-]*+");
    private static final String LISTED = "\\h*+(?:" + CHARACTER + ")(?:-(?![|,])(?:" + CHARACTER + "))?+\\h*+";
    private static final Pattern LIST =
            Pattern.compile(LISTED + "(?:(?:\\|" + LISTED + ")++|(?:," + LISTED + "){2,}+)");

    private final GrammarText text;
    private final Set<String> ruleNames;

    EbnfCharacters(GrammarText text, Set<String> ruleNames) {
        this.text = text;
        this.ruleNames = ruleNames;
    }

    /** @param written with its brackets */
    GrammarElement classOf(String written, int start) {
        boolean negated = written.startsWith("[^") && written.length() > 3;
        String members = written.substring(negated ? 2 : 1, written.length() - 1);
        requireNoEscape(written, start);
        if (CLASS_ESCAPE.matcher(members).find()) {
            throw text.errorAt(
                    start,
                    "a class in EBNF has no escapes",
                    "Write its ranges, as in [0-9], a backslash as #x5C, and a hyphen as #x2D.");
        }
        if (FOREIGN_CODE.matcher(members).find()) {
            throw text.errorAt(
                    start,
                    "a class in EBNF would read this code point as several characters",
                    "Write it with #x, as in [#x20-#x7E].");
        }
        if (!negated && looksLikeOption(members)) {
            throw text.errorAt(
                    start,
                    "square brackets hold a character class in a grammar with ::= and plain names",
                    "Write an option as (x)?. In a class, name each character once, and write a space as #x20.");
        }
        if (LIST.matcher(members).matches()) {
            throw text.errorAt(
                    start,
                    "in a character class, a | or a comma is a member and not a separator",
                    "Leave it out, or write it as #x7C or #x2C if it is a member. Write an option as (\"a\" | \"b\")?.");
        }
        var spans = new ArrayList<CharacterSet.CodePointRange>();
        Matcher member = MEMBER.matcher(members);
        while (member.find()) {
            int first = point(member.group(1), start);
            int last = member.group(2) == null ? first : point(member.group(2), start);
            spans.addAll(text.range(first, last, start).spans());
        }
        var set = new CharacterSet(spans);
        return new GrammarElement.CharacterClass(negated ? set.complement() : set, written);
    }

    /** Python's manual, among others, writes options in square brackets after {@code ::=}. */
    private boolean looksLikeOption(String members) {
        return QUOTED.matcher(members).find()
                || WORD.matcher(members).results().anyMatch(word -> ruleNames.contains(word.group()));
    }

    void requireNoEscape(String written, int start) {
        if (ESCAPE.matcher(written).find()) {
            throw text.errorAt(
                    start,
                    "dialects differ on whether a backslash starts an escape",
                    "Write a code point: #xA for a line feed, #xD for a carriage return, #x9 for a tab, #x5C for a backslash.");
        }
    }

    int point(String written, int start) {
        return written.startsWith("#x") ? text.codePoint(written.substring(2), 16, start) : written.codePointAt(0);
    }
}
