package org.coverwright.internal.model.domain;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes the elements that fill a collection of a given size.
 *
 * @param type null where the elements have no literals, and so only the size can vary
 * @param nth makes the element for an index
 * @param distinct how many of the first elements differ from each other
 */
public record ElementFiller(@Nullable ValueType type, IntFunction<Object> nth, int distinct) {

    private static final int ALPHABET = 26;
    private static final int ENOUGH_LETTERS = 5;
    private static final BigInteger PLENTY = BigInteger.valueOf(1 << 24);

    /** Counts up from a small value: 1, 2, 3 or a, b, c. Empty for a type that has no such values. */
    public static Optional<ElementFiller> of(ValueType type) {
        List<Object> constants = type.constants();
        if (!constants.isEmpty()) {
            return Optional.of(new ElementFiller(type, i -> constants.get(i % constants.size()), constants.size()));
        }
        if (type.javaType().isAssignableFrom(String.class)) {
            return Optional.of(new ElementFiller(ValueTypes.of(String.class), ElementFiller::word, Integer.MAX_VALUE));
        }
        NumberScale scale = type.scale();
        if (scale == null) {
            return Optional.empty();
        }
        Rational step = scale.grid().contains(Rational.ONE) ? Rational.ONE : ((ValueGrid.Steps) scale.grid()).step();
        Rational first = Number.class.isAssignableFrom(type.javaType())
                ? Rational.ONE
                : new RangedDomain(scale, IntervalSet.of(Interval.ALL)).nominal();
        Rational last = scale.limits().upper();
        int distinct = last == null
                ? Integer.MAX_VALUE
                : last.minus(first)
                                .dividedBy(step)
                                .floor()
                                .toWhole()
                                .min(PLENTY)
                                .intValue()
                        + 1;
        return Optional.of(new ElementFiller(
                type, i -> scale.instance().apply(first.plus(step.times(Rational.of(i % distinct)))), distinct));
    }

    /** A filler with distinct valid values of a range. */
    public static ElementFiller within(RangedDomain ranged) {
        RangedDomain range = ranged.stepped();
        Interval stretch = range.stretches().get(0);
        return range.scale().dimension() == ScaleDimension.SIZE ? words(range, stretch) : around(range, stretch);
    }

    /** Words of one valid length, which is enough for any number of them if the range allows. */
    private static ElementFiller words(RangedDomain lengths, Interval stretch) {
        long longest = requireNonNull(stretch.upper()).toLong();
        int length = (int) Math.min(longest, Math.max(lengths.nominal().toLong(), ENOUGH_LETTERS));
        IntFunction<Object> nth = index -> {
            var word = new StringBuilder();
            for (int rest = index; word.length() < length; rest /= ALPHABET) {
                word.append((char) ('a' + rest % ALPHABET));
            }
            return word.reverse().toString();
        };
        return new ElementFiller(null, nth, (int) Math.pow(ALPHABET, length));
    }

    /** A filler that counts upward from the nominal value, and then downward from it. */
    private static ElementFiller around(RangedDomain range, Interval stretch) {
        ValueGrid grid = range.scale().grid();
        BigInteger nominal = GridOrdinals.of(grid, range.nominal());
        int above = room(grid, nominal, stretch.upper());
        int distinct = above + room(grid, nominal, stretch.lower()) + 1;
        IntFunction<Object> nth = index -> {
            int i = index % distinct;
            BigInteger ordinal = nominal.add(BigInteger.valueOf(i <= above ? i : above - i));
            return range.scale().instance().apply(GridOrdinals.position(grid, ordinal));
        };
        return new ElementFiller(null, nth, distinct);
    }

    private static int room(ValueGrid grid, BigInteger from, @Nullable Rational end) {
        return (end == null
                        ? PLENTY
                        : GridOrdinals.of(grid, end).subtract(from).abs().min(PLENTY))
                .intValue();
    }

    private static String word(int index) {
        return (index < ALPHABET ? "" : word(index / ALPHABET - 1)) + (char) ('a' + index % ALPHABET);
    }
}
