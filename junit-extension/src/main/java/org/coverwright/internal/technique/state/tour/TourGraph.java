package org.coverwright.internal.technique.state.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.util.IntList;

/**
 * A directed graph with labelled edges, numbered breadth first from {@link #ROOT}. No edge leads back to the root, and
 * every walk begins there, so a walk's first edge says where it starts. A walk is an array of edges.
 */
public final class TourGraph {
    public static final int ROOT = 0;

    private final int[] from;
    private final int[] to;
    private final int[] label;
    // Empty where the events are only names.
    private final List<EventData> data;
    private final int[] first;
    private final int[] arrival;
    private final int[] depth;

    /** Builds a graph. Edges must come in the order of their sources, and each new node must have the next number. */
    public static final class GraphBuilder {
        private final IntList from = new IntList();
        private final IntList to = new IntList();
        private final IntList label = new IntList();
        private final List<EventData> data = new ArrayList<>();
        private int nodes = 1;

        /** Adds an edge whose step sends this data. */
        public void add(int source, int target, int edgeLabel, EventData sent) {
            if (!sent.equals(EventData.NONE)) {
                data.addAll(Collections.nCopies(edges() - data.size(), EventData.NONE));
                data.add(sent);
            }
            add(source, target, edgeLabel);
        }

        public void add(int source, int target, int edgeLabel) {
            from.add(source);
            to.add(target);
            label.add(edgeLabel);
            nodes = Math.max(nodes, target + 1);
        }

        public int edges() {
            return from.size();
        }

        public TourGraph build() {
            return new TourGraph(nodes, from.toArray(), to.toArray(), label.toArray(), data);
        }
    }

    private TourGraph(int nodes, int[] from, int[] to, int[] label, List<EventData> data) {
        this.data = data;
        this.from = from;
        this.to = to;
        this.label = label;
        this.first = new int[nodes + 1];
        this.arrival = IntList.filled(nodes, -1);
        this.depth = new int[nodes];
        for (int edge = 0; edge < from.length; edge++) {
            first[from[edge] + 1]++;
            if (arrival[to[edge]] < 0) {
                arrival[to[edge]] = edge;
                depth[to[edge]] = depth[from[edge]] + 1;
            }
        }
        Arrays.parallelPrefix(first, Integer::sum);
    }

    public int nodes() {
        return depth.length;
    }

    public int edges() {
        return from.length;
    }

    public int from(int edge) {
        return from[edge];
    }

    public int to(int edge) {
        return to[edge];
    }

    public int label(int edge) {
        return label[edge];
    }

    public EventData data(int edge) {
        return edge < data.size() ? data.get(edge) : EventData.NONE;
    }

    /** The first edge that leaves a node. The others follow it, up to but without {@link #endOfEdges}. */
    public int firstEdge(int node) {
        return first[node];
    }

    public int endOfEdges(int node) {
        return first[node + 1];
    }

    public IntStream edgesFrom(int node) {
        return IntStream.range(first[node], first[node + 1]);
    }

    /** The node's first edge with this label, or a negative number. The node's edges must be in the order of their labels. */
    public int edgeOf(int node, int edgeLabel) {
        int edge = Arrays.binarySearch(label, first[node], first[node + 1], edgeLabel);
        while (edge > first[node] && label[edge - 1] == edgeLabel) {
            edge--;
        }
        return edge;
    }

    /** The length of {@link #walkTo}. */
    public int depth(int node) {
        return depth[node];
    }

    /** A shortest walk to the node. */
    public int[] walkTo(int node) {
        int[] walk = new int[depth[node]];
        for (int at = node; at != ROOT; at = from[arrival[at]]) {
            walk[depth[at] - 1] = arrival[at];
        }
        return walk;
    }

    /** The graph of only the first edges, which are those nearest to the root. Edges and nodes keep their numbers. */
    TourGraph firstEdges(int count) {
        int nodes = Arrays.stream(to, 0, count).max().orElse(ROOT) + 1;
        return new TourGraph(
                nodes, Arrays.copyOf(from, count), Arrays.copyOf(to, count), Arrays.copyOf(label, count), data);
    }
}
