package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/**
 * A stricter definition for one of a grammar's rules.
 *
 * @param invalidOutside whether what only the looser definition allows is invalid; otherwise it is left untested
 */
public record RuleNarrowing(GrammarRule rule, boolean invalidOutside) {
    private static final Pattern RANGE = Pattern.compile("\\s*(\\d{1,18})\\s*\\.\\.\\s*(\\d{1,18})\\s*");

    /** The numerals of a range: {@code 01..12} has two digits each, and {@code 1..12} no leading zero. */
    public static GrammarRule numerals(String name, String range, ModelLocation place) {
        Matcher ends = RANGE.matcher(range);
        if (!ends.matches() || Long.parseLong(ends.group(1)) > Long.parseLong(ends.group(2))) {
            throw place.error(
                    DisplayText.quote(range) + " is not a range of whole numbers",
                    "Write the lower end first, with the leading zeros that the format has: 01..12 or 0..255.");
        }
        int width = ends.group(1).length();
        long low = Long.parseLong(ends.group(1));
        long high = Long.parseLong(ends.group(2));
        var alternatives =
                new ArrayList<GrammarElement>(List.of(new GrammarElement.Literal(padded(low, width), false)));
        for (long next = low + 1; next < high; ) {
            next = addBlock(next, high - 1, width, alternatives);
        }
        if (high > low) {
            alternatives.add(new GrammarElement.Literal(padded(high, width), false));
        }
        List<String> outside = Stream.of(low - 1, high + 1)
                .filter(number -> number >= 0)
                .map(number -> padded(number, width))
                .toList();
        return new GrammarRule(name, GrammarElement.choice(alternatives), place, outside, null);
    }

    /** Adds the longest run from {@code first} that is a prefix, a range of one digit, and then any digits. */
    private static long addBlock(long first, long last, int width, List<GrammarElement> alternatives) {
        long unit = 1;
        int free = 0;
        while (first % (unit * 10) == 0 && first + unit * 10 - 1 <= last) {
            unit *= 10;
            free++;
        }
        String numeral = padded(first, width);
        int at = numeral.length() - free - 1;
        char from = numeral.charAt(at);
        int count = (int) Math.min('9' - from + 1, (last - first + 1) / unit);
        var parts = new ArrayList<GrammarElement>();
        if (at > 0) {
            parts.add(new GrammarElement.Literal(numeral.substring(0, at), false));
        }
        parts.add(digits(from, (char) (from + count - 1)));
        parts.addAll(Collections.nCopies(free, digits('0', '9')));
        alternatives.add(GrammarElement.sequence(parts));
        return first + count * unit;
    }

    private static GrammarElement digits(char from, char to) {
        return new GrammarElement.CharacterClass(
                CharacterSet.of(from, to), from == to ? "\"" + from + '"' : from + "-" + to);
    }

    private static String padded(long number, int width) {
        String digits = Long.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
