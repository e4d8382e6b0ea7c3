package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Random;
import org.coverwright.internal.model.domain.GridOrdinals;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueGrid;

/**
 * Draws from one stretch of a range: evenly where both ends were declared, and otherwise with each order of magnitude
 * as likely as any other, since nearly all values of a whole type are huge.
 */
final class RangeSampler {

    private static final int BITS_WITHOUT_LIMIT = 70;
    // Every case keeps its values, so a hundred collections of the greatest size would fill the heap.
    private static final BigInteger MOST_GROWTH = BigInteger.valueOf(10_000);

    private final ValueGrid grid;
    private final boolean whole;
    private final boolean even;
    private final BigInteger first;
    private final BigInteger last;
    private final BigInteger count;
    private final BigInteger origin;

    /** @param range a range on a grid of steps */
    RangeSampler(RangedDomain range, Interval stretch) {
        this.grid = range.scale().grid();
        this.whole = grid.equals(ValueGrid.Steps.WHOLE);

        // Dates and times spread out from an ordinary one, since few tests are about 1970.
        ScaleDimension dimension = range.scale().dimension();
        boolean moment = dimension == ScaleDimension.MONTH
                || dimension == ScaleDimension.DATE
                || dimension == ScaleDimension.DATE_TIME
                || dimension == ScaleDimension.INSTANT;
        this.origin = GridOrdinals.of(grid, moment ? range.nominalOf(stretch) : simplest(range, stretch));
        BigInteger far = BigInteger.ONE.shiftLeft(BITS_WITHOUT_LIMIT);
        this.first = stretch.lower() == null ? origin.subtract(far) : GridOrdinals.of(grid, stretch.lower());
        BigInteger end = stretch.upper() == null ? origin.add(far) : GridOrdinals.of(grid, stretch.upper());
        boolean bulky = dimension == ScaleDimension.SIZE && end.subtract(first).intValue() > SizedDomains.UNBOUNDED;
        this.last = bulky ? end.min(first.add(MOST_GROWTH)) : end;
        this.count = last.subtract(first).add(BigInteger.ONE);
        this.even = !bulky && !range.isUnbounded(stretch, false) && !range.isUnbounded(stretch, true);
    }

    /** The stretch's position that is nearest to zero, or to the letter a. */
    static Rational simplest(RangedDomain range, Interval stretch) {
        NumberScale scale = range.scale();
        Rational zero = scale.dimension() == ScaleDimension.CHARACTER ? scale.ordinary() : Rational.ZERO;
        if (stretch.contains(zero)) {
            return requireNonNull(scale.grid().ceiling(zero, false));
        }
        return stretch.lower() != null && stretch.lower().compareTo(zero) > 0
                ? stretch.lower()
                : requireNonNull(stretch.upper());
    }

    /** Whether both ends were declared, and are near enough to each other for every value to be as likely as any. */
    boolean isEven() {
        return even;
    }

    /** The ordinal of the least position that is drawn. */
    BigInteger first() {
        return first;
    }

    BigInteger last() {
        return last;
    }

    boolean holds(BigInteger ordinal) {
        return ordinal.compareTo(first) >= 0 && ordinal.compareTo(last) <= 0;
    }

    /** The ordinal of the grid's last position that is not after this one. */
    BigInteger ordinalAt(Rational position) {
        return whole
                ? position.floor().numerator()
                : GridOrdinals.of(grid, requireNonNull(grid.floor(position, false)));
    }

    Rational position(BigInteger ordinal) {
        return whole ? Rational.of(ordinal) : GridOrdinals.position(grid, ordinal);
    }

    /** Draws a position. */
    Rational position(Random random) {
        while (true) {
            BigInteger ordinal;
            if (even) {
                ordinal = first.add(bits(count.bitLength(), random));
            } else {
                BigInteger distance = bits(random.nextInt(count.bitLength() + 1), random);
                ordinal = random.nextBoolean() ? origin.add(distance) : origin.subtract(distance);
            }
            if (holds(ordinal)) {
                return position(ordinal);
            }
        }
    }

    /** Draws a length or a size, which exceeds {@code longest} only if the whole stretch does. */
    int size(int longest, Random random) {
        int size = (int) position(random).toLong();
        int least = first.intValue();
        return size <= longest ? size : least + (size - least) % Math.max(1, longest - least + 1);
    }

    private static BigInteger bits(int count, Random random) {
        if (count >= Long.SIZE) {
            return new BigInteger(count, random);
        }
        return count == 0 ? BigInteger.ZERO : BigInteger.valueOf(random.nextLong() >>> (Long.SIZE - count));
    }
}
