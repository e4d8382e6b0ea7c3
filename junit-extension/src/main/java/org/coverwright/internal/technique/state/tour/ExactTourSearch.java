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
import org.jspecify.annotations.Nullable;

/** Finds the best tour of a small task by A* search, over pairs of a node and the set of items still wanted. */
final class ExactTourSearch {
    private static final int MOST_ITEMS = Long.SIZE - 1;

    private record Position(int node, long wanted) {}

    /** The beginning of a tour. Its last step was along the edge, or was a fresh start if the edge is -1. */
    private record Partial(
            Position at, long cost, int edge, @Nullable Partial before, int number) {
        long bound() {
            return cost + Long.bitCount(at.wanted());
        }
    }

    private final Map<Position, Long> cheapest = new HashMap<>();
    private final Queue<Partial> open = new PriorityQueue<>(
            Comparator.comparingLong(Partial::bound).thenComparingInt(partial -> -partial.number()));
    private final long costToBeat;
    private int made;

    private ExactTourSearch(long costToBeat) {
        this.costToBeat = costToBeat;
    }

    /** The best tour, which may be the known one; empty if the task has too many items or positions to search. */
    static Optional<List<int[]>> improve(CoverageTask errand, List<int[]> known, int mostPositions) {
        if (errand.items() > MOST_ITEMS) {
            return Optional.empty();
        }
        TourGraph graph = errand.graph();
        var search = new ExactTourSearch(TourPlanner.cost(known));
        search.offer(new Position(TourGraph.ROOT, (1L << errand.items()) - 1), TourPlanner.WALK_COST, -1, null);
        while (!search.open.isEmpty()) {
            Partial partial = search.open.remove();
            Position at = partial.at();
            if (at.wanted() == 0) {
                return Optional.of(walksOf(partial));
            }
            if (search.made > mostPositions) {
                return Optional.empty();
            }
            if (partial.cost() > search.cheapest.getOrDefault(at, 0L)) {
                continue;
            }
            for (int edge = graph.firstEdge(at.node()); edge < graph.endOfEdges(at.node()); edge++) {
                int item = errand.itemOf(edge);
                long wanted = item == CoverageTask.NOTHING ? at.wanted() : at.wanted() & ~(1L << item);
                search.offer(new Position(graph.to(edge), wanted), partial.cost() + 1, edge, partial);
            }
            search.offer(
                    new Position(TourGraph.ROOT, at.wanted()), partial.cost() + TourPlanner.WALK_COST, -1, partial);
        }
        return Optional.of(known);
    }

    private void offer(Position at, long cost, int edge, @Nullable Partial before) {
        var partial = new Partial(at, cost, edge, before, made);
        if (partial.bound() < costToBeat && cost < cheapest.getOrDefault(at, Long.MAX_VALUE)) {
            cheapest.put(at, cost);
            open.add(partial);
            made++;
        }
    }

    private static List<int[]> walksOf(Partial last) {
        var walks = new ArrayDeque<int[]>();
        var walk = new IntList();
        for (Partial at = last; at != null; at = at.before()) {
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
