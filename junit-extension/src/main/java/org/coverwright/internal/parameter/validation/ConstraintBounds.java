package org.coverwright.internal.parameter.validation;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueTypes;
import org.jspecify.annotations.Nullable;

/** The interval that a constraint allows: of numbers and durations, or of lengths and sizes. */
public final class ConstraintBounds {
    private ConstraintBounds() {}

    /** Empty for a constraint that says nothing of a length. */
    public static Optional<Interval> ofLength(ValueConstraint constraint) {
        return switch (constraint.kind()) {
            case NOT_EMPTY, NOT_BLANK -> Optional.of(Interval.closed(Rational.ONE, null));
            case SIZE, LENGTH ->
                Optional.of(Interval.closed(
                        lengthUnless(0, constraint.number("min")),
                        lengthUnless(Integer.MAX_VALUE, constraint.number("max"))));
            default -> Optional.empty();
        };
    }

    private static @Nullable Rational lengthUnless(int unbounded, long length) {
        return length == unbounded ? null : Rational.of(length);
    }

    /** The positions that it allows on the type's scale. Empty for a constraint that sets no bound. */
    public static Optional<Interval> ofValue(ValueConstraint constraint, Class<?> type) {
        return Optional.ofNullable(
                switch (constraint.kind()) {
                    case MIN -> from(Rational.of(constraint.number("value")), true);
                    case MAX -> upTo(Rational.of(constraint.number("value")), true);
                    case DECIMAL_MIN -> decimalBound(constraint, type, false);
                    case DECIMAL_MAX -> decimalBound(constraint, type, true);
                    case POSITIVE -> from(Rational.ZERO, false);
                    case POSITIVE_OR_ZERO -> from(Rational.ZERO, true);
                    case NEGATIVE -> upTo(Rational.ZERO, false);
                    case NEGATIVE_OR_ZERO -> upTo(Rational.ZERO, true);
                    case DURATION_MIN -> from(duration(constraint), isInclusive(constraint));
                    case DURATION_MAX -> upTo(duration(constraint), isInclusive(constraint));
                    case DIGITS -> {
                        Rational limit = Rational.of(BigInteger.TEN.pow((int) constraint.number("integer")));
                        yield new Interval(limit.negate(), true, limit, true);
                    }
                    default -> null;
                });
    }

    private static Interval from(Rational end, boolean inclusive) {
        return new Interval(end, !inclusive, null, true);
    }

    private static Interval upTo(Rational end, boolean inclusive) {
        return new Interval(null, true, end, !inclusive);
    }

    private static boolean isInclusive(ValueConstraint constraint) {
        return (Boolean) constraint.attribute("inclusive");
    }

    private static Interval decimalBound(ValueConstraint constraint, Class<?> type, boolean upper) {
        var bound = new BigDecimal(constraint.text("value"));
        Rational end = Rational.of(bound);
        boolean inclusive = isInclusive(constraint);
        float nearest = bound.floatValue();
        if (ValueTypes.of(type).javaType() == Float.class && Float.isFinite(nearest)) {
            // Validators widen a float before they compare it, so 0.1f lies above a bound of 0.1.
            int side = BigDecimal.valueOf(nearest).compareTo(bound);
            inclusive = side == 0 ? inclusive : upper == side < 0;
            end = position(nearest);
        }
        return upper ? upTo(end, inclusive) : from(end, inclusive);
    }

    private static Rational duration(ValueConstraint constraint) {
        return position(Duration.ofDays(constraint.number("days"))
                .plusHours(constraint.number("hours"))
                .plusMinutes(constraint.number("minutes"))
                .plusSeconds(constraint.number("seconds"))
                .plusMillis(constraint.number("millis"))
                .plusNanos(constraint.number("nanos")));
    }

    /** Where a finite number or a duration lies on its type's scale. */
    static Rational position(Object value) {
        return (Rational) requireNonNull(ValueTypes.of(value.getClass()).datum(value));
    }
}
