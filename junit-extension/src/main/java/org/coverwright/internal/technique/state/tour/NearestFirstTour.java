package org.coverwright.internal.technique.state.tour;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.WorkBudget;

/**
 * The nearest-neighbour heuristic: each walk goes on to the nearest edge with a wanted item. Ties are broken at random.
 */
final class NearestFirstTour {
    private final CoverageTask task;
    private final TourGraph graph;
    private final Random random;
    private final WorkBudget budget;
    private final BitSet met = new BitSet();
    private final int[] arrival;
    private final int[] seenInSearch;
    private int search;

    private NearestFirstTour(CoverageTask task, Random random, WorkBudget budget) {
        this.task = task;
        this.graph = task.graph();
        this.random = random;
        this.budget = budget;
        this.arrival = new int[graph.nodes()];
        this.seenInSearch = new int[graph.nodes()];
    }

    /** Walks that meet every item, or empty if the budget ran out first. */
    static Optional<List<int[]>> walks(CoverageTask task, Random random, WorkBudget budget) {
        var planner = new NearestFirstTour(task, random, budget);
        var walks = new ArrayList<int[]>();
        for (int left = task.items(); left > 0; ) {
            var walk = new IntList();
            for (int[] leg = planner.legFrom(TourGraph.ROOT); leg.length > 0; ) {
                if (budget.isSpent()) {
                    return Optional.empty();
                }
                walk.addAll(leg);
                int last = leg[leg.length - 1];
                planner.met.set(task.itemOf(last));
                leg = --left == 0 ? new int[0] : planner.legFrom(planner.graph.to(last));
            }
            walks.add(walk.toArray());
        }
        return Optional.of(walks);
    }

    private int[] legFrom(int start) {
        var queue = new IntList();
        queue.add(start);
        seenInSearch[start] = ++search;
        for (int i = 0; i < queue.size(); i++) {
            int first = graph.firstEdge(queue.get(i));
            int count = graph.endOfEdges(queue.get(i)) - first;
            int offset = count == 0 ? 0 : random.nextInt(count);
            for (int k = 0; k < count; k++) {
                budget.spend(1);
                int edge = first + (offset + k) % count;
                if (task.itemOf(edge) != CoverageTask.NOTHING && !met.get(task.itemOf(edge))) {
                    return legThrough(edge, start);
                }
                if (seenInSearch[graph.to(edge)] != search) {
                    seenInSearch[graph.to(edge)] = search;
                    arrival[graph.to(edge)] = edge;
                    queue.add(graph.to(edge));
                }
            }
        }
        return new int[0];
    }

    private int[] legThrough(int last, int start) {
        var leg = new IntList();
        leg.add(last);
        for (int at = graph.from(last); at != start; at = graph.from(arrival[at])) {
            leg.add(arrival[at]);
        }
        return IntList.reversed(leg.toArray());
    }
}
