package org.coverwright.internal.technique.combination.pict;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.model.text.TextCursor;
import org.jspecify.annotations.Nullable;

/**
 * One value of a PICT parameter.
 *
 * @param names the value's name, and then its aliases
 */
record PictValue(List<String> names, boolean valid, int weight) {
    static final Pattern DECIMAL = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern HEXADECIMAL = Pattern.compile("[+-]?0[xX]\\p{XDigit}++");

    /** Reads {@code ~name | alias (weight)}. */
    static PictValue read(String written, PictDialect dialect) {
        String text = written;
        int weight = 1;
        int open = text.lastIndexOf('(');
        if (open >= 0 && text.endsWith(")")) {
            Double number = number(TextCursor.trim(text.substring(open + 1, text.length() - 1)));
            if (number != null && number >= 1) {
                weight = (int) Math.min(number, 1_000_000);
                text = text.substring(0, open);
            }
        }
        var names = new ArrayList<>(PictDialect.split(text, dialect.aliasSeparator()));
        boolean valid = !names.get(0).startsWith(dialect.negativePrefix());
        names.set(0, dialect.withoutPrefix(names.get(0)));
        return new PictValue(List.copyOf(names), valid, weight);
    }

    /** The number that C's {@code strtod} reads from the whole text, or null. */
    static @Nullable Double number(String text) {
        if (DECIMAL.matcher(text).matches()) {
            return Double.valueOf(text);
        }
        if (HEXADECIMAL.matcher(text).matches()) {
            return Double.valueOf(text + "p0");
        }
        return switch (PictDialect.DEFAULT.fold(text)) {
            case "INF", "+INF", "INFINITY", "+INFINITY" -> Double.POSITIVE_INFINITY;
            case "-INF", "-INFINITY" -> Double.NEGATIVE_INFINITY;
            case "NAN" -> Double.NaN;
            default -> null;
        };
    }

    String name() {
        return names.get(0);
    }
}
