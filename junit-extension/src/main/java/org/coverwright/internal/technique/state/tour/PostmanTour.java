package org.coverwright.internal.technique.state.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.WorkBudget;

/**
 * The fewest, and then shortest, walks that pass given edges: the directed Chinese postman problem, in which a walk may
 * end anywhere and starting afresh is dearer than any detour. A minimum-cost flow says how often each edge is passed,
 * and Hierholzer's algorithm puts the passes in order.
 *
 * <p>That is exact where the given edges hang together. Otherwise the flow may hold loops that no walk reaches; each is
 * then joined by a shortest path, and the flow is found again.
 */
final class PostmanTour {
    private static final long FRESH_START = 1L << 32;

    private final TourGraph graph;
    private final WorkBudget budget;
    private final BitSet required = new BitSet();
    private final int[] passes;
    private final int[] endings;

    private PostmanTour(TourGraph graph, WorkBudget budget) {
        this.graph = graph;
        this.budget = budget;
        this.passes = new int[graph.edges()];
        this.endings = new int[graph.nodes()];
    }

    static List<int[]> through(TourGraph graph, int[] edges, WorkBudget budget) {
        var postman = new PostmanTour(graph, budget);
        Arrays.stream(edges).forEach(postman.required::set);
        do {
            postman.balance();
        } while (postman.joinLooseLoops());
        TourPlanner.requireWithinLimit(
                Arrays.stream(postman.passes).asLongStream().sum());
        return postman.inOrder();
    }

    private void balance() {
        int end = graph.nodes();
        int[] supply = new int[end + 1];
        supply[TourGraph.ROOT] = 1;
        supply[end] = -1;
        var mayEnd = new BitSet();
        required.stream().forEach(edge -> {
            supply[graph.to(edge)]++;
            supply[graph.from(edge)]--;
            mayEnd.set(graph.to(edge));
        });
        var network = new MinCostFlow(supply, graph.edges() + mayEnd.cardinality() + 1);
        for (int edge = 0; edge < graph.edges(); edge++) {
            network.add(graph.from(edge), graph.to(edge), 1);
        }
        int[] ends = mayEnd.stream().toArray();
        for (int node : ends) {
            network.add(node, end, 0);
        }
        network.add(end, TourGraph.ROOT, FRESH_START);
        network.solve(budget);
        Arrays.setAll(passes, edge -> network.flowOn(edge) + (required.get(edge) ? 1 : 0));
        for (int i = 0; i < ends.length; i++) {
            endings[ends[i]] = network.flowOn(graph.edges() + i);
        }
    }

    /** Searches outward from what the walks reach, and requires a path to each separate loop. False if there is none. */
    private boolean joinLooseLoops() {
        var joined = new BitSet();
        var queue = new IntList();
        int[] arrival = IntList.filled(graph.nodes(), -1);
        absorb(TourGraph.ROOT, joined, queue);
        boolean found = false;
        for (int i = 0; i < queue.size(); i++) {
            for (int edge = graph.firstEdge(queue.get(i)); edge < graph.endOfEdges(queue.get(i)); edge++) {
                int node = graph.to(edge);
                if (joined.get(node) || arrival[node] >= 0) {
                    continue;
                }
                arrival[node] = edge;
                queue.add(node);
                if (graph.edgesFrom(node).anyMatch(out -> passes[out] > 0)) {
                    for (int at = node; !joined.get(at); at = graph.from(arrival[at])) {
                        required.set(arrival[at]);
                    }
                    absorb(node, joined, queue);
                    found = true;
                }
            }
        }
        return found;
    }

    private void absorb(int start, BitSet joined, IntList queue) {
        joined.set(start);
        queue.add(start);
        for (int i = queue.size() - 1; i < queue.size(); i++) {
            for (int edge = graph.firstEdge(queue.get(i)); edge < graph.endOfEdges(queue.get(i)); edge++) {
                if (passes[edge] > 0 && !joined.get(graph.to(edge))) {
                    joined.set(graph.to(edge));
                    queue.add(graph.to(edge));
                }
            }
        }
    }

    // Hierholzer's algorithm. A walk's end counts as an edge back to the root, written -1, so all walks form one
    // circuit.
    private List<int[]> inOrder() {
        int[] untried = IntStream.range(0, graph.nodes()).map(graph::firstEdge).toArray();
        var nodes = new IntList();
        var taken = new IntList();
        var circuit = new IntList();
        int node = TourGraph.ROOT;
        while (true) {
            while (untried[node] < graph.endOfEdges(node) && passes[untried[node]] == 0) {
                untried[node]++;
            }
            if (untried[node] < graph.endOfEdges(node)) {
                passes[untried[node]]--;
                nodes.add(node);
                taken.add(untried[node]);
                node = graph.to(untried[node]);
            } else if (endings[node] > 0) {
                endings[node]--;
                nodes.add(node);
                taken.add(-1);
                node = TourGraph.ROOT;
            } else if (taken.size() > 0) {
                circuit.add(taken.pop());
                node = nodes.pop();
            } else {
                return split(IntList.reversed(circuit.toArray()));
            }
        }
    }

    private static List<int[]> split(int[] circuit) {
        var walks = new ArrayList<int[]>();
        int start = 0;
        for (int i = 0; i < circuit.length; i++) {
            if (circuit[i] < 0) {
                walks.add(Arrays.copyOfRange(circuit, start, i));
                start = i + 1;
            }
        }
        return walks;
    }
}
