package org.coverwright.internal.technique.random;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.GridOrdinals;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.jspecify.annotations.Nullable;

/** Moves a number, a time or a size towards the simplest of its range. */
final class PositionShrinker {
    private PositionShrinker() {}

    /**
     * Shrinks a position in a range. It tries the range's simplest position, and then bisects the position's own
     * stretch from the simplest end.
     */
    static Optional<ShrinkAttempt> shrink(
            ShrinkTarget target,
            RangedDomain range,
            @Nullable Rational from,
            Function<Rational, Optional<Value>> valueAt,
            RemainingSearch rest) {
        ValueGrid grid = range.scale().grid();
        Interval own = from == null || !grid.contains(from)
                ? null
                : range.stretches().stream()
                        .filter(each -> each.contains(from))
                        .findFirst()
                        .orElse(null);
        if (from == null || own == null) {
            return rest.get();
        }
        Rational nearest = RangeSampler.simplest(range, own);
        BigInteger origin = GridOrdinals.of(grid, nearest);
        BigInteger offset = GridOrdinals.of(grid, from).subtract(origin);
        Function<BigInteger, Optional<Value>> atDistance = distance -> valueAt.apply(
                GridOrdinals.position(grid, origin.add(offset.signum() < 0 ? distance.negate() : distance)));
        RemainingSearch within = () -> new DistanceBisection(target, atDistance, rest)
                .between(BigInteger.ONE.negate(), offset.abs(), grid instanceof ValueGrid.Steps);
        Rational simplest = range.stretches().stream()
                .map(each -> RangeSampler.simplest(range, each))
                .min(Comparator.comparing(Rational::abs))
                .orElseThrow();
        return simplest.equals(nearest)
                ? within.get()
                : target.attempt(valueAt.apply(simplest), failed -> failed ? rest.get() : within.get());
    }

    private record DistanceBisection(
            ShrinkTarget target, Function<BigInteger, Optional<Value>> atDistance, RemainingSearch rest) {

        /**
         * Bisects the distances between one that passes and one that fails.
         *
         * @param doubling whether to try 0, 1, 2, 4 and so on first, which finds a small failure among scattered ones
         */
        Optional<ShrinkAttempt> between(BigInteger passing, BigInteger failing, boolean doubling) {
            if (failing.subtract(passing).compareTo(BigInteger.ONE) <= 0) {
                return rest.get();
            }
            BigInteger middle = passing.add(failing).shiftRight(1);
            BigInteger next = passing.signum() <= 0 && (doubling || passing.signum() < 0)
                    ? passing.add(BigInteger.ONE)
                    : doubling ? middle.min(passing.shiftLeft(1)) : middle;
            return target.attempt(
                    atDistance.apply(next),
                    failed -> failed ? between(passing, next, false) : between(next, failing, doubling));
        }
    }
}
