package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.util.SplitMix64;

/**
 * Finds few rows that cover the required tuples, in these steps:
 *
 * <ol>
 *   <li>{@link GreedyArrayBuilder} makes rows, in competition with the {@link AlgebraicConstructions} that fit.
 *   <li>Where most columns are of one size, {@link PerfectHashFamily} and {@link SymmetryTournament} look for smaller arrays.
 *       Where a few are much larger than the rest, {@link TabuSearch} works on those first.
 *   <li>{@link TabuSearch} drops rows until the lower bound is reached or the work is spent.
 * </ol>
 */
public final class CoveringArray {
    /** From this lower bound on, greedy rows take seconds, and may pass the limit on cases where a construction would not. */
    private static final int MANY_ROWS = 25_000;

    /** With this many columns, most of them under rules, a construction costs as much as the greedy rows and is no better. */
    private static final int MANY_COLUMNS = 500;

    /** A thorough search from a fresh start gets two of this many shares of the work. */
    private static final int THOROUGH_SHARES = 12;

    private final RequiredTuples required;
    private final AllowedRows allowedRows;
    private final SplitMix64 random;
    private final SearchEffort effort;
    private final TrackedColumnSets tracking;
    private final long work;

    /** The columns that have several values, largest first. */
    private final int[] columns;

    private CoveringArray(RequiredTuples required, SplitMix64 random, SearchEffort effort) {
        this.required = required;
        this.allowedRows = required.allowedRows;
        this.random = random;
        this.effort = effort;
        this.tracking = new TrackedColumnSets(required.tuples, required.lowerBound());
        this.work = effort.allowance(required);
        int[] all = GreedyArrayBuilder.largestFirst(allowedRows.sizes);
        int count = all.length;
        while (count > 0 && allowedRows.sizes[all[count - 1]] <= 1) {
            count--;
        }
        this.columns = Arrays.copyOf(all, count);
    }

    public static List<ArrayRow> of(
            RequiredTuples required, List<ArrayRow> pinned, SplitMix64 random, SearchEffort effort) {
        return required.lowerBound() == 0 ? pinned : new CoveringArray(required, random, effort).build(pinned);
    }

    private List<ArrayRow> build(List<ArrayRow> pinned) {
        long end = effort.spent() + work;
        List<ArrayRow> rows = completed(initialRows(pinned));
        if (tracking.isPartial()) {
            // A short first search shows which sets the constraints make harder than they look.
            rows = improved(rows, work / 10);
        }
        int uniform = uniformColumnCount();
        if (uniform > 0 && rows.size() > required.lowerBound()) {
            rows = improvedByStructure(rows, pinned, uniform);
        } else if (hasFewLargeSets(rows)) {
            rows = effort.isThorough() ? bestOfFreshStarts(rows, pinned, end) : improvedOnLargestSets(rows, work / 2);
        }
        return improved(rows, Math.max(end - effort.spent(), work / 3));
    }

    /** A search seldom leaves the arrangement of the large columns that it starts with, so several short ones beat one long one. */
    private List<ArrayRow> bestOfFreshStarts(List<ArrayRow> start, List<ArrayRow> pinned, long end) {
        long share = work / THOROUGH_SHARES;
        List<ArrayRow> best = improvedOnLargestSets(start, share);
        while (best.size() > required.lowerBound() && effort.spent() + 2 * share + work / 4 < end) {
            best = smaller(best, improved(improvedOnLargestSets(completed(initialRows(pinned)), share), share));
        }
        return best;
    }

    /** Searches among arrays with an algebraic structure, for so many of the largest columns. */
    private List<ArrayRow> improvedByStructure(List<ArrayRow> start, List<ArrayRow> pinned, int width) {
        List<ArrayRow> rows = start;
        int symbols = allowedRows.sizes[columns[0]];
        if (required.strength > 2 && symbols > 2) {
            // Dropping rows gains about a tenth, so only a family that is smaller than that is worth having.
            int limit = rows.size() - rows.size() / 10;
            Optional<int[][]> family =
                    PerfectHashFamily.smallerThan(limit, width, symbols, required.strength, work / 5, random, effort);
            if (family.isPresent()) {
                rows = smaller(completed(extended(family.get(), pinned, width)), rows);
            }
        }
        rows = improved(rows, work / 5);
        if (rows.size() > required.lowerBound()) {
            var tournament = new SymmetryTournament(width, symbols, required.strength, rows.size(), random, effort);
            Optional<int[][]> symmetric = tournament.run(work / 2);
            // How many rows can be dropped from an array of pairs depends on its starters, and shows soon. So several
            // are tried.
            long each = required.strength == 2 ? work / 25 : work / 5;
            long end = required.strength == 2 ? effort.spent() + work / 4 : 0;
            while (symmetric.isPresent()) {
                rows = smaller(improved(completed(extended(symmetric.get(), pinned, width)), each), rows);
                symmetric = tournament.another(end);
            }
        }
        return rows;
    }

    /** How many columns are about as large as the largest, if that is most of them and few have rules. Otherwise 0. */
    private int uniformColumnCount() {
        int count = 0;
        for (int column : columns) {
            int largest = allowedRows.sizes[columns[0]];
            count += allowedRows.sizes[column] >= (largest > 3 ? largest - 1 : largest) ? 1 : 0;
        }
        boolean mostly = 2 * count > columns.length && 4 * ruledColumnCount() <= count;
        return mostly && required.strength > 1 && count > required.strength + 1 ? count : 0;
    }

