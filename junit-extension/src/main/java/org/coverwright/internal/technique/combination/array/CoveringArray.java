package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.util.SplitMix64;

/** Finds few rows that cover the required tuples: first greedily or by a construction, and then by tabu search. */
public final class CoveringArray {
    private final RequiredTuples demand;
    private final AllowedRows space;
    private final SplitMix64 dice;
    private final SearchEffort effort;
    private final TrackedColumnSets tracking;
    private final long work;

    private CoveringArray(RequiredTuples demand, SplitMix64 dice, SearchEffort effort) {
        this.demand = demand;
        this.space = demand.space;
        this.dice = dice;
        this.effort = effort;
        this.tracking = new TrackedColumnSets(demand.tuples, demand.lowerBound());
        this.work = effort.allowance(demand);
    }

    public static List<ArrayRow> of(
            RequiredTuples demand, List<ArrayRow> pinned, SplitMix64 dice, SearchEffort effort) {
        return demand.lowerBound() == 0 ? pinned : new CoveringArray(demand, dice, effort).build(pinned);
    }

    private List<ArrayRow> build(List<ArrayRow> pinned) {
        long end = effort.spent() + work;
        List<ArrayRow> rows = completed(start(pinned));
        if (tracking.isPartial()) {
            // A short first search shows which sets the constraints make harder than they look.
            rows = smaller(completed(shrunk(rows, work / 10)), rows);
        }
        return smaller(completed(shrunk(rows, Math.max(end - effort.spent(), work / 2))), rows);
    }

    private static List<ArrayRow> smaller(List<ArrayRow> first, List<ArrayRow> second) {
        return first.size() <= second.size() ? first : second;
    }

    private List<ArrayRow> start(List<ArrayRow> pinned) {
        if (demand.isSingles() && space.clauses.isEmpty() && pinned.isEmpty()) {
            return sideBySide();
        }
        List<ArrayRow> best = new GreedyArrayBuilder(space, tracking.tuples(), pinned, dice, effort).finish();
        int[] columns = Arrays.stream(GreedyArrayBuilder.largestFirst(space.sizes))
                .filter(column -> space.sizes[column] > 1)
                .toArray();
        if (best.size() <= demand.lowerBound() || demand.strength < 2 || columns.length <= demand.strength) {
            return best;
        }
        int[] sizes = Arrays.stream(columns).map(column -> space.sizes[column]).toArray();
        for (int[][] array : AlgebraicConstructions.below(best.size(), sizes, demand.strength, dice, effort)) {
            if (array.length < best.size()) {
                var greedy = new GreedyArrayBuilder(space, tracking.tuples(), pinned, dice, effort);
                for (int[] symbols : array) {
                    greedy.addLike(columns, symbols);
                }
                best = smaller(greedy.finish(), best);
            }
        }
        return best;
    }

    /** Covers single values without rules: each column cycles through its values from a random start. */
    private List<ArrayRow> sideBySide() {
        int[] cells = dice.row(space.sizes);
        var rows = new ArrayList<ArrayRow>();
        while (rows.size() < demand.lowerBound()) {
            rows.add(new ArrayRow(cells.clone(), AllowedRows.NO_COLUMNS));
            for (int column = 0; column < cells.length; column++) {
                cells[column] = (cells[column] + 1) % space.sizes[column];
            }
        }
        return rows;
    }

    private List<ArrayRow> shrunk(List<ArrayRow> rows, long allowed) {
        if (rows.size() <= demand.lowerBound() || !CoverageLedger.isAffordable(tracking.tuples(), rows.size(), work)) {
            return rows;
        }
        return new TabuSearch(space, tracking.tuples(), rows, dice, effort).shrink(demand.lowerBound(), allowed);
    }

    /**
     * Extends rows that cover the tracked sets to cover all sets, by changing cells if possible and otherwise by adding
     * rows.
     */
    private List<ArrayRow> completed(List<ArrayRow> start) {
        List<ArrayRow> rows = start;
        while (tracking.widen(rows, effort)) {
            if (CoverageLedger.isAffordable(tracking.tuples(), rows.size(), work)) {
                var search = new TabuSearch(space, tracking.tuples(), rows, dice, effort);
                if (search.closeGaps(effort.spent() + work / 4, rows.size())) {
                    rows = search.snapshot();
                    continue;
                }
            }
            rows = new GreedyArrayBuilder(space, tracking.tuples(), rows, dice, effort).finish();
        }
        return rows;
    }
}
