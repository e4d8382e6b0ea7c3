package org.coverwright.internal.technique.state.tour;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/** Finds the best tour of a small task by A* search, over pairs of a node and the set of items still wanted. */
final class ExactTourSearch {
    private static final int MOST_ITEMS = Long.SIZE - 1;

    private static final int OFFERS_PER_POSITION = 20;

    private record TourPosition(int node, long wanted) {
        // A record's default hash code is the same for too many sets of items.
        @Override
        public int hashCode() {
            return Long.hashCode(SplitMix64.scramble(wanted) + node);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof TourPosition position && node == position.node && wanted == position.wanted;
        }
    }

    /** The beginning of a tour. Its last step was along the edge, or was a fresh start if the edge is -1. */
    private record PartialTour(
            TourPosition at, long cost, int edge, @Nullable PartialTour before, int number) {
        long bound() {
            return cost + Long.bitCount(at.wanted());
        }
    }

    private final Map<TourPosition, Long> cheapest = new HashMap<>();
    private final Queue<PartialTour> open = new PriorityQueue<>(
            Comparator.comparingLong(PartialTour::bound).thenComparingInt(partial -> -partial.number()));
    private final long costToBeat;
    private int made;

    private ExactTourSearch(long costToBeat) {
        this.costToBeat = costToBeat;
    }

    /** The best tour, which may be the known one; empty if the task has too many items or positions to search. */
    static Optional<List<int[]>> improve(CoverageTask task, List<int[]> known, int mostPositions) {
        if (task.items() > MOST_ITEMS) {
            return Optional.empty();
        }
        TourGraph graph = task.graph();
        var search = new ExactTourSearch(TourPlanner.cost(known));
        search.offer(new TourPosition(TourGraph.ROOT, (1L << task.items()) - 1), TourPlanner.WALK_COST, -1, null);
        long offers = 0;
        while (!search.open.isEmpty()) {
            PartialTour partial = search.open.remove();
            TourPosition at = partial.at();
            if (at.wanted() == 0) {
                return Optional.of(walksOf(partial));
            }
            offers += graph.endOfEdges(at.node()) - graph.firstEdge(at.node());
            if (search.made > mostPositions || offers > (long) OFFERS_PER_POSITION * mostPositions) {
                return Optional.empty();
            }
            if (partial.cost() > search.cheapest.getOrDefault(at, 0L)) {
                continue;
            }
            for (int edge = graph.firstEdge(at.node()); edge < graph.endOfEdges(at.node()); edge++) {
                int item = task.itemOf(edge);
                long wanted = item == CoverageTask.NOTHING ? at.wanted() : at.wanted() & ~(1L << item);
                search.offer(new TourPosition(graph.to(edge), wanted), partial.cost() + 1, edge, partial);
            }
            search.offer(
                    new TourPosition(TourGraph.ROOT, at.wanted()), partial.cost() + TourPlanner.WALK_COST, -1, partial);
        }
        return Optional.of(known);
    }

    private void offer(TourPosition at, long cost, int edge, @Nullable PartialTour before) {
        var partial = new PartialTour(at, cost, edge, before, made);
        if (partial.bound() < costToBeat && cost < cheapest.getOrDefault(at, Long.MAX_VALUE)) {
            cheapest.put(at, cost);
            open.add(partial);
            made++;
        }
    }

    private static List<int[]> walksOf(PartialTour last) {
        var walks = new ArrayDeque<int[]>();
        var walk = new IntList();
        for (PartialTour at = last; at != null; at = at.before()) {
            if (at.edge() >= 0) {
                walk.add(at.edge());
            } else {
                walks.addFirst(IntList.reversed(walk.toArray()));
                walk = new IntList();
            }
        }
        return List.copyOf(walks);
    }
}
