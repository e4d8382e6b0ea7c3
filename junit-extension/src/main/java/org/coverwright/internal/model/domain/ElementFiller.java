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
 * @param exhaustive whether those are known to be all the valid elements, so that no set of them can be larger
 */
public record ElementFiller(@Nullable ValueType type, IntFunction<Object> nth, int distinct, boolean exhaustive) {

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";
    private static final int ALPHABET = LETTERS.length();
    private static final int ENOUGH_OF_TWO_LETTERS = 20;
    private static final int ENOUGH_LETTERS = 5;
    private static final BigInteger PLENTY = BigInteger.valueOf(1 << 24);

    /** A filler whose elements are only some of the valid ones. */
    public ElementFiller(@Nullable ValueType type, IntFunction<Object> nth, int distinct) {
        this(type, nth, distinct, false);
    }

    /** The distinct elements of this filler, and then those of one that has none of them. */
    public ElementFiller followedBy(ElementFiller next) {
        int both = (int) Math.min(Integer.MAX_VALUE, (long) distinct + next.distinct);
        return new ElementFiller(
                null,
                i -> i % both < distinct ? nth.apply(i % both) : next.nth.apply(i % both - distinct),
                both,
                exhaustive && next.exhaustive);
    }

    /** Counts up from a small value: 1, 2, 3 or a, b, c. Empty for a type that has no such values. */
    public static Optional<ElementFiller> of(ValueType type) {
        List<Object> constants = type.constants();
        if (!constants.isEmpty()) {
            return Optional.of(
                    new ElementFiller(type, i -> constants.get(i % constants.size()), constants.size(), true));
        }
        if (type.javaType().isAssignableFrom(String.class)) {
            return Optional.of(new ElementFiller(ValueTypes.of(String.class), ElementFiller::word, Integer.MAX_VALUE));
        }
        NumberScale scale = type.scale();
        if (scale == null) {
            return Optional.empty();
        }
        Rational step = stepOf(scale);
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

    /** The distance by which to count along a scale: one, unless its values are further apart. */
    public static Rational stepOf(NumberScale scale) {
        return scale.grid() instanceof ValueGrid.Steps steps && !steps.contains(Rational.ONE)
                ? steps.step()
                : Rational.ONE;
    }

    /** A filler with distinct valid values of a range. */
    public static ElementFiller within(RangedDomain ranged) {
        RangedDomain range = ranged.stepped();
        return range.scale().dimension() == ScaleDimension.SIZE
                ? words(range, range.stretches().get(0))
                : range.stretches().stream()
                        .map(stretch -> around(range, stretch))
                        .reduce(ElementFiller::followedBy)
                        .orElseThrow();
    }

    /** Words of one valid length, which is enough for any number of them if the range allows. */
    private static ElementFiller words(RangedDomain lengths, Interval stretch) {
        long longest = requireNonNull(stretch.upper()).toLong();
        String letters = TextAlphabet.of(lengths).map(TextAlphabet::units).orElse(LETTERS);
        int enough = letters.length() < ALPHABET ? ENOUGH_OF_TWO_LETTERS : ENOUGH_LETTERS;
        int length = (int) Math.min(longest, Math.max(lengths.nominal().toLong(), enough));
        IntFunction<Object> nth = index -> {
            var word = new StringBuilder();
            for (int rest = index; word.length() < length; rest /= letters.length()) {
                word.append(letters.charAt(rest % letters.length()));
            }
            return word.reverse().toString();
        };
        return new ElementFiller(null, nth, (int) Math.pow(letters.length(), length));
    }

    /** A filler that counts upward from the nominal value, and then downward from it. */
    private static ElementFiller around(RangedDomain range, Interval stretch) {
        ValueGrid grid = range.scale().grid();
        BigInteger nominal =
                GridOrdinals.of(grid, stretch.contains(range.nominal()) ? range.nominal() : range.nominalOf(stretch));
        int above = room(grid, nominal, stretch.upper());
        int distinct = above + room(grid, nominal, stretch.lower()) + 1;
        IntFunction<Object> nth = index -> {
            int i = index % distinct;
            BigInteger ordinal = nominal.add(BigInteger.valueOf(i <= above ? i : above - i));
            return range.scale().instance().apply(GridOrdinals.position(grid, ordinal));
        };
        return new ElementFiller(null, nth, distinct, true);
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
