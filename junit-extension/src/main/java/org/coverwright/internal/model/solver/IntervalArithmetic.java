package org.coverwright.internal.model.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.jspecify.annotations.Nullable;

/** Interval arithmetic. Each result holds every possible value, and may hold more. */
public final class IntervalArithmetic {
    private static final Map<ComparisonOperator, IntervalSet> SATISFYING = new EnumMap<>(ComparisonOperator.class);

    static {
        for (ComparisonOperator relation : ComparisonOperator.values()) {
            SATISFYING.put(relation, differencesUnder(relation));
        }
    }

    private IntervalArithmetic() {}

    static Interval plus(Interval left, Interval right) {
        return new Interval(
                left.lower() == null || right.lower() == null
                        ? null
                        : left.lower().plus(right.lower()),
                left.lowerOpen() || right.lowerOpen(),
                left.upper() == null || right.upper() == null
                        ? null
                        : left.upper().plus(right.upper()),
                left.upperOpen() || right.upperOpen());
    }

    static Interval times(Interval interval, Rational factor) {
        if (factor.signum() == 0) {
            return Interval.point(Rational.ZERO);
        }
        Rational first = interval.lower() == null ? null : interval.lower().times(factor);
        Rational second = interval.upper() == null ? null : interval.upper().times(factor);
        return factor.signum() > 0
                ? new Interval(first, interval.lowerOpen(), second, interval.upperOpen())
                : new Interval(second, interval.upperOpen(), first, interval.lowerOpen());
    }

    /** Bounds on a product, a quotient or a remainder, wherever that result is defined. */
    static Interval of(ArithmeticOperator operator, Interval left, Interval right) {
        if (operator == ArithmeticOperator.REMAINDER) {
            Rational size = magnitude(right);
            return signed(left, size == null ? Interval.ALL : new Interval(size.negate(), true, size, true));
        }
        if (magnitude(left) == null || magnitude(right) == null || (operator.divides() && touchesZero(right))) {
            boolean sameSign =
                    (isNonNegative(left) && isNonNegative(right)) || (isNonPositive(left) && isNonPositive(right));
            return sameSign ? Interval.closed(Rational.ZERO, null) : Interval.ALL;
        }
        var corners = new TreeSet<Rational>();
        for (Rational first : Arrays.asList(left.lower(), left.upper())) {
            for (Rational second : Arrays.asList(right.lower(), right.upper())) {
                corners.add(requireNonNull(operator.apply(requireNonNull(first), requireNonNull(second))));
            }
        }
        return Interval.closed(corners.first(), corners.last());
    }

    /** The part of the result that has the dividend's sign, as a remainder must. */
    static Interval signed(Interval dividend, Interval result) {
        return result.intersect(Interval.closed(
                isNonNegative(dividend) ? Rational.ZERO : null, isNonPositive(dividend) ? Rational.ZERO : null));
    }

    private static boolean touchesZero(Interval interval) {
        return Interval.closed(interval.lower(), interval.upper()).contains(Rational.ZERO);
    }

    private static boolean isNonNegative(Interval interval) {
        return interval.lower() != null && interval.lower().signum() >= 0;
    }

    private static boolean isNonPositive(Interval interval) {
        return interval.upper() != null && interval.upper().signum() <= 0;
    }

    private static @Nullable Rational magnitude(Interval interval) {
        return interval.lower() == null || interval.upper() == null
                ? null
                : Collections.max(
                        List.of(interval.lower().abs(), interval.upper().abs()));
    }

    /** The numbers x for which {@code factor * x + constant} is in the set. The factor is not zero. */
    public static IntervalSet solveLinear(Rational factor, Rational constant, IntervalSet set) {
        Interval shift = Interval.point(constant.negate());
        Rational inverse = Rational.ONE.dividedBy(factor);
        return new IntervalSet(
                set.parts().stream()
                        .map(part -> times(plus(part, shift), inverse))
                        .toList(),
                MemberSet.NONE);
    }

    /** The numbers that stand in the relation to zero. */
    public static IntervalSet satisfying(ComparisonOperator relation) {
        return requireNonNull(SATISFYING.get(relation));
    }

    private static IntervalSet differencesUnder(ComparisonOperator relation) {
        var parts = new ArrayList<Interval>();
        if (relation.holds(-1)) {
            parts.add(new Interval(null, true, Rational.ZERO, true));
        }
        if (relation.holds(0)) {
            parts.add(Interval.point(Rational.ZERO));
        }
        if (relation.holds(1)) {
            parts.add(new Interval(Rational.ZERO, true, null, true));
        }
        return new IntervalSet(parts, MemberSet.NONE);
    }
}
