package org.coverwright.internal.technique.state.tour;

import java.util.Arrays;
import java.util.HashMap;
import java.util.function.IntUnaryOperator;
import org.coverwright.internal.util.IntList;

/** What a set of walks must do: for each wanted item, pass any one of the edges that carry the item. */
public final class CoverageTask {
    /** The item of an edge that carries no wanted item. */
    public static final int NOTHING = -1;

    private static final int LEAST_EDGES_KEPT = 4_000;

    private final TourGraph graph;
    private final int[] itemOf;
    private final int[] firstEdgeOf;

    /** @param carried gives each edge's item, or {@link #NOTHING} */
    public CoverageTask(TourGraph whole, IntUnaryOperator carried) {
        var numbers = new HashMap<Integer, Integer>();
        var firstEdges = new IntList();
        int[] items = new int[whole.edges()];
        for (int edge = 0; edge < items.length; edge++) {
            int item = carried.applyAsInt(edge);
            if (item != NOTHING && numbers.putIfAbsent(item, numbers.size()) == null) {
                firstEdges.add(edge);
            }
            items[edge] = numbers.getOrDefault(item, NOTHING);
        }
        this.firstEdgeOf = firstEdges.toArray();
        // A counter can make the graph far larger than the part in which everything wanted lies.
        long kept = LEAST_EDGES_KEPT + 8L * Arrays.stream(firstEdgeOf).max().orElse(0);
        this.graph = kept < whole.edges() ? whole.firstEdges((int) kept) : whole;
        this.itemOf = Arrays.copyOf(items, graph.edges());
    }

    TourGraph graph() {
        return graph;
    }

    /** The number of wanted items. This task numbers them anew, from 0. */
    int items() {
        return firstEdgeOf.length;
    }

    int itemOf(int edge) {
        return itemOf[edge];
    }

    /** For each item, the edge nearest to the root that carries it. */
    int[] nearestEdges() {
        return firstEdgeOf.clone();
    }

    /** Whether some item is on several edges. */
    boolean offersChoice() {
        return Arrays.stream(itemOf).filter(item -> item != NOTHING).count() > items();
    }
}
