package org.coverwright.internal.technique.state.tour;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.WorkBudget;

/**
 * Minimum-cost flow over arcs without capacities, by the primal-dual method: each round prices the nodes with Dijkstra's
 * algorithm and then fills all cheapest paths at once, as Dinic's does. With unit costs there are few rounds.
 */
final class MinCostFlow {
    private static final long FAR = Long.MAX_VALUE / 4;

    private final int[] supply;
    private final long[] price;
    private final int[] firstArc;
    // Arc 2i is the i-th arc that was added, and arc 2i + 1 is its reverse.
    private final int[] head;
    private final int[] nextArc;
    private final long[] cost;
    private final int[] flow;
    private int arcs;

    private record NodeDistance(long distance, int node) {}

    /** @param supply for each node, what it must send, or as a negative number what it must get */
    MinCostFlow(int[] supply, int mostArcs) {
        this.supply = supply.clone();
        this.price = new long[supply.length];
        this.firstArc = IntList.filled(supply.length, -1);
        this.head = new int[2 * mostArcs];
        this.nextArc = new int[2 * mostArcs];
        this.cost = new long[mostArcs];
        this.flow = new int[mostArcs];
    }

    /** Adds an arc, and returns its number, counted from 0. */
    int add(int from, int to, long unitCost) {
        cost[arcs] = unitCost;
        link(2 * arcs, from, to);
        link(2 * arcs + 1, to, from);
        return arcs++;
    }

    private void link(int arc, int from, int to) {
        head[arc] = to;
        nextArc[arc] = firstArc[from];
        firstArc[from] = arc;
    }

    int flowOn(int arc) {
        return flow[arc];
    }

    /**
     * Finds the flow. Every supply must be able to reach every demand. Each pass over the arcs is charged to the
     * budget.
     */
    void solve(WorkBudget budget) {
        while (Arrays.stream(supply).anyMatch(amount -> amount > 0)) {
            reprice();
            do {
                budget.spend(arcs);
            } while (fillCheapestPaths());
        }
    }

    private boolean isOpen(int arc) {
        return arc % 2 == 0 || flow[arc / 2] > 0;
    }

    private long reducedCost(int arc) {
        return (arc % 2 == 0 ? cost[arc / 2] : -cost[arc / 2]) + price[head[arc ^ 1]] - price[head[arc]];
    }

    // Demands at every distance are served in one round, which keeps a long chain of states from costing a round each.
    private void reprice() {
        long[] distance = new long[supply.length];
        var open = new PriorityQueue<NodeDistance>(Comparator.comparingLong(NodeDistance::distance));
        for (int node = 0; node < supply.length; node++) {
            distance[node] = supply[node] > 0 ? 0 : FAR;
            if (supply[node] > 0) {
                open.add(new NodeDistance(0, node));
            }
        }
        long farthest = 0;
        while (!open.isEmpty()) {
            NodeDistance nearest = open.remove();
            if (nearest.distance() > distance[nearest.node()]) {
                continue;
            }
            farthest = nearest.distance();
            for (int arc = firstArc[nearest.node()]; arc >= 0; arc = nextArc[arc]) {
                if (isOpen(arc) && farthest + reducedCost(arc) < distance[head[arc]]) {
                    distance[head[arc]] = farthest + reducedCost(arc);
                    open.add(new NodeDistance(distance[head[arc]], head[arc]));
                }
            }
        }
        for (int node = 0; node < supply.length; node++) {
            price[node] += Math.min(distance[node], farthest);
        }
    }

    private boolean fillCheapestPaths() {
        int[] level = levels();
        int[] untried = firstArc.clone();
        boolean sent = false;
        for (int node = 0; node < supply.length; node++) {
            while (supply[node] > 0 && send(node, level, untried)) {
                sent = true;
            }
        }
        return sent;
    }

    private int[] levels() {
        int[] level = IntList.filled(supply.length, -1);
        var queue = new IntList();
        for (int node = 0; node < supply.length; node++) {
            if (supply[node] > 0) {
                level[node] = 0;
                queue.add(node);
            }
        }
        for (int i = 0; i < queue.size(); i++) {
            for (int arc = firstArc[queue.get(i)]; arc >= 0; arc = nextArc[arc]) {
                if (level[head[arc]] < 0 && isOpen(arc) && reducedCost(arc) == 0) {
                    level[head[arc]] = level[queue.get(i)] + 1;
                    queue.add(head[arc]);
                }
            }
        }
        return level;
    }

    private boolean send(int source, int[] level, int[] untried) {
        var path = new IntList();
        int node = source;
        while (supply[node] >= 0) {
            int arc = untried[node];
            if (arc < 0 && node == source) {
                return false;
            } else if (arc < 0) {
                node = head[path.pop() ^ 1];
                untried[node] = nextArc[untried[node]];
            } else if (level[head[arc]] == level[node] + 1 && isOpen(arc) && reducedCost(arc) == 0) {
                path.add(arc);
                node = head[arc];
            } else {
                untried[node] = nextArc[arc];
            }
        }
        int amount = Math.min(supply[source], -supply[node]);
        for (int arc : path.toArray()) {
            amount = arc % 2 == 0 ? amount : Math.min(amount, flow[arc / 2]);
        }
        for (int arc : path.toArray()) {
            flow[arc / 2] += arc % 2 == 0 ? amount : -amount;
        }
        supply[source] -= amount;
        supply[node] += amount;
        return true;
    }
}
