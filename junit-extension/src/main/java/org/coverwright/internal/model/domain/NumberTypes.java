package org.coverwright.internal.model.domain;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.util.DisplayText;

/** The numeric types and {@code char}: their literals and their scales. */
public final class NumberTypes {
    private static final int MOST_DIGITS = 5_000;
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d[\\d_]*+(\\.\\d[\\d_]*+)?|\\.\\d++)([eE][+-]?\\d{1,3})?");
    private static final Pattern HEXADECIMAL = Pattern.compile("([+-]?)0[xX](\\p{XDigit}[\\p{XDigit}_]*+)");
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "+Infinity", "-Infinity");

    private static final List<ValueType> TYPES = List.of(
            whole(Byte.class, Byte.MIN_VALUE, Byte.MAX_VALUE, BigInteger::byteValueExact),
            whole(Short.class, Short.MIN_VALUE, Short.MAX_VALUE, BigInteger::shortValueExact),
            whole(Integer.class, Integer.MIN_VALUE, Integer.MAX_VALUE, BigInteger::intValueExact),
            whole(Long.class, Long.MIN_VALUE, Long.MAX_VALUE, BigInteger::longValueExact),
            whole(BigInteger.class, "a whole number", Interval.ALL, number -> number),
            floating(Float.class, new ValueGrid.Floating(true), Float.MAX_VALUE),
            floating(Double.class, new ValueGrid.Floating(false), Double.MAX_VALUE),
            ordered(
                    BigDecimal.class,
                    "a decimal number such as 12.50",
                    NumberTypes::decimal,
                    number(
                            new ValueGrid.Continuous(),
                            Interval.ALL,
                            v -> Rational.of((BigDecimal) v),
                            Rational::toDecimal)),
            ordered(
                    Character.class,
                    "one character",
                    NumberTypes::character,
                    new NumberScale(
                            ScaleDimension.CHARACTER,
                            ValueGrid.Steps.WHOLE,
                            Interval.closed(Rational.ZERO, Rational.of(Character.MAX_VALUE)),
                            Rational.of('a'),
                            value -> Rational.of((Character) value),
                            position -> (char) position.toLong())));

    private NumberTypes() {}

    static Optional<ValueType> find(Class<?> type) {
        return TYPES.stream().filter(known -> known.javaType() == type).findFirst();
    }

    /** Whether the text is a number as models write them: {@code -5}, {@code 1_000}, {@code 0.25}, {@code 1e-9}, {@code 0x1F}. */
    public static boolean isNumber(String text) {
        return text.length() <= MOST_DIGITS
                && (NUMBER.matcher(text).matches() || HEXADECIMAL.matcher(text).matches());
    }

    /** @throws NumberFormatException unless the text {@link #isNumber} */
    public static BigDecimal decimal(String text) {
        if (!isNumber(text.strip())) {
            throw new NumberFormatException(DisplayText.quote(text));
        }
        String digits = text.strip().replace("_", "");
        Matcher hexadecimal = HEXADECIMAL.matcher(digits);
        return hexadecimal.matches()
                ? new BigDecimal(new BigInteger(hexadecimal.group(1) + hexadecimal.group(2), 16))
                : new BigDecimal(digits);
    }

    static ValueType ordered(Class<?> type, String form, Function<String, Object> parser, NumberScale scale) {
        return new ValueType(type, form, parser, scale, List.of());
    }

    private static NumberScale number(
            ValueGrid grid, Interval limits, Function<Object, Rational> position, Function<Rational, Object> instance) {
        return new NumberScale(ScaleDimension.NUMBER, grid, limits, Rational.of(10), position, instance);
    }

    private static ValueType whole(Class<?> type, long min, long max, Function<BigInteger, Object> box) {
        Interval limits = Interval.closed(Rational.of(min), Rational.of(max));
        return whole(type, "a whole number from " + min + " to " + max, limits, box);
    }

    private static ValueType whole(Class<?> type, String form, Interval limits, Function<BigInteger, Object> box) {
        Function<Object, Rational> position =
                value -> value instanceof BigInteger big ? Rational.of(big) : Rational.of(((Number) value).longValue());
        return ordered(
                type,
                form,
                text -> box.apply(wholeLiteral(text)),
                number(ValueGrid.Steps.WHOLE, limits, position, at -> box.apply(at.toWhole())));
    }

    private static BigInteger wholeLiteral(String text) {
        if (text.strip().endsWith(".000")) {
            throw new NumberFormatException("The point in " + text + " may mark thousands");
        }
        return decimal(text).toBigIntegerExact();
    }

    private static ValueType floating(Class<?> type, ValueGrid.Floating grid, double largest) {
        Function<Double, Object> box = value -> grid.single() ? (Object) value.floatValue() : (Object) value;
        Rational limit = Rational.of(grid.shortest(largest));
        return ordered(
                type,
                "a decimal number such as 0.25, with no more digits than the type holds",
                text -> box.apply(floatingLiteral(text.strip(), grid)),
                number(
                        grid,
                        Interval.closed(limit.negate(), limit),
                        value -> Rational.of(grid.shortest(((Number) value).doubleValue())),
                        at -> box.apply(grid.nearest(at.toDecimal()))));
    }

    private static double floatingLiteral(String text, ValueGrid.Floating grid) {
        if (NOT_FINITE.contains(text)) {
            return Double.parseDouble(text);
        }
        BigDecimal written = decimal(text).stripTrailingZeros();
        double value = grid.nearest(written);
        var digits = new MathContext(written.precision(), RoundingMode.HALF_EVEN);
        if (!Double.isFinite(value) || new BigDecimal(value).round(digits).compareTo(written) != 0) {
            throw new NumberFormatException(text + " would be rounded");
        }
        return text.startsWith("-") ? -Math.abs(value) : value;
    }

    private static Character character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException(DisplayText.count(text.length(), "character"));
        }
        return text.charAt(0);
    }
}
