package org.coverwright.internal.parameter.validation;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.jspecify.annotations.Nullable;

/** Judges values by the constraints whose meaning we know. An answer is empty where validators differ. */
final class KnownChecks {
    // A text such as 1e999999999 spells a number too large to work with.
    private static final int MOST_PLACES = 10_000;

    private KnownChecks() {}

    /** @param value of a type on which the constraint's kind {@linkplain ConstraintKind#isKnownOn is known} */
    static Optional<Boolean> holds(ValueConstraint constraint, @Nullable Object value) {
        if (value == null) {
            return Optional.of(!constraint.kind().forbidsNull());
        }
        return switch (constraint.kind()) {
            case NOT_NULL -> Optional.of(true);
            case NULL -> Optional.of(false);
            case ASSERT_TRUE -> Optional.of(value.equals(true));
            case ASSERT_FALSE -> Optional.of(value.equals(false));
            case SIZE, LENGTH, NOT_EMPTY ->
                ConstraintBounds.ofLength(constraint)
                        .map(lengths -> lengths.contains(Rational.of(SizedDomains.sizeOf(value))));
            case NOT_BLANK -> isFilled(value.toString());
            case PATTERN -> matches(constraint, value);
            case EMAIL ->
                matches(constraint, value).equals(Optional.of(false))
                        ? Optional.of(false)
                        : EmailAddresses.isWellFormed(value.toString());
            case URL -> Optional.of(WebAddresses.isAllowed(constraint, value.toString()));
            case UNIQUE_ELEMENTS ->
                Optional.of(new HashSet<>((Collection<?>) value).size() == SizedDomains.sizeOf(value));
            case PAST, PAST_OR_PRESENT, FUTURE, FUTURE_OR_PRESENT -> ClockValues.holds(constraint.kind(), value);
            default -> isWithinBounds(constraint, value);
        };
    }

    /** Validators differ on whether control characters and Unicode's spaces are blank. */
    private static Optional<Boolean> isFilled(String text) {
        return text.isBlank() == text.trim().isEmpty() ? Optional.of(!text.isBlank()) : Optional.empty();
    }

    private static Optional<Boolean> matches(ValueConstraint constraint, Object text) {
        return ValidityTest.matching(constraint.text("regexp"), constraint.regexFlags())
                .admits(text);
    }

    private static Optional<Boolean> isWithinBounds(ValueConstraint constraint, Object value) {
        Interval bounds = ConstraintBounds.ofValue(constraint, value.getClass()).orElseThrow();
        Object number = value;
        if (value instanceof CharSequence) {
            try {
                number = new BigDecimal(value.toString());
            } catch (NumberFormatException notANumber) {
                return Optional.of(false);
            }
        }
        if (number instanceof BigDecimal decimal && Math.abs((long) decimal.scale()) > MOST_PLACES) {
            return Optional.empty();
        }
        if (number instanceof Double || number instanceof Float) {
            double floating = ((Number) number).doubleValue();
            if (!Double.isFinite(floating)) {
                return Optional.of(!Double.isNaN(floating) && (floating > 0 ? bounds.upper() : bounds.lower()) == null);
            }
            // Validators differ on which side of a bound at zero -0.0 lies.
            if (Double.compare(floating, -0.0) == 0
                    && (Rational.ZERO.equals(bounds.lower()) || Rational.ZERO.equals(bounds.upper()))) {
                return Optional.empty();
            }
        }
        if (constraint.kind() != ConstraintKind.DIGITS) {
            return Optional.of(bounds.contains(ConstraintBounds.position(number)));
        }
        BigDecimal digits =
                number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString()).stripTrailingZeros();
        return Optional.of(digits.precision() - digits.scale() <= constraint.number("integer")
                && digits.scale() <= constraint.number("fraction"));
    }
}
