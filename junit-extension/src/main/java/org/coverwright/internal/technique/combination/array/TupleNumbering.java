package org.coverwright.internal.technique.combination.array;

import java.util.Arrays;
import java.util.BitSet;
import org.coverwright.internal.util.IntList;

/** Numbers the tuples on some sets of columns: set after set, and within a set with its last column running fastest. */
public final class TupleNumbering {
    final int[] sizes;

    /** The sets' columns, end to end. */
    final int[] columns;

    /** Where each set starts in {@link #columns}, and where the last ends. */
    final int[] starts;

    /** The number of each set's first tuple, and last the count of all tuples. */
    public final int[] offsets;

    /** The most tuples that one set has. */
    final int largestSet;

    public final BitSet infeasible = new BitSet();

    /** Collects sets of columns. */
    public static final class SetCollector {
        private final int[] sizes;
        private final IntList columns = new IntList();
        private final IntList starts = new IntList();
        private final IntList offsets = new IntList();

        private int largestSet;

        public SetCollector(int[] sizes) {
            this.sizes = sizes;
            starts.add(0);
            offsets.add(0);
        }

        public void add(int[] set) {
            int product = 1;
            for (int column : set) {
                columns.add(column);
                product *= sizes[column];
            }
            largestSet = Math.max(largestSet, product);
            starts.add(columns.size());
            offsets.add(offsets.get(offsets.size() - 1) + product);
        }

        public TupleNumbering build() {
            return new TupleNumbering(this);
        }
    }

    private TupleNumbering(SetCollector builder) {
        this.sizes = builder.sizes;
        this.columns = builder.columns.toArray();
        this.starts = builder.starts.toArray();
        this.offsets = builder.offsets.toArray();
        this.largestSet = builder.largestSet;
    }

    public int setCount() {
        return starts.length - 1;
    }

    public int count() {
        return offsets[setCount()];
    }

    public int width(int set) {
        return starts[set + 1] - starts[set];
    }

    public int[] columnsOf(int set) {
        return Arrays.copyOfRange(columns, starts[set], starts[set + 1]);
    }

    int feasibleCount(int set) {
        int all = offsets[set + 1] - offsets[set];
        for (int tuple = offsets[set]; tuple < offsets[set + 1]; tuple++) {
            all -= infeasible.get(tuple) ? 1 : 0;
        }
        return all;
    }

    /** The number of the tuple that a row has on a set. */
    public int of(int set, int[] row) {
        int first = starts[set];
        if (starts[set + 1] == first + 2) {
            // Most calls are for pairs, and starting a loop costs more than the arithmetic.
            return offsets[set] + row[columns[first]] * sizes[columns[first + 1]] + row[columns[first + 1]];
        }
        int index = 0;
        for (int at = first; at < starts[set + 1]; at++) {
            index = index * sizes[columns[at]] + row[columns[at]];
        }
        return offsets[set] + index;
    }

    public int setOf(int tuple) {
        int found = Arrays.binarySearch(offsets, tuple);
        return found >= 0 ? found : -found - 2;
    }

    public int[] valuesOf(int set, int tuple) {
        int[] values = new int[width(set)];
        int rest = tuple - offsets[set];
        for (int i = values.length - 1; i >= 0; i--) {
            int size = sizes[columns[starts[set] + i]];
            values[i] = rest % size;
            rest /= size;
        }
        return values;
    }

    /** A numbering of only the selected sets' tuples. */
    TupleNumbering select(BitSet sets) {
        if (sets.cardinality() == setCount()) {
            return this;
        }
        var builder = new SetCollector(sizes);
        for (int set = sets.nextSetBit(0); set >= 0; set = sets.nextSetBit(set + 1)) {
            builder.add(columnsOf(set));
        }
        TupleNumbering selected = builder.build();
        int next = 0;
        for (int set = sets.nextSetBit(0); set >= 0; set = sets.nextSetBit(set + 1)) {
            for (int tuple = offsets[set]; tuple < offsets[set + 1]; tuple++) {
                selected.infeasible.set(next++, infeasible.get(tuple));
            }
        }
        return selected;
    }
}