    private int ruledColumnCount() {
        int ruled = 0;
        for (int column : columns) {
            ruled += allowedRows.isFree(column) ? 0 : 1;
        }
        return ruled;
    }

    /** Whether the rows can be searched, and a few sets of columns have far more tuples than the rest. */
    private boolean hasFewLargeSets(List<ArrayRow> rows) {
        return rows.size() > required.lowerBound()
                && CoverageLedger.isAffordable(tracking.tuples(), rows.size(), work)
                && 4 * tracking.largestSets().setCount() <= tracking.tuples().setCount();
    }

    /**
     * Where a few large columns decide the number of rows, a search on their sets alone makes many more moves for the same
     * work. The small columns can then usually be fitted to its rows.
     */
    private List<ArrayRow> improvedOnLargestSets(List<ArrayRow> rows, long allowed) {
        TupleNumbering largest = tracking.largestSets();
        List<ArrayRow> fewer =
                new TabuSearch(allowedRows, largest, rows, random, effort).shrink(required.lowerBound(), allowed);
        return fewer.size() < rows.size() ? smaller(completed(repaired(fewer)), rows) : rows;
    }

    private List<ArrayRow> improved(List<ArrayRow> rows, long allowed) {
        return smaller(completed(shrunk(rows, allowed)), rows);
    }

    /** Rows that start with the array's symbols in so many of the largest columns, and the further rows that they need. */
    private List<ArrayRow> extended(int[][] array, List<ArrayRow> pinned, int width) {
        var greedy = new GreedyArrayBuilder(allowedRows, tracking.tuples(), pinned, random, effort);
        for (int[] symbols : array) {
            greedy.addRowStartingWith(columns, Arrays.copyOf(symbols, width));
        }
        return greedy.finish();
    }

    private static List<ArrayRow> smaller(List<ArrayRow> first, List<ArrayRow> second) {
        return first.size() <= second.size() ? first : second;
    }

    private List<ArrayRow> initialRows(List<ArrayRow> pinned) {
        if (required.isSingleValuesOnly() && allowedRows.clauses.isEmpty() && pinned.isEmpty()) {
            return cycledValues();
        }
        if (required.lowerBound() >= MANY_ROWS && required.strength > 1 && columns.length > required.strength + 1) {
            int[] sizes = columnSizes();
            int greedyRows = (int)
                    Math.min(2.0 * required.lowerBound(), ArraySizeEstimate.withoutStructure(sizes, required.strength));
            for (int[][] array : AlgebraicConstructions.smallerThan(greedyRows, sizes, required.strength)) {
                if (array[0].length >= AlgebraicConstructions.largeColumnCount(sizes)) {
                    return extended(array, pinned, array[0].length);
                }
            }
        }
        List<ArrayRow> best = new GreedyArrayBuilder(allowedRows, tracking.tuples(), pinned, random, effort).finish();
        if (best.size() <= required.lowerBound() || required.strength < 2 || columns.length <= required.strength) {
            return best;
        }
        if (columns.length >= MANY_COLUMNS && 2 * ruledColumnCount() > columns.length) {
            return best;
        }
        for (int[][] array : AlgebraicConstructions.smallerThan(best.size(), columnSizes(), required.strength)) {
            if (array.length < best.size()) {
                best = smaller(extended(array, pinned, array[0].length), best);
            }
        }
        return best;
    }

    private int[] columnSizes() {
        int[] sizes = new int[columns.length];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = allowedRows.sizes[columns[i]];
        }
        return sizes;
    }

    /** Covers single values without rules: each column cycles through its values from a random start. */
    private List<ArrayRow> cycledValues() {
        int[] cells = random.row(allowedRows.sizes);
        var rows = new ArrayList<ArrayRow>();
        while (rows.size() < required.lowerBound()) {
            rows.add(new ArrayRow(cells.clone(), AllowedRows.NO_COLUMNS));
            for (int column = 0; column < cells.length; column++) {
                cells[column] = (cells[column] + 1) % allowedRows.sizes[column];
            }
        }
        return rows;
    }

    private List<ArrayRow> shrunk(List<ArrayRow> rows, long allowed) {
        if (rows.size() <= required.lowerBound()
                || !CoverageLedger.isAffordable(tracking.tuples(), rows.size(), work)) {
            return rows;
        }
        return new TabuSearch(allowedRows, tracking.tuples(), rows, random, effort)
                .shrink(required.lowerBound(), allowed);
    }

    /** Extends rows that cover the tracked sets to cover all sets. */
    private List<ArrayRow> completed(List<ArrayRow> start) {
        List<ArrayRow> rows = start;
        while (tracking.widen(rows, effort)) {
            rows = repaired(rows);
        }
        return rows;
    }

    /** Makes the rows cover the tracked sets, by changing cells or else by adding rows. */
    private List<ArrayRow> repaired(List<ArrayRow> start) {
        List<ArrayRow> rows = start;
        if (CoverageLedger.isAffordable(tracking.tuples(), rows.size(), work)) {
            var search = new TabuSearch(allowedRows, tracking.tuples(), rows, random, effort);
            boolean closed = search.closeGaps(effort.spent() + work / 4, rows.size());
            rows = search.snapshot();
            if (closed) {
                return rows;
            }
        }
        return new GreedyArrayBuilder(allowedRows, tracking.tuples(), rows, random, effort).finish();
    }
}
