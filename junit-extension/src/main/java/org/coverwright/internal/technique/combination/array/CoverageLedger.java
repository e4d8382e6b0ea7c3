package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Rows with a running account of what they cover, so that a search can price a change without recounting. For each
 * tuple the ledger knows how many rows have it and, from the XOR of their numbers, which row if there is only one.
 * {@link TabuSearch} uses it in these steps:
 *
 * <ol>
 *   <li>Ask {@link #isAffordable}, then construct the ledger, which copies the rows and counts their tuples.
 *   <li>{@link #remove} a row. The tuples that only this row had appear in {@link #gaps}.
 *   <li>Pick a gap, and read in {@link #loss} what changing each cell would uncover.
 *   <li>{@link #change} the cheapest cell, which updates the gaps and the losses.
 *   <li>{@link #raiseWeight} the gaps that stay open, so that closing them outweighs larger losses.
 *   <li>When no gap is left, the rows that were not removed are a covering array again.
 * </ol>
 */
final class CoverageLedger {
    // A tuple's state is one long: its weight, the count of rows that have it, and the XOR of their numbers. While no
    // row has the tuple, the XOR field holds its index in the list of uncovered tuples.
    private static final int FIELD = 22;
    private static final long OWNER = (1L << FIELD) - 1;
    private static final long ONE = 1L << FIELD;
    private static final long COUNT = OWNER << FIELD;
    private static final int WEIGHT_SHIFT = 2 * FIELD;

    /** With more tuples than this, most reads of a state miss the processor's cache, and so count as more work. */
    private static final int CACHED_TUPLES = 1 << 20;

    /** With pairs in up to so many rows, two values' rows are intersected faster than a count is read from memory. */
    private static final int MOST_ROWS_INTERSECTED = 256;

    private static final int FEWEST_SETS_INTERSECTED = 20_000;

    private static final int NO_ROW = -1;
    private static final int SEVERAL_ROWS = -2;
    private static final int LOSS = 1;
    private static final int GAIN = -1;

    private static final int MOST_BYTES = 256 << 20;
    private static final int MOST_WEIGHT = (1 << 12) - 1;
    private static final int MOST_FIRST_WEIGHT = 200;
    private static final int LEAST_SQUARE_PER_WEIGHT = 9;

    /** A feasible tuple that no row has. */
    static final class UncoveredTuple {
        final int tuple;
        final int[] columns;
        final int[] values;
        int weight;

        private UncoveredTuple(int tuple, int[] columns, int[] values, int weight) {
            this.tuple = tuple;
            this.columns = columns;
            this.values = values;
            this.weight = weight;
        }
    }

    final ArrayRow[] rows;
    final List<UncoveredTuple> gaps = new ArrayList<>();

    /** For each row and column, the total weight of the tuples that changing the cell would uncover. */
    final int[][] loss;

    /** For each row, the total weight of the tuples that only this row has. */
    final long[] rowLoss;

    /** For each column and value, a bit for each row that has the value. */
    final long[][][] rowsWith;

    /** A bit for each row that was not removed. */
    final long[] present;

    private final TupleNumbering tuples;
    private final long[] states;
    private final SearchEffort effort;

    /**
     * For each column, a record for each set that contains it: the set, its offset, the column's stride, and each other
     * column with its stride. When {@link #intersecting}, a record is just the set and its other column, or its only one.
     */
    private final int[][] incidence;

    private final int recordLength;

    /** Whether the states hold no counts or XORs, because {@link #rowsWith} tells faster which rows have a pair. */
    private final boolean intersecting;

    /** Copies the rows and counts their tuples. */
    CoverageLedger(TupleNumbering tuples, List<ArrayRow> start, SearchEffort effort) {
        this.tuples = tuples;
        this.effort = effort;
        this.rows = new ArrayRow[start.size()];
        this.loss = new int[rows.length][tuples.sizes.length];
        this.rowLoss = new long[rows.length];
        this.rowsWith = new long[tuples.sizes.length][][];
        this.present = new long[(rows.length + 63) >>> 6];
        this.states = new long[tuples.count()];
        // A change of several cells passes through infeasible tuples. Counting two phantom rows for each keeps it from
        // ever being listed as uncovered.
        for (int tuple = tuples.infeasible.nextSetBit(0); tuple >= 0; tuple = tuples.infeasible.nextSetBit(tuple + 1)) {
            states[tuple] = 2 * ONE;
        }
        this.intersecting = isIntersecting(tuples, rows.length);
        this.recordLength = recordLength(tuples, rows.length);
        this.incidence = new int[tuples.sizes.length][];
        int[] filled = new int[incidence.length];
        for (int column : tuples.columns) {
            filled[column] += recordLength;
        }
        for (int column = 0; column < filled.length; column++) {
            incidence[column] = new int[filled[column]];
            filled[column] = 0;
            rowsWith[column] = new long[tuples.sizes[column]][present.length];
        }
        int[][] byColumn = new int[filled.length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = start.get(row).copy();
            present[row >>> 6] |= 1L << row;
            for (int column = 0; column < filled.length; column++) {
                byColumn[column][row] = rows[row].cells[column];
                toggle(row, column);
            }
        }
        int[] indexes = new int[rows.length];
        for (int set = 0; set < tuples.setCount(); set++) {
            if (intersecting) {
                indexPair(set, filled);
                intersect(set);
            } else {
                index(set, filled);
                count(set, byColumn, indexes);
            }
        }
        effort.spend(countingWork(tuples, rows.length) + 2L * tuples.count());
    }

    /** Whether a ledger can be set up within the given work and a modest heap. */
    static boolean isAffordable(TupleNumbering tuples, int rows, long work) {
        long bytes = 8L * tuples.count() + 4L * tuples.columns.length * recordLength(tuples, rows);
        return bytes < MOST_BYTES && countingWork(tuples, rows) < work;
    }

    private static boolean isIntersecting(TupleNumbering tuples, int rows) {
        return tuples.width(tuples.setCount() - 1) == 2
                && rows <= MOST_ROWS_INTERSECTED
                && tuples.setCount() >= FEWEST_SETS_INTERSECTED;
    }

    private static int recordLength(TupleNumbering tuples, int rows) {
        return isIntersecting(tuples, rows) ? 2 : 1 + 2 * tuples.width(tuples.setCount() - 1);
    }

    private static long countingWork(TupleNumbering tuples, int rows) {
        return isIntersecting(tuples, rows) ? 2L * tuples.count() : (long) tuples.setCount() * rows / 2;
    }

    private void indexPair(int set, int[] filled) {
        for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
            int column = tuples.columns[at];
            incidence[column][filled[column]++] = set;
            incidence[column][filled[column]++] = tuples.columns[tuples.starts[set] + tuples.starts[set + 1] - 1 - at];
        }
    }

    private void index(int set, int[] filled) {
        for (int own = tuples.starts[set]; own < tuples.starts[set + 1]; own++) {
            int[] records = incidence[tuples.columns[own]];
            int record = filled[tuples.columns[own]];
            filled[tuples.columns[own]] += recordLength;
            records[record] = set;
            records[record + 1] = tuples.offsets[set];
            int next = record + 3;
            int stride = 1;
            for (int at = tuples.starts[set + 1] - 1; at >= tuples.starts[set]; at--) {
                if (at == own) {
                    records[record + 2] = stride;
                } else {
                    records[next++] = tuples.columns[at];
                    records[next++] = stride;
                }
                stride *= tuples.sizes[tuples.columns[at]];
            }
        }
    }

    private void count(int set, int[][] byColumn, int[] indexes) {
        Arrays.fill(indexes, 0);
        for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
            int size = tuples.sizes[tuples.columns[at]];
            int[] cells = byColumn[tuples.columns[at]];
            for (int row = 0; row < indexes.length; row++) {
                indexes[row] = indexes[row] * size + cells[row];
            }
        }
        int offset = tuples.offsets[set];
        for (int row = 0; row < indexes.length; row++) {
            states[offset + indexes[row]] = (states[offset + indexes[row]] + ONE) ^ row;
        }
        long extraWeight = firstWeight(tuples.offsets[set + 1] - offset) - 1L;
        for (int tuple = offset; tuple < tuples.offsets[set + 1]; tuple++) {
            states[tuple] += extraWeight << WEIGHT_SHIFT;
            if ((states[tuple] & COUNT) == ONE) {
                charge(set, (int) (states[tuple] & OWNER), weight(states[tuple]));
            } else if ((states[tuple] & COUNT) == 0) {
                open(set, tuple);
            }
        }
    }

    private void intersect(int set) {
        long[][] firsts = rowsWith[tuples.columns[tuples.starts[set]]];
        long[][] seconds =
                tuples.width(set) == 1 ? new long[][] {present} : rowsWith[tuples.columns[tuples.starts[set] + 1]];
        int tuple = tuples.offsets[set];
        int weight = firstWeight(tuples.offsets[set + 1] - tuple);
        for (long[] first : firsts) {
            for (long[] second : seconds) {
                states[tuple] += (weight - 1L) << WEIGHT_SHIFT;
                int only = onlyRow(first, second);
                if (only >= 0) {
                    charge(set, only, weight);
                } else if (only == NO_ROW && (states[tuple] & COUNT) == 0) {
                    open(set, tuple);
                }
                tuple++;
            }
        }
    }

    /** The one row that is in both sets of rows, {@link #NO_ROW} or {@link #SEVERAL_ROWS}. */
    private static int onlyRow(long[] first, long[] second) {
        int count = Long.bitCount(first[0] & second[0]);
        for (int word = 1; count < 2 && word < first.length; word++) {
            count += Long.bitCount(first[word] & second[word]);
        }
        if (count != 1) {
            return count == 0 ? NO_ROW : SEVERAL_ROWS;
        }
        int word = 0;
        while ((first[word] & second[word]) == 0) {
            word++;
        }
        return word * 64 + Long.numberOfTrailingZeros(first[word] & second[word]);
    }

    /**
     * The weight that the tuples of a set start with. The more a set has, the harder each is to cover again. Large sets also
     * do best with nearly equal weights, which a high start keeps so, while small ones need weights that are soon learnt.
     */
    int firstWeight(long tuplesInSet) {
        long unit = Math.max(LEAST_SQUARE_PER_WEIGHT, (long) tuples.largestSet * tuples.largestSet / MOST_FIRST_WEIGHT);
        return (int) Math.max(1, tuplesInSet * tuplesInSet / unit);
    }

    void change(int row, int column, int value) {
        toggle(row, column);
        if (intersecting) {
            rechargeCell(row, column, LOSS);
            rows[row].cells[column] = value;
            rechargeCell(row, column, GAIN);
        } else {
            recount(row, column, value);
            rows[row].cells[column] = value;
        }
        toggle(row, column);
        effort.spend((states.length > CACHED_TUPLES ? 4L : 2L) * incidence[column].length / recordLength);
    }

    private void recount(int row, int column, int value) {
        int[] cells = rows[row].cells;
        int[] records = incidence[column];
        int old = cells[column];
        for (int record = 0; record < records.length; record += recordLength) {
            int base = records[record + 1];
            for (int at = record + 3; at < record + recordLength; at += 2) {
                base += cells[records[at]] * records[at + 1];
            }
            leave(records[record], base + old * records[record + 2], row);
            enter(records[record], base + value * records[record + 2], row);
        }
    }

    /** Accounts for the pairs that a row loses with the value in one of its cells, or gains with it. */
    private void rechargeCell(int row, int column, int sign) {
        int[] cells = rows[row].cells;
        int[] records = incidence[column];
        long[] sharing = rowsWith[column][cells[column]];
        for (int record = 0; record < records.length; record += 2) {
            int partner = records[record + 1];
            int other = onlyRow(sharing, rowsWith[partner][cells[partner]]);
            if (other != SEVERAL_ROWS) {
                recharge(records[record], row, other, sign);
            }
        }
    }

    /**
     * Accounts for a row that loses or gains its tuple on a set.
     *
     * @param other the one other row that has the tuple, or {@link #NO_ROW}
     * @param sign {@link #LOSS} or {@link #GAIN}
     */
    private void recharge(int set, int row, int other, int sign) {
        int tuple = tuples.of(set, rows[row].cells);
        long state = states[tuple];
        if (other != NO_ROW) {
            charge(set, other, sign * weight(state));
        } else if ((state & COUNT) == 0 && sign == LOSS) {
            charge(set, row, -weight(state));
            open(set, tuple);
        } else if ((state & COUNT) == 0) {
            states[tuple] = close(set, tuple, row);
        }
    }

    /** Stops counting the row. */
    void remove(int row) {
        int[] cells = rows[row].cells;
        present[row >>> 6] &= ~(1L << row);
        long[][] sharing = new long[cells.length][];
        for (int column = 0; column < cells.length; column++) {
            toggle(row, column);
            sharing[column] = rowsWith[column][cells[column]];
        }
        for (int set = 0; set < tuples.setCount(); set++) {
            if (intersecting) {
                int staying = onlyRow(
                        sharing[tuples.columns[tuples.starts[set]]],
                        sharing[tuples.columns[tuples.starts[set + 1] - 1]]);
                if (staying != SEVERAL_ROWS) {
                    recharge(set, row, staying, LOSS);
                }
            } else {
                leave(set, tuples.of(set, cells), row);
            }
        }
        effort.spend(tuples.setCount());
    }

    private void toggle(int row, int column) {
        rowsWith[column][rows[row].cells[column]][row >>> 6] ^= 1L << row;
    }

    /** Raises an uncovered tuple's weight, now and whenever it is uncovered again. */
    void raiseWeight(UncoveredTuple gap, int more) {
        int added = Math.min(more, MOST_WEIGHT - gap.weight);
        gap.weight += added;
        states[gap.tuple] += (long) added << WEIGHT_SHIFT;
    }

    private void leave(int set, int tuple, int row) {
        long state = (states[tuple] - ONE) ^ row;
        states[tuple] = state;
        if ((state & COUNT) == ONE) {
            charge(set, (int) (state & OWNER), weight(state));
        } else if ((state & COUNT) == 0) {
            charge(set, row, -weight(state));
            open(set, tuple);
        }
    }

    private void enter(int set, int tuple, int row) {
        long state = states[tuple];
        if ((state & COUNT) == ONE) {
            charge(set, (int) (state & OWNER), -weight(state));
        } else if ((state & COUNT) == 0) {
            state = close(set, tuple, row);
        }
        states[tuple] = (state + ONE) ^ row;
    }

    private void open(int set, int tuple) {
        int weight = weight(states[tuple]);
        states[tuple] |= gaps.size();
        gaps.add(new UncoveredTuple(tuple, tuples.columnsOf(set), tuples.valuesOf(set, tuple), weight));
    }

    private long close(int set, int tuple, int row) {
        long state = states[tuple];
        charge(set, row, weight(state));
        int place = (int) (state & OWNER);
        UncoveredTuple last = gaps.remove(gaps.size() - 1);
        if (place < gaps.size()) {
            gaps.set(place, last);
            states[last.tuple] = (states[last.tuple] & ~OWNER) | place;
        }
        return state & ~OWNER;
    }

    private static int weight(long state) {
        return 1 + (int) (state >>> WEIGHT_SHIFT);
    }

    /** Adds the weight to the loss of each of the row's cells in the set. */
    private void charge(int set, int row, int weight) {
        rowLoss[row] += weight;
        int[] ofRow = loss[row];
        for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
            ofRow[tuples.columns[at]] += weight;
        }
    }
}
