package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.util.SplitMix64;

/** Finds few rows that cover the required tuples: first greedily or by a construction, and then by tabu search. */
public final class CoveringArray {
    private final RequiredTuples required;
    private final AllowedRows allowedRows;
    private final SplitMix64 random;
    private final SearchEffort effort;
    private final TrackedColumnSets tracking;
    private final long work;

    private CoveringArray(RequiredTuples required, SplitMix64 random, SearchEffort effort) {
        this.required = required;
        this.allowedRows = required.allowedRows;
        this.random = random;
        this.effort = effort;
        this.tracking = new TrackedColumnSets(required.tuples, required.lowerBound());
        this.work = effort.allowance(required);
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
            rows = smaller(completed(shrunk(rows, work / 10)), rows);
        }
        return smaller(completed(shrunk(rows, Math.max(end - effort.spent(), work / 2))), rows);
    }

    private static List<ArrayRow> smaller(List<ArrayRow> first, List<ArrayRow> second) {
        return first.size() <= second.size() ? first : second;
    }

    private List<ArrayRow> initialRows(List<ArrayRow> pinned) {
        if (required.isSingleValuesOnly() && allowedRows.clauses.isEmpty() && pinned.isEmpty()) {
            return cycledValues();
        }
        List<ArrayRow> best = new GreedyArrayBuilder(allowedRows, tracking.tuples(), pinned, random, effort).finish();
        int[] columns = Arrays.stream(GreedyArrayBuilder.largestFirst(allowedRows.sizes))
                .filter(column -> allowedRows.sizes[column] > 1)
                .toArray();
        if (best.size() <= required.lowerBound() || required.strength < 2 || columns.length <= required.strength) {
            return best;
        }
        int[] sizes =
                Arrays.stream(columns).map(column -> allowedRows.sizes[column]).toArray();
        for (int[][] array :
                AlgebraicConstructions.smallerThan(best.size(), sizes, required.strength, random, effort)) {
            if (array.length < best.size()) {
                var greedy = new GreedyArrayBuilder(allowedRows, tracking.tuples(), pinned, random, effort);
                for (int[] symbols : array) {
                    greedy.addRowStartingWith(columns, symbols);
                }
                best = smaller(greedy.finish(), best);
            }
        }
        return best;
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

    /** Extends rows that cover the tracked sets to cover all sets, by changing cells or else by adding rows. */
    private List<ArrayRow> completed(List<ArrayRow> start) {
        List<ArrayRow> rows = start;
        while (tracking.widen(rows, effort)) {
            if (CoverageLedger.isAffordable(tracking.tuples(), rows.size(), work)) {
                var search = new TabuSearch(allowedRows, tracking.tuples(), rows, random, effort);
                if (search.closeGaps(effort.spent() + work / 4, rows.size())) {
                    rows = search.snapshot();
                    continue;
                }
            }
            rows = new GreedyArrayBuilder(allowedRows, tracking.tuples(), rows, random, effort).finish();
        }
        return rows;
    }
}
