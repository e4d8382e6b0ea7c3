package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;

/**
 * The values of a range on which a rule in Java is tried, since nothing can be deduced from its code.
 *
 * @param complete whether they are all the valid values that have a position
 */
record RangeTrials(List<Value> values, boolean complete) {

    private static final int MOST_LISTED = 2_000;
    private static final int MOST_LISTED_SIZES = 300;
    private static final int NEAR_AN_END = 40;
    private static final int SMALL_NUMBERS = 130;
    private static final int HALVINGS = 7;
    private static final int POWERS_OF_TEN = 12;

    /**
     * All values of a small range. Of a wide one: the values near its ends, small and round numbers, and an even
     * spread.
     */
    static RangeTrials of(RangedDomain range) {
        boolean sized = range.scale().dimension() == ScaleDimension.SIZE;
        int most = sized ? MOST_LISTED_SIZES : MOST_LISTED;
        var positions = new TreeSet<Rational>();
        range.stretches().forEach(stretch -> positions.addAll(walk(range, stretch, true, most + 1)));
        boolean complete =
                positions.size() <= most && range.stretches().stream().allMatch(stretch -> stretch.lower() != null);
        if (!complete && !sized) {
            positions.clear();
            range.stretches().forEach(stretch -> positions.addAll(samples(range, stretch)));
        }
        Rational nominal = range.nominal();
        positions.add(nominal);
        return new RangeTrials(
                positions.stream()
                        .sorted(Comparator.comparing(at -> at.minus(nominal).abs()))
                        .map(range::valueAt)
                        .toList(),
                complete && !sized);
    }

    private static List<Rational> walk(RangedDomain range, Interval stretch, boolean upward, int steps) {
        var positions = new ArrayList<Rational>();
        Rational at = upward ? stretch.lower() : stretch.upper();
        while (at != null && stretch.contains(at) && positions.size() < steps) {
            positions.add(at);
            at = range.neighbour(at, upward);
        }
        return positions;
    }

    private static List<Rational> samples(RangedDomain range, Interval stretch) {
        var wanted = new ArrayList<>(walk(range, stretch, true, NEAR_AN_END));
        wanted.addAll(walk(range, stretch, false, NEAR_AN_END));
        IntStream.rangeClosed(-SMALL_NUMBERS, SMALL_NUMBERS).forEach(number -> wanted.add(Rational.of(number)));
        Rational power = Rational.ONE;
        for (int i = 0; i < POWERS_OF_TEN; i++) {
            power = power.times(Rational.of(10));
            for (int digit = -9; digit <= 9; digit++) {
                wanted.add(power.times(Rational.of(digit)));
            }
        }
        Rational lower = stretch.lower();
        Rational upper = stretch.upper();
        if (lower != null && upper != null) {
            Rational step = upper.minus(lower).dividedBy(Rational.of(1 << HALVINGS));
            IntStream.range(0, 1 << HALVINGS).forEach(i -> wanted.add(lower.plus(step.times(Rational.of(i)))));
        }
        return wanted.stream()
                .map(at -> range.scale().grid().floor(at, false))
                .filter(at -> at != null && stretch.contains(at))
                .toList();
    }
}
