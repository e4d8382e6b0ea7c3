package org.coverwright.internal.technique.random;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.jspecify.annotations.Nullable;

/**
 * Draws the positions of one stretch where code tends to go wrong: at its ends, near zero, at the limits of machine
 * numbers, at round values, and near the case's other values. A proposal outside the stretch gives way to a plain draw.
 */
final class EdgeSampler {

    private static final List<Integer> WORD_BITS = List.of(7, 8, 15, 16, 24, 31, 31, 32, 53, 63, 63, 64);
    /** The first numbers whose squares no int and no long holds. */
    private static final List<Long> ROOTS_OF_LIMITS = List.of(46_341L, 3_037_000_500L);

    private static final List<Rational> TIME_UNITS = Stream.of(
                    "1E-6", "0.001", "1", "1", "60", "3600", "86400", "604800")
            .map(seconds -> Rational.of(new BigDecimal(seconds)))
            .toList();
    private static final Rational TWO = Rational.of(2);
    private static final int SMALL = 12;

    private final RangeSampler plain;
    private final ScaleDimension dimension;
    private final @Nullable MomentSampler moments;
    private final boolean isByte;
    private final BigInteger simplest;
    private final List<Rational> units;
    private final List<BigInteger> landmarks;

    /** @param range a range on a grid of steps */
    EdgeSampler(RangedDomain range, Interval stretch) {
        this.plain = new RangeSampler(range, stretch);
        this.dimension = range.scale().dimension();
        this.moments = MomentSampler.draws(dimension) ? new MomentSampler(dimension, stretch, plain) : null;
        this.isByte = dimension == ScaleDimension.NUMBER && range.nominalValue().sample() instanceof Byte;
        this.simplest = plain.ordinalAt(RangeSampler.simplest(range, stretch));
        Rational step = ((ValueGrid.Steps) range.scale().grid()).step();
        this.units = dimension.difference() == ScaleDimension.DURATION
                ? TIME_UNITS
                : (dimension == ScaleDimension.MONTH ? Stream.of(12) : Stream.of(10, 10, 100, 100, 1_000, 10_000))
                        .map(steps -> step.times(Rational.of(steps)))
                        .toList();
        this.landmarks = landmarks().map(plain::ordinalAt).filter(plain::holds).toList();
    }

    private Stream<Rational> landmarks() {
        var found = new ArrayList<Rational>();
        switch (dimension) {
            case NUMBER -> {
                for (int bits = 3; bits <= Long.SIZE; bits++) {
                    found.add(powerOfTwo(bits));
                    found.add(bits <= 20 ? Rational.of(BigInteger.TEN.pow(bits - 2)) : powerOfTwo(wordBits(bits)));
                }
                ROOTS_OF_LIMITS.forEach(root -> found.add(Rational.of(root)));
            }
            // Where a count of seconds, or of a smaller unit, no longer fits a machine number.
            case DURATION ->
                Stream.of(31, 53, 63)
                        .forEach(bits -> Stream.of(1, 1_000, 1_000_000, 1_000_000_000)
                                .forEach(perSecond -> found.add(powerOfTwo(bits).dividedBy(Rational.of(perSecond)))));
            case SIZE -> IntStream.rangeClosed(2, 13).forEach(bits -> found.add(powerOfTwo(bits)));
            case CHARACTER ->
                IntStream.of('0', '9', 'A', 'Z', 'z', 0x80, 0x100, 0x800)
                        .forEach(point -> found.add(Rational.of(point)));
            case DAY_OF_YEAR ->
                Stream.of(Month.values()).forEach(month -> found.add(Rational.of(month.firstDayOfYear(true))));
            default -> {}
        }
        return found.stream().flatMap(each -> Stream.of(each, each.negate()));
    }

    private static int wordBits(int index) {
        return WORD_BITS.get(index % WORD_BITS.size());
    }

    private static Rational powerOfTwo(int bits) {
        return Rational.of(BigInteger.ONE.shiftLeft(bits));
    }

    RangeSampler plain() {
        return plain;
    }

    Rational position(CaseMemory memory) {
        BigInteger ordinal = moments != null ? moment(moments, memory) : number(memory);
        return memory.positions(dimension)
                .keep(
                        ordinal != null && plain.holds(ordinal)
                                ? plain.position(ordinal)
                                : plain.position(memory.random()));
    }

    /** A length or a size. Half of them are very short, since short inputs are where most special cases are. */
    int size(int longest, CaseMemory memory) {
        int roll = memory.random().nextInt(20);
        BigInteger ordinal = null;
        if (roll < 9) {
            ordinal = plain.first().add(BigInteger.valueOf(memory.random().nextInt(roll < 6 ? 4 : 7)));
        } else if (roll < 11) {
            // The greatest size of a range without an end is ours, and no limit of the code's.
            ordinal = plain.isEven() ? inwards(plain.last(), -1, memory) : landmark(memory);
        } else if (roll < 12) {
            ordinal = landmark(memory);
        } else if (roll < 14) {
            ordinal = nudged(memory.positions(dimension).any(), memory);
        }
        return ordinal != null && plain.holds(ordinal) && ordinal.intValue() <= longest
                ? ordinal.intValue()
                : plain.size(longest, memory.random());
    }

