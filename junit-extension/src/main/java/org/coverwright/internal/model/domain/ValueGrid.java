package org.coverwright.internal.model.domain;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Which positions of the number line are values, and so what a value's neighbour is. */
public sealed interface ValueGrid {

    /** The first position after this one, or at it unless {@code strict}; null if there is no first. */
    @Nullable
    Rational ceiling(Rational position, boolean strict);

    /** The last position before this one, or at it unless {@code strict}; null if there is no last. */
    @Nullable
    Rational floor(Rational position, boolean strict);

    default boolean contains(Rational position) {
        return position.equals(floor(position, false));
    }

    /** The interval with its ends moved in to the grid and closed, as far as they can be; null if no value is in it. */
    default @Nullable Interval snap(Interval interval) {
        Rational lower = interval.lower() == null ? null : ceiling(interval.lower(), interval.lowerOpen());
        Rational upper = interval.upper() == null ? null : floor(interval.upper(), interval.upperOpen());
        Interval snapped = Interval.closed(lower, upper);
        boolean beyond = (lower == null && interval.lower() != null) || (upper == null && interval.upper() != null);
        return beyond || snapped.isEmpty() ? null : snapped;
    }

    /** Evenly spaced positions, one of which is the origin. */
    record Steps(Rational origin, Rational step) implements ValueGrid {
        public static final Steps WHOLE = new Steps(Rational.ZERO, Rational.ONE);

        @Override
        public Rational ceiling(Rational position, boolean strict) {
            Rational count = position.minus(origin).dividedBy(step);
            return at(strict ? count.floor().plus(Rational.ONE) : count.ceiling());
        }

        @Override
        public Rational floor(Rational position, boolean strict) {
            Rational count = position.minus(origin).dividedBy(step);
            return at(strict ? count.ceiling().minus(Rational.ONE) : count.floor());
        }

        @Override
        public boolean contains(Rational position) {
            boolean isWholeNumbers = origin.isWhole() && step.compareTo(Rational.ONE) == 0;
            return (isWholeNumbers ? position : position.minus(origin).dividedBy(step)).isWhole();
        }

        /** The number of steps from one position of this grid to another. */
        public BigInteger count(Rational from, Rational to) {
            return to.minus(from).dividedBy(step).numerator();
        }

        private Rational at(Rational count) {
            return origin.plus(step.times(count));
        }
    }

    /** Every finite decimal, so that no value has a neighbour. */
    record Continuous() implements ValueGrid {
        @Override
        public @Nullable Rational ceiling(Rational position, boolean strict) {
            return strict || !position.isDecimal() ? null : position;
        }

        @Override
        public @Nullable Rational floor(Rational position, boolean strict) {
            return ceiling(position, strict);
        }

        @Override
        public @Nullable Interval snap(Interval interval) {
            boolean empty = interval.isEmpty() || (interval.isPoint() && !contains(requireNonNull(interval.lower())));
            return empty ? null : interval;
        }
    }

    /** The finite floats or doubles. Each lies at its shortest decimal, so that the double 0.1 equals the literal. */
    record Floating(boolean single) implements ValueGrid {
        @Override
        public @Nullable Rational ceiling(Rational position, boolean strict) {
            double largest = single ? Float.MAX_VALUE : Double.MAX_VALUE;
            double near = nearest(new BigDecimal(position.numerator())
                    .divide(new BigDecimal(position.denominator()), MathContext.DECIMAL128));
            for (double candidate = Math.max(near, -largest);
                    candidate <= largest;
                    candidate = single ? Math.nextUp((float) candidate) : Math.nextUp(candidate)) {
                Rational found = Rational.of(shortest(candidate));
                if (found.compareTo(position) >= (strict ? 1 : 0)) {
                    return found;
                }
            }
            return null;
        }

        @Override
        public @Nullable Rational floor(Rational position, boolean strict) {
            Rational mirrored = ceiling(position.negate(), strict);
            return mirrored == null ? null : mirrored.negate();
        }

        // Through text, because BigDecimal.doubleValue rounds twice on some JDKs.
        public double nearest(BigDecimal decimal) {
            return single ? Float.parseFloat(decimal.toString()) : Double.parseDouble(decimal.toString());
        }

        /** The decimal of fewest digits that reads back as this value. Double.toString differs between JDKs. */
        BigDecimal shortest(double value) {
            var exact = new BigDecimal(value);
            for (int digits = 1; ; digits++) {
                BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
                if (nearest(rounded) == value) {
                    return rounded;
                }
            }
        }
    }
}
