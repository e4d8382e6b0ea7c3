package org.coverwright.internal.model.domain;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.util.DisplayText;

/** Suggests a remedy for a literal that is not a value of its type, from the common mistakes that it resembles. */
public final class LiteralHints {
    /** The remedy for a range of decimals whose steps are too coarse. */
    public static final String MORE_DECIMALS =
            "A BigDecimal steps by the last decimal place written, so write more of them, as in 0.00..1.00.";

    private static final Pattern DASHED_RANGE = Pattern.compile("(-?[\\d.]++)\\h*+(?:[-\\u2013]|to)\\h*+(-?[\\d.]++)");
    private static final Pattern JOINED = Pattern.compile("&&|\\|\\||\\h(?:and|or)\\h");
    private static final Pattern UNBOUNDED =
            Pattern.compile("(?i)[-+]?(?:\\*|\\u221e|inf(?:inity)?|max|min|(?:\\w++\\.)?M(?:AX|IN)_VALUE)");
    private static final Pattern CONSTANT = Pattern.compile("(?:[A-Z]\\w{0,60}+\\.)?[A-Z][A-Z_]{2,60}+");
    private static final Pattern SUFFIXED = Pattern.compile("(-?[\\d_.]++)[lLfFdD]");
    private static final Pattern LONG_EXPONENT = Pattern.compile("[-+\\d.]++[eE][-+]?\\d{4,}+");
    private static final Pattern FRACTION = Pattern.compile("-?\\d*+\\.\\d{1,2}");

    private LiteralHints() {}

    /** A remedy that applies wherever the literal stands. */
    static Optional<String> anywhere(String text, ValueType type) {
        NumberScale scale = type.scale();
        if (scale == null || scale.dimension() != ScaleDimension.NUMBER) {
            return Optional.empty();
        }
        if (LONG_EXPONENT.matcher(text).matches()) {
            return Optional.of("Keep the exponent between -999 and 999.");
        }
        Matcher suffixed = SUFFIXED.matcher(text);
        if (suffixed.matches()) {
            return Optional.of("Write it without Java's suffix, as " + suffixed.group(1) + ".");
        }
        return scale.grid() instanceof ValueGrid.Steps && FRACTION.matcher(text).matches()
                ? Optional.of("Write a whole number, or declare the parameter as BigDecimal or double.")
                : Optional.empty();
    }

    /** A remedy for a literal in a set of an ordered type. */
    static Optional<String> inSet(String text) {
        Matcher range = DASHED_RANGE.matcher(text);
        if (range.matches()) {
            return Optional.of("Write the range as " + range.group(1) + ".." + range.group(2) + ".");
        }
        if (JOINED.matcher(text).find()) {
            return Optional.of("Write both bounds as one range, such as 1..10, and put commas between alternatives.");
        }
        if (UNBOUNDED.matcher(text).matches()) {
            return Optional.of("Leave the end out to make it unbounded, as in '1..' or '>= 1'.");
        }
        if (CONSTANT.matcher(text).matches()) {
            return Optional.of(
                    "Java's constants are not known by name. Join one to the text, as in \"1..\" + " + text + ".");
        }
        if (text.startsWith("<")) {
            return Optional.of("To leave an end out, put a round bracket beside it, as in [0..10).");
        }
        return text.contains("<") || text.contains(">")
                ? Optional.of("Leave the name out of a set, as in '>= 1' or '1..10'.")
                : Optional.empty();
    }

    /** A remedy for an entry of {@code @Values}. */
    public static Optional<String> inList(String text) {
        if (text.equals("null")) {
            return Optional.of("Write withNull = true, on a parameter whose type is not primitive.");
        }
        if (text.contains("..")) {
            return Optional.of("@Values lists single values. Write a range in @Range.");
        }
        return text.contains(", ") ? Optional.of(separateEntries(text)) : Optional.empty();
    }

    /** The remedy for several values in one entry of {@code @Values}. */
    public static String separateEntries(String text) {
        List<String> entries = Stream.of(text.split(",", -1))
                .map(entry -> DisplayText.literal(entry.strip()))
                .toList();
        return "Give each value a string of its own: {" + DisplayText.list(entries) + "}.";
    }
}
