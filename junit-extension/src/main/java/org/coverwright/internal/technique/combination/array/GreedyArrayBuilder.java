package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.technique.combination.constraint.UnitPropagator;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;

/**
 * Adds rows until all tuples are covered. A row starts from an uncovered tuple of the set of columns that has the most
 * such tuples. Then each column, from the largest to the smallest, takes the value that covers the most new tuples.
 */
public final class GreedyArrayBuilder {
    private final AllowedRows allowedRows;
    private final TupleNumbering tuples;
    private final SplitMix64 random;
    private final SearchEffort effort;
    private final int[] order;
    private final boolean[] covered;
    private final int[] uncoveredInSet;

    /** For each column, the sets that still have uncovered tuples and in which this column is filled last. */
    private final int[][] setsEndingAt;

    private final int[] setCountEndingAt;

    /** For each column and value, how often the rows so far have it. */
    private final int[][] uses;

    private final List<ArrayRow> rows = new ArrayList<>();
    private int leastCoveredSet = -1;
    private long uncovered;

    /**
     * Whether rows start from many uncovered tuples. They do once a row has covered far fewer than a random row would without
     * rules: what is left then has rare values, which the choices for earlier columns would rule out.
     */
    private boolean packing;

    /** @param start the rows to add to */
    public GreedyArrayBuilder(
            AllowedRows allowedRows,
            TupleNumbering tuples,
            List<ArrayRow> start,
            SplitMix64 random,
            SearchEffort effort) {
        this.allowedRows = allowedRows;
        this.tuples = tuples;
        this.random = random;
        this.effort = effort;
        this.order = largestFirst(allowedRows.sizes);
        this.covered = new boolean[tuples.count()];
        for (int tuple = tuples.infeasible.nextSetBit(0); tuple >= 0; tuple = tuples.infeasible.nextSetBit(tuple + 1)) {
            covered[tuple] = true;
        }
        int[] rank = new int[order.length];
        this.uses = new int[order.length][];
        for (int i = 0; i < order.length; i++) {
            rank[order[i]] = i;
            uses[i] = new int[allowedRows.sizes[i]];
        }
        this.uncoveredInSet = new int[tuples.setCount()];
        this.setCountEndingAt = new int[order.length];
        IntList[] lists = IntList.lists(order.length);
        for (int set = 0; set < uncoveredInSet.length; set++) {
            int last = 0;
            for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
                last = Math.max(last, rank[tuples.columns[at]]);
            }
            lists[order[last]].add(set);
            setCountEndingAt[order[last]]++;
            uncoveredInSet[set] = tuples.feasibleCount(set);
            uncovered += uncoveredInSet[set];
            if (uncoveredInSet[set] > (leastCoveredSet < 0 ? 0 : uncoveredInSet[leastCoveredSet])) {
                leastCoveredSet = set;
            }
        }
        this.setsEndingAt = IntList.toArrays(lists);
        for (ArrayRow row : start) {
            add(row);
        }
    }

    /** Adds rows until all tuples are covered, and returns all rows. */
    public List<ArrayRow> finish() {
        while (leastCoveredSet >= 0) {
            long before = uncovered;
            add(new ArrayRow(nextRow(), AllowedRows.NO_COLUMNS));
            packing |= !allowedRows.clauses.isEmpty() && 2 * (before - uncovered) * tuples.largestSet < before;
        }
        return rows;
    }

    /** Adds a row that starts with these values, as far as the columns have them and the rules allow them. */
    void addRowStartingWith(int[] columns, int[] values) {
        int mark = allowedRows.candidates.mark();
        for (int i = 0; i < values.length; i++) {
            if (values[i] < allowedRows.sizes[columns[i]]) {
                allowedRows.candidates.chooseIfConsistent(columns[i], values[i]);
            }
        }
        add(new ArrayRow(fillRemaining(mark, AllowedRows.NO_COLUMNS), AllowedRows.NO_COLUMNS));
    }

    private void add(ArrayRow row) {
        cover(row.cells);
        rows.add(row);
        effort.built(rows.size());
    }

    /**
     * The columns by falling size. Of two equal columns the later comes first, so that the sets which a column
     * completes lie together in memory.
     */
    static int[] largestFirst(int[] sizes) {
        long[] keys = new long[sizes.length];
        for (int column = 0; column < keys.length; column++) {
            keys[column] = ((long) sizes[column] << 32) | column;
        }
        Arrays.sort(keys);
        int[] order = new int[keys.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (int) keys[keys.length - 1 - i];
        }
        return order;
    }

    private int[] nextRow() {
        int first = tuples.offsets[leastCoveredSet];
        int count = tuples.offsets[leastCoveredSet + 1] - first;
        int index = random.below(count);
        while (covered[first + index]) {
            index = index + 1 == count ? 0 : index + 1;
        }
        int[] seed = tuples.columnsOf(leastCoveredSet);
        int[] values = tuples.valuesOf(leastCoveredSet, first + index);
        int mark = allowedRows.candidates.mark();
        for (int i = 0; i < seed.length; i++) {
            allowedRows.candidates.choose(seed[i], values[i]);
        }
        if (packing) {
            packUncoveredTuples();
        }
        return fillRemaining(mark, seed);
    }

    /** Chooses each uncovered tuple that the rules allow beside the earlier choices. */
    private void packUncoveredTuples() {
        for (int i = 0, start = random.below(order.length); i < order.length; i++) {
            int column = order[(start + i) % order.length];
            for (int at = 0; at < setCountEndingAt[column]; at++) {
                int set = setsEndingAt[column][at];
                for (int tuple = tuples.offsets[set]; tuple < tuples.offsets[set + 1]; tuple++) {
                    if (!covered[tuple] && chooseIfConsistent(set, tuple)) {
                        break;
                    }
                }
                effort.spend(tuples.offsets[set + 1] - tuples.offsets[set]);
            }
        }
    }

    private boolean chooseIfConsistent(int set, int tuple) {
        UnitPropagator candidates = allowedRows.candidates;
        int rest = tuple - tuples.offsets[set];
        for (int at = tuples.starts[set + 1] - 1; at >= tuples.starts[set]; at--) {
            int column = tuples.columns[at];
            if (!candidates.has(column, rest % tuples.sizes[column])) {
                return false;
            }
            rest /= tuples.sizes[column];
        }
        int mark = candidates.mark();
        rest = tuple - tuples.offsets[set];
        for (int at = tuples.starts[set + 1] - 1; at >= tuples.starts[set]; at--) {
            int column = tuples.columns[at];
            if (!candidates.choose(column, rest % tuples.sizes[column])) {
                candidates.undo(mark);
                return false;
            }
            rest /= tuples.sizes[column];
        }
        return true;
    }

    /** Fills the cells not chosen since the propagator's mark, and then undoes all choices back to the mark. */
    private int[] fillRemaining(int mark, int[] seed) {
        UnitPropagator candidates = allowedRows.candidates;
        int[] row = new int[order.length];
        boolean consistent = true;
        for (int column : order) {
            int only = candidates.only(column);
            if (only >= 0) {
                row[column] = only;
            } else {
                consistent &= fill(row, column);
            }
        }
        candidates.undo(mark);
        if (!consistent) {
            allowedRows.complete(row, seed, random);
        }
        return row;
    }

    /**
     * Chooses the column's best value. Returns false if every value conflicts with earlier cells, which propagation
     * could not foresee.
     */
    private boolean fill(int[] row, int column) {
        long[] scores = scores(row, column);
        for (int attempt = 0; attempt < scores.length; attempt++) {
            int best = 0;
            for (int value = 1; value < scores.length; value++) {
                best = scores[value] > scores[best] ? value : best;
            }
            row[column] = best;
            if (allowedRows.candidates.chooseIfConsistent(column, best)) {
                return true;
            }
            scores[best] = Long.MIN_VALUE;
        }
        return false;
    }

    /** Scores each value of the column by the new tuples that it would cover, then by rarity, then at random. */
    private long[] scores(int[] row, int column) {
        int[] gains = new int[allowedRows.sizes[column]];
        int[] sets = setsEndingAt[column];
        row[column] = 0;
        for (int i = 0; i < setCountEndingAt[column]; i++) {
            int set = sets[i];
            int index = 0;
            int stride = 0;
            for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
                int member = tuples.columns[at];
                index = index * allowedRows.sizes[member] + row[member];
                stride = member == column ? 1 : stride * allowedRows.sizes[member];
            }
            index += tuples.offsets[set];
            for (int value = 0; value < gains.length; value++) {
                gains[value] += covered[index + value * stride] ? 0 : 1;
            }
        }
        effort.spend((long) setCountEndingAt[column] * 2 + gains.length);
        long[] scores = new long[gains.length];
        for (int value = 0; value < scores.length; value++) {
            scores[value] = allowedRows.candidates.has(column, value)
                    ? ((long) gains[value] << 36) - ((long) uses[column][value] << 12) + random.below(1 << 12)
                    : Long.MIN_VALUE + 1;
        }
        return scores;
    }

    private void cover(int[] row) {
        leastCoveredSet = -1;
        int most = 0;
        long left = 0;
        for (int column : order) {
            uses[column][row[column]]++;
            int[] sets = setsEndingAt[column];
            int kept = 0;
            for (int i = 0; i < setCountEndingAt[column]; i++) {
                int set = sets[i];
                int tuple = tuples.of(set, row);
                int open = uncoveredInSet[set] - (covered[tuple] ? 0 : 1);
                covered[tuple] = true;
                uncoveredInSet[set] = open;
                left += open;
                sets[kept] = set;
                kept += open > 0 ? 1 : 0;
                if (open > most) {
                    most = open;
                    leastCoveredSet = set;
                }
            }
            setCountEndingAt[column] = kept;
        }
        uncovered = left;
    }
}
