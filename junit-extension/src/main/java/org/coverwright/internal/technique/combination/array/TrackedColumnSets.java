package org.coverwright.internal.technique.combination.array;

import java.util.BitSet;
import java.util.List;

/**
 * The sets of columns that the search keeps account of. In a large model most sets have so few tuples that almost any
 * rows cover them. Those sets are only checked afterwards, and are tracked from the first time that the rows miss one
 * of their tuples.
 */
final class TrackedColumnSets {
    private static final int FEWEST_SETS = 300;

    /** A set is tracked from the start if random rows are expected to miss more than this many of its tuples. */
    private static final double MOST_EXPECTED_MISSES = 0.001;

    private final TupleNumbering all;
    private final BitSet tracked = new BitSet();
    private TupleNumbering selected;

    /** @param rows a lower bound on the number of rows */
    TrackedColumnSets(TupleNumbering all, int rows) {
        this.all = all;
        boolean[] easy = new boolean[Long.SIZE];
        for (int count = 1; count < easy.length && all.setCount() >= FEWEST_SETS; count++) {
            easy[count] = count * StrictMath.pow(1 - 1.0 / count, rows) < MOST_EXPECTED_MISSES;
        }
        for (int set = 0; set < all.setCount(); set++) {
            int count = all.offsets[set + 1] - all.offsets[set];
            if (count >= easy.length || !easy[count] || all.width(set) == 1) {
                tracked.set(set);
            }
        }
        if (tracked.cardinality() > all.setCount() / 4 * 3) {
            tracked.set(0, all.setCount());
        }
        this.selected = all.select(tracked);
    }

    TupleNumbering tuples() {
        return selected;
    }

    /** The tracked sets that have at least half as many tuples as the largest. */
    TupleNumbering largestSets() {
        var largest = new BitSet();
        for (int set = 0; set < selected.setCount(); set++) {
            largest.set(set, 2L * (selected.offsets[set + 1] - selected.offsets[set]) >= selected.largestSet);
        }
        return selected.select(largest);
    }

    boolean isPartial() {
        return selected.setCount() < all.setCount();
    }

    /** Starts tracking each untracked set on which the rows miss a tuple. Returns whether there was any. */
    boolean widen(List<ArrayRow> rows, SearchEffort effort) {
        if (!isPartial()) {
            return false;
        }
        long[][][] having = new long[(rows.size() + 63) >>> 6][all.sizes.length][];
        for (long[][] block : having) {
            for (int column = 0; column < block.length; column++) {
                block[column] = new long[all.sizes[column]];
            }
        }
        for (int row = 0; row < rows.size(); row++) {
            int[] cells = rows.get(row).cells;
            for (int column = 0; column < cells.length; column++) {
                having[row >>> 6][column][cells[column]] |= 1L << row;
            }
        }
        boolean widened = false;
        long[] scratch = new long[Long.SIZE];
        for (int set = tracked.nextClearBit(0); set < all.setCount(); set = tracked.nextClearBit(set + 1)) {
            if (!isCovered(set, having, scratch)) {
                tracked.set(set);
                widened = true;
            }
        }
        effort.spend(all.count());
        selected = widened ? all.select(tracked) : selected;
        return widened;
    }

    /** @param having for each block of 64 rows, column and value, a bit for each row that has the value */
    private boolean isCovered(int set, long[][][] having, long[] rowsByTuple) {
        long unseen = (1L << (all.offsets[set + 1] - all.offsets[set])) - 1;
        for (int block = 0; block < having.length && unseen != 0; block++) {
            rowsByTuple[0] = -1L;
            int count = 1;
            for (int at = all.starts[set + 1] - 1; at >= all.starts[set]; at--) {
                long[] byValue = having[block][all.columns[at]];
                for (int value = byValue.length - 1; value >= 0; value--) {
                    for (int tuple = 0; tuple < count; tuple++) {
                        rowsByTuple[value * count + tuple] = rowsByTuple[tuple] & byValue[value];
                    }
                }
                count *= byValue.length;
            }
            for (int tuple = 0; tuple < count; tuple++) {
                unseen &= rowsByTuple[tuple] == 0 ? -1L : ~(1L << tuple);
            }
        }
        for (; unseen != 0; unseen &= unseen - 1) {
            if (!all.infeasible.get(all.offsets[set] + Long.numberOfTrailingZeros(unseen))) {
                return false;
            }
        }
        return true;
    }
}