    /** Null stands for a plain draw, here and below. */
    private @Nullable BigInteger number(CaseMemory memory) {
        int roll = memory.random().nextInt(20);
        if (isByte && memory.bytesAreText() && roll > 0) {
            byte[] token = memory.pick(memory.alphabet(null).tokens()).getBytes(StandardCharsets.UTF_8);
            return plain.ordinalAt(Rational.of(token[memory.random().nextInt(token.length)]));
        } else if (dimension == ScaleDimension.CHARACTER && roll >= 10) {
            return plain.ordinalAt(
                    Rational.of(memory.pick(memory.alphabet(null).tokens()).charAt(0)));
        } else if (memory.leaning() == CaseMemory.NumberLeaning.SMALL && roll < 14) {
            return nearSimplest(SMALL, memory);
        } else if (memory.leaning() == CaseMemory.NumberLeaning.EXTREME && roll < 16) {
            return roll < 10 ? end(memory) : nearSimplest(2, memory);
        }
        return switch (roll) {
            case 0, 1 -> end(memory);
            case 2, 3, 4 -> nearSimplest(roll == 2 ? 3 : roll == 3 ? SMALL : 100, memory);
            case 5, 6 -> landmark(memory);
            case 7, 8, 9 -> round(memory);
            case 15 ->
                Optional.ofNullable(memory.positions(dimension).any())
                        .map(plain::ordinalAt)
                        .orElse(null);
            case 16, 17, 18, 19 -> nearAnother(memory);
            default -> null;
        };
    }

    private @Nullable BigInteger moment(MomentSampler calendar, CaseMemory memory) {
        int roll = memory.random().nextInt(20);
        if (roll < (memory.leaning() == CaseMemory.NumberLeaning.EXTREME ? 6 : 1)) {
            return end(memory);
        }
        return roll >= 18 ? null : nudged(calendar.draw(memory), memory);
    }

    private BigInteger end(CaseMemory memory) {
        return memory.oneIn(2) ? inwards(plain.first(), 1, memory) : inwards(plain.last(), -1, memory);
    }

    private static BigInteger inwards(BigInteger end, int direction, CaseMemory memory) {
        return memory.oneIn(2) ? end : end.add(BigInteger.valueOf((long) direction * Math.abs(memory.nudge())));
    }

    /** Less than so many steps from zero, or from the end that is nearest to it. */
    private BigInteger nearSimplest(int steps, CaseMemory memory) {
        BigInteger distance = BigInteger.valueOf(memory.random().nextInt(steps));
        if (dimension == ScaleDimension.DURATION && !memory.oneIn(4)) {
            distance = plain.ordinalAt(memory.pick(units).times(Rational.of(distance)))
                    .subtract(plain.ordinalAt(Rational.ZERO));
        }
        BigInteger below = simplest.subtract(distance);
        BigInteger above = simplest.add(distance);
        return plain.holds(below) && (memory.oneIn(3) || !plain.holds(above)) ? below : above;
    }

    private @Nullable BigInteger landmark(CaseMemory memory) {
        return landmarks.isEmpty() ? round(memory) : memory.pick(landmarks).add(BigInteger.valueOf(memory.nudge()));
    }

    /** At or beside a multiple of a unit, or halfway between two, where rounding has a tie. */
    private @Nullable BigInteger round(CaseMemory memory) {
        Rational unit = memory.pick(units);
        Rational count = plain.isEven() || memory.oneIn(2)
                ? plain.position(memory.random()).dividedBy(unit).floor()
                : Rational.of(memory.random().nextInt(2 * SMALL) - SMALL);
        Rational multiple = count.times(unit);
        return nudged(memory.oneIn(4) ? multiple.plus(unit.dividedBy(TWO)) : multiple, memory);
    }

    /** Beside another value of the case, or its negation, its double, its half, or what it lacks of the greatest value. */
    private @Nullable BigInteger nearAnother(CaseMemory memory) {
        Rational other = memory.positions(dimension).any();
        if (other == null) {
            return null;
        }
        return nudged(
                switch (memory.random().nextInt(12)) {
                    case 0, 1 -> other.negate();
                    case 2 -> other.times(TWO);
                    case 3 -> other.dividedBy(TWO);
                    case 4 -> plain.position(plain.last()).minus(other);
                    case 5 -> other.plus(memory.pick(units));
                    default -> other;
                },
                memory);
    }

    private @Nullable BigInteger nudged(@Nullable Rational position, CaseMemory memory) {
        return position == null ? null : plain.ordinalAt(position).add(BigInteger.valueOf(memory.nudge()));
    }
}
