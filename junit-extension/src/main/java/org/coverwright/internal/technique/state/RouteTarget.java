package org.coverwright.internal.technique.state;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.technique.state.tour.TourPlanner;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;

/** Every route from a start, up to some number of steps. A route that a guard stops is infeasible, and not extended. */
final class RouteTarget implements CoverageTarget.ValidStepTarget {
    private final StateReachability reach;
    private final StateModel model;
    // The routes form a tree, numbered breadth first, which begins with a route of no steps for each start.
    private final IntList parent = new IntList();
    private final IntList last = new IntList();
    // The edges by which a route can end, one for each situation. Only data makes that more than one.
    private final List<int[]> arrivals = new ArrayList<>();
    private final IntList length = new IntList();
    private final Map<List<Integer>, Integer> extensions = new HashMap<>();
    private final BitSet reached = new BitSet();
    private final BitSet extended = new BitSet();

    RouteTarget(StateReachability reach, int longest, DesignOptions options) {
        this.reach = reach;
        this.model = reach.model();
        UnfoldedModel unfolded = reach.unfolded();
        for (int start = 0; start < model.starts().size(); start++) {
            add(-1, start, new int[] {unfolded.graph().edgeOf(TourGraph.ROOT, start)});
        }
        long ends = parent.size();
        for (int route = 0; route < parent.size() && length.get(route) < longest; route++) {
            if (!reached.get(route)) {
                continue;
            }
            if (!model.drawn().isExplored(unfolded.stateAt(situationOf(route)))) {
                throw model.place()
                        .error("the regions make too many routes of " + longest + " steps", "Lower routesUpTo.");
            }
            for (int transition : model.leaving(unfolded.stateAt(situationOf(route)))) {
                extensions.put(List.of(route, transition), parent.size());
                add(route, transition, edgesAfter(route, transition));
                if (reached.get(parent.size() - 1)) {
                    ends += extended.get(route) ? 1 : 0;
                    extended.set(route);
                }
            }
            options.requireCasesWithinLimit(
                    BigInteger.valueOf(ends),
                    model.place(),
                    "each route of " + DisplayText.count(length.get(route) + 1, "step") + " is a walk",
                    "Lower routesUpTo");
            TourPlanner.requireWithinLimit(parent.size());
        }
    }

    private int situationOf(int route) {
        return reach.unfolded().graph().to(arrivals.get(route)[0]);
    }

    private int[] edgesAfter(int route, int transition) {
        TourGraph graph = reach.unfolded().graph();
        var targets = new HashSet<Integer>();
        var edges = new IntList();
        for (int arrival : arrivals.get(route)) {
            int node = graph.to(arrival);
            for (int edge = graph.edgeOf(node, transition);
                    edge >= 0 && edge < graph.endOfEdges(node) && graph.label(edge) == transition;
                    edge++) {
                if (targets.add(graph.to(edge))) {
                    edges.add(edge);
                }
            }
        }
        return edges.toArray();
    }

    private void add(int before, int label, int[] edges) {
        reached.set(parent.size(), edges.length > 0);
        parent.add(before);
        last.add(label);
        arrivals.add(edges);
        length.add(before < 0 ? 0 : length.get(before) + 1);
    }

    private PlannedWalk walkOf(int route) {
        TourGraph graph = reach.unfolded().graph();
        int[] edges = new int[length.get(route) + 1];
        edges[length.get(route)] = arrivals.get(route)[0];
        for (int at = parent.get(route); at >= 0; at = parent.get(at)) {
            int node = graph.from(edges[length.get(at) + 1]);
            edges[length.get(at)] = Arrays.stream(arrivals.get(at))
                    .filter(edge -> graph.to(edge) == node)
                    .findFirst()
                    .orElseThrow();
        }
        return PlannedWalk.along(model, graph, edges);
    }

    @Override
    public String kind() {
        return "routes";
    }

    @Override
    public int candidates() {
        return parent.size();
    }

    @Override
    public boolean isItem(int route) {
        return length.get(route) > 0;
    }

    @Override
    public String describe(int route) {
        int[] transitions = new int[length.get(route)];
        for (int at = route; parent.get(at) >= 0; at = parent.get(at)) {
            transitions[length.get(at) - 1] = last.get(at);
        }
        return model.describe(transitions);
    }

    @Override
    public BitSet reached() {
        return reached;
    }

    @Override
    public Optional<String> obstacle(int route) {
        return reach.unfolded().isComplete() || reach.unfolded().isFinished(situationOf(parent.get(route)))
                ? Optional.of(reach.whyBlocked(model, model.transition(last.get(route)), "after the steps before it"))
                : Optional.empty();
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer routes) {
        Integer route = walk.start();
        for (int step = 0; step < steps && route != null; step++) {
            route = extensions.get(List.of(route, walk.transition(step)));
            if (route != null) {
                routes.accept(route);
            }
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        int[] ends = wanted.stream().filter(route -> !extended.get(route)).toArray();
        TourPlanner.requireWithinLimit(
                Arrays.stream(ends).mapToLong(length::get).sum());
        return Arrays.stream(ends).mapToObj(this::walkOf).toList();
    }
}
