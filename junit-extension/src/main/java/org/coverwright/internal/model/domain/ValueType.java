package org.coverwright.internal.model.domain;

import java.time.DateTimeException;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * A Java type as a model sees it: how its literals are read, and whether its values have an order.
 *
 * @param javaType never primitive
 * @param form what a literal looks like, for messages: {@code a whole number from -128 to 127}
 * @param parser reads a literal; null if the type has no literals. It refuses a text with one of the exceptions that
 *     {@link #parse} catches. Any other is a fault of ours, and is not blamed on the text.
 * @param constants all its values, if it is an enum or boolean
 */
public record ValueType(
        Class<?> javaType,
        String form,
        @Nullable Function<String, Object> parser,
        @Nullable NumberScale scale,
        List<Object> constants) {

    public String name() {
        return javaType.getSimpleName();
    }

    public Object parse(String literal, ModelLocation place) {
        if (parser == null) {
            throw place.error(
                    DisplayText.quote(literal) + " cannot be read as " + name(),
                    "Supply the objects with @ValuesFrom, or give " + name()
                            + " a static factory or a constructor that takes one String.");
        }
        try {
            return parser.apply(literal);
        } catch (IllegalArgumentException
                | ArithmeticException
                | DateTimeException
                | IllformedLocaleException
                | NoSuchElementException
                | ModelException e) {
            throw place.error(
                    DisplayText.quote(literal) + " is not a value of type " + name(),
                    LiteralHints.anywhere(literal, this).orElse("Write " + form + "."),
                    e);
        }
    }

    /** The valid value that a literal stands for. One that may be mutable is read anew for each case. */
    public Value literal(String literal, ModelLocation place) {
        Object sample = parse(literal, place);
        return ValueLabels.isPlain(sample)
                ? ValueLabels.constant(sample)
                : Value.made(name() + ":" + literal, ValueLabels.ofText(literal), sample, () -> parse(literal, place));
    }

    /**
     * A value in the form that sets and expressions work with: its position if it has one, and otherwise itself. A
     * datum is its own datum.
     */
    public @Nullable Object datum(@Nullable Object value) {
        if (scale == null) {
            return ObjectValues.hashable(value);
        }
        if (!javaType.isInstance(value)) {
            return value;
        }
        if ((value instanceof Double || value instanceof Float) && !Double.isFinite(((Number) value).doubleValue())) {
            return ((Number) value).doubleValue();
        }
        return scale.position().apply(value);
    }

    /** The set of all its values, null included. */
    public ValueSet all() {
        return scale == null ? MemberSet.ALL : IntervalSet.ALL;
    }

    /** The set that holds one datum. */
    public ValueSet only(@Nullable Object datum) {
        if (scale == null) {
            return MemberSet.of(datum);
        }
        return datum instanceof Rational position
                ? IntervalSet.of(Interval.point(position))
                : new IntervalSet(List.of(), MemberSet.of(datum));
    }
}
