package org.coverwright.internal.technique.combination;

import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;

/**
 * Finds, by sampling, columns without rules that have no more tuples to cover than some columns with rules. Each column in
 * turn keeps the share of its values that the rules leave beside earlier columns. So a column that
 * follows from others drops out, and one with a few forbidden pairs keeps nearly all.
 */
final class IndependentSizes {
    private static final int MOST_COLUMNS = 64;
    private static final int SETS_PER_COLUMN = 12;
    private static final int TUPLES_PER_SET = 200;

    /** A column that any others restrict to less than this share of its values is judged by those, and not by the mean. */
    private static final double LOOSE_SHARE = 0.6;

    private final int[] sizes;
    private final AllowedRows allowedRows;
    private final SplitMix64 random = new SplitMix64(0);
    private final IntList kept = new IntList();

    private IndependentSizes(int[] sizes, AllowedRows allowedRows) {
        this.sizes = sizes;
        this.allowedRows = allowedRows;
    }

    /**
     * @param columns largest first
     * @return sizes of at least 2, largest first
     */
    static int[] of(List<Integer> columns, int[] sizes, int strength, AllowedRows allowedRows) {
        var sampling = new IndependentSizes(sizes, allowedRows);
        var reduced = new IntList();
        double roundedOff = 1;
        for (int column : columns.subList(0, Math.min(columns.size(), MOST_COLUMNS))) {
            double share = allowedRows.isFree(column) ? 1 : sampling.shareLeft(column, strength);
            if (share * sizes[column] >= 2) {
                // What rounding takes from one column goes to the next, so that the product stays right.
                double exact = share * sizes[column] * roundedOff;
                int size = Math.min(sizes[column], (int) exact);
                roundedOff = exact / size;
                reduced.add(size);
                sampling.kept.add(column);
            }
        }
        int[] ascending = reduced.toArray();
        Arrays.sort(ascending);
        return IntList.reversed(ascending);
    }

    private double shareLeft(int column, int strength) {
        double least = 1;
        double sum = 0;
        for (int i = 0; i < SETS_PER_COLUMN; i++) {
            double share = feasibleShare(setEndingIn(column, strength));
            least = Math.min(least, share);
            sum += share;
        }
        return least < LOOSE_SHARE ? least : sum / SETS_PER_COLUMN;
    }

    /** Random columns among those kept, and then this one. */
    private int[] setEndingIn(int column, int strength) {
        int[] earlier = kept.toArray();
        int[] set = new int[Math.min(strength, earlier.length + 1)];
        for (int i = 0; i < set.length - 1; i++) {
            int drawn = i + random.below(earlier.length - i);
            set[i] = earlier[drawn];
            earlier[drawn] = earlier[i];
        }
        set[set.length - 1] = column;
        return set;
    }

    /** The share of the last column's values that go with a feasible tuple of the others. */
    private double feasibleShare(int[] set) {
        int[] others = Arrays.copyOf(set, set.length - 1);
        int[] values = new int[set.length];
        int tried = 0;
        int feasible = 0;
        for (int sample = 0; sample < TUPLES_PER_SET; sample++) {
            for (int i = 0; i < set.length; i++) {
                values[i] = random.below(sizes[set[i]]);
            }
            if (allowedRows.admits(others, values)) {
                tried++;
                feasible += allowedRows.admits(set, values) ? 1 : 0;
            }
        }
        // The extra try keeps a few lucky samples from counting as certain.
        return feasible / (tried + 1.0);
    }
}
