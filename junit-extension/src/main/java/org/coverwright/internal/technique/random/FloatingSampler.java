package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Random;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueGrid;

/** Draws the finite floats or doubles of one stretch. It works on them directly, because finding a position is slow. */
final class FloatingSampler {

    private static final int MAGNITUDES = 80;
    private static final int SMALLEST_MAGNITUDE = -16;
    private static final double[] POWERS_OF_TEN = {1, 10, 100, 1_000};
    /** Where whole numbers stop fitting an int or a long or being exact, and where Java's notation changes. */
    private static final List<Double> LANDMARKS = List.of(1.0, 0.5, 0x1p24, 0x1p31, 0x1p52, 0x1p53, 0x1p63, 1e-3, 1e7);

    private final boolean single;
    private final boolean even;
    private final double least;
    private final double greatest;

    FloatingSampler(RangedDomain range, Interval stretch) {
        var grid = (ValueGrid.Floating) range.scale().grid();
        this.single = grid.single();
        this.even = !range.isUnbounded(stretch, false) && !range.isUnbounded(stretch, true);
        this.least = grid.nearest(requireNonNull(stretch.lower()).toDecimal());
        this.greatest = grid.nearest(requireNonNull(stretch.upper()).toDecimal());
    }

    /** Evenly where both ends were declared, and otherwise with each order of magnitude as likely as any other. */
    Object plain(Random random) {
        return boxed(plainNumber(random));
    }

    private double plainNumber(Random random) {
        double share = random.nextDouble();
        double drawn = least * (1 - share) + greatest * share;
        if (!even) {
            double near = Math.max(least, Math.min(greatest, 0));
            double distance =
                    Math.scalb(share, SMALLEST_MAGNITUDE + random.nextInt(MAGNITUDES)) * Math.max(1, Math.abs(near));
            boolean upward = near == least || (near != greatest && random.nextBoolean());
            drawn = upward ? near + distance : near - distance;
        }
        return Math.max(least, Math.min(greatest, drawn));
    }

    /** Leans to the ends, zeros, short decimals, powers and the case's other numbers, and to their nearest neighbours. */
    Object draw(CaseMemory memory) {
        double drawn = proposal(memory);
        drawn = single ? (float) drawn : drawn;
        for (int steps = memory.oneIn(2) ? 0 : memory.nudge(); steps != 0; steps -= Integer.signum(steps)) {
            double towards = steps * Double.POSITIVE_INFINITY;
            drawn = single ? Math.nextAfter((float) drawn, towards) : Math.nextAfter(drawn, towards);
        }
        if (drawn == 0 && !(least < 0 && greatest > 0)) {
            drawn = 0; // Validators differ on whether -0.0 keeps a bound of zero.
        }
        return boxed(memory.floats().keep(drawn >= least && drawn <= greatest ? drawn : plainNumber(memory.random())));
    }

    private double proposal(CaseMemory memory) {
        Random random = memory.random();
        int roll = switch (memory.leaning()) {
            case EXTREME -> random.nextInt(7);
            case SMALL -> 5 + random.nextInt(6);
            case MIXED -> random.nextInt(20);
        };
        double sign = least < 0 && (greatest <= 0 || random.nextBoolean()) ? -1 : 1;
        return switch (roll) {
            case 0, 1 -> random.nextBoolean() ? least : greatest;
            case 2 -> sign * (random.nextBoolean() ? 0 : single ? Float.MIN_NORMAL : Double.MIN_NORMAL);
            case 3 -> sign * memory.pick(LANDMARKS);
            // Any exponent, so that a square or a product overflows or vanishes.
            case 4 -> single ? Float.intBitsToFloat(random.nextInt()) : Double.longBitsToDouble(random.nextLong());
            case 5, 6 -> {
                Double other = memory.floats().any();
                yield other == null ? sign * random.nextInt(2) : memory.oneIn(4) ? -other : other;
            }
            case 7 -> sign * random.nextInt(12);
            case 8 -> sign * (10 * random.nextInt(100) + 5) / POWERS_OF_TEN[1 + random.nextInt(3)];
            case 9, 10 -> sign * random.nextInt(200) / POWERS_OF_TEN[random.nextInt(4)];
            case 11, 12 -> {
                double power = POWERS_OF_TEN[random.nextInt(4)];
                yield Math.rint(plainNumber(random) * power) / power;
            }
            case 13 -> sign * Double.parseDouble("1e" + (random.nextInt(49) - 24));
            default -> plainNumber(random);
        };
    }

    private Object boxed(double number) {
        return single ? (Object) (float) number : (Object) number;
    }
}
