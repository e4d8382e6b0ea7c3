package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.technique.state.tour.TourGraph.GraphBuilder;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The graph of the situations that a state model can be in. A situation is a state together with values of the
 * variables, so a path in this graph is a walk whose guards all hold. It is used in these steps:
 *
 * <ol>
 *   <li>The constructor fires every transition in every situation, breadth first from the starts, up to a limit.
 *   <li>If {@link #hitLimit} and the result leaves a question open, {@link WalkDesigner} unfolds the model again with a
 *       higher limit.
 *   <li>{@link StateReachability} reads off which states and transitions were reached. One that was not is proved
 *       infeasible if {@link #isComplete}, or if no arrows lead to it at all. Otherwise it is undecided.
 *   <li>Each {@link CoverageTarget} plans paths in the {@link #graph}, and {@link PlannedWalk#along} makes them walks.
 * </ol>
 *
 * <p>The graph's root is no situation: its edges lead to the starts, and are labelled with their numbers. Every other
 * edge is labelled with the number of its transition.
 */
final class UnfoldedModel {
    private static final int EDGES_PER_SITUATION = 4;

    private final StateModel model;
    private final boolean everyVariable;
    private final int limit;
    private final IntList states = new IntList();
    private final List<Object> variables = new ArrayList<>();
    private final BitSet unfinished = new BitSet();
    private final Map<Integer, Set<String>> withheld = new HashMap<>();
    private final TourGraph graph;
    private String cutShortBy = "";

    private record Situation(int state, Object variables) {
        // A list's default hash code is the same for too many lists of small numbers.
        @Override
        public int hashCode() {
            int hash = state;
            for (Object part : variables instanceof List<?> parts ? parts : List.of(variables)) {
                hash = Integer.rotateLeft(hash * 0x9E3779B1, Short.SIZE) + Objects.hashCode(part);
            }
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Situation situation
                    && state == situation.state
                    && variables.equals(situation.variables);
        }
    }

    /** @param everyVariable whether variables that no guard depends on also tell situations apart */
    UnfoldedModel(StateModel model, boolean everyVariable, int limit) {
        this.model = model;
        this.everyVariable = everyVariable;
        this.limit = limit;
        var edges = new GraphBuilder();
        var nodes = new HashMap<Situation, Integer>();
        states.add(-1);
        variables.add(List.of());
        for (int i = 0; i < model.starts().size(); i++) {
            StateModel.ModelStart start = model.starts().get(i);
            if (!model.variableStore().allows(start.variables())) {
                throw model.place()
                        .error(
                                "the start breaks a constraint, with "
                                        + model.variableStore().describe(start.variables()),
                                "Loosen the constraint, or change the first values.");
            }
            edges.add(TourGraph.ROOT, nodeOf(start.state(), start.variables(), nodes), i);
        }
        long mostEdges =
                (long) EDGES_PER_SITUATION * limit + model.transitions().size();
        for (int node = 1; node < states.size(); node++) {
            if (states.size() - 1 > limit || edges.edges() > mostEdges) {
                unfinished.set(node, states.size());
                cutShortBy = "the states and variables have more combinations than the "
                        + DisplayText.count(Math.min(limit, states.size() - 1)) + " that were explored";
                break;
            }
            if (model.drawn().isExplored(states.get(node))) {
                expand(node, nodes, edges);
            } else {
                unfinished.set(node);
                cutShortBy = "the regions and histories have more combinations than were explored";
            }
        }
        this.graph = edges.build();
    }

    private int nodeOf(int state, Object values, Map<Situation, Integer> nodes) {
        return nodes.computeIfAbsent(
                new Situation(
                        state, everyVariable ? values : model.variableStore().decisive(values)),
                key -> {
                    states.add(state);
                    variables.add(values);
                    return states.size() - 1;
                });
    }

    private void expand(int node, Map<Situation, Integer> nodes, GraphBuilder edges) {
        List<Integer> leaving = model.leaving(states.get(node));
        var results = new ArrayList<@Nullable Object>(leaving.size());
        var takenAt = new HashMap<String, Integer>();
        for (int index : leaving) {
            StateTransition transition = model.transition(index);
            Object result = null;
            boolean taken = true;
            try {
                result = transition.effect().apply(variables.get(node));
                taken = result != null;
            } catch (TransitionEffect.VariableOverflow overflow) {
                unfinished.set(node);
                cutShortBy = requireNonNull(overflow.getMessage());
            }
            results.add(result);
            if (taken
                    && model.sharesEvent(index)
                    && transition.guard().refusable().isEmpty()) {
                takenAt.merge(transition.event(), transition.priority(), Math::max);
            }
        }
        for (int i = 0; i < leaving.size(); i++) {
            StateTransition transition = model.transition(leaving.get(i));
            Object result = results.get(i);
            if (result == null || transition.priority() < takenAt.getOrDefault(transition.event(), 0)) {
                continue;
            }
            if (model.variableStore().allows(result)) {
                edges.add(node, nodeOf(transition.to(), result, nodes), leaving.get(i));
            } else {
                withheld.computeIfAbsent(node, key -> new HashSet<>()).add(transition.event());
            }
        }
    }

    StateModel model() {
        return model;
    }

    TourGraph graph() {
        return graph;
    }

    int stateAt(int node) {
        return states.get(node);
    }

    Object variablesAt(int node) {
        return variables.get(node);
    }

    /** The edge's transition, or {@link CoverageTask#NOTHING} for a start. */
    int transitionOn(int edge) {
        return graph.from(edge) == TourGraph.ROOT ? CoverageTask.NOTHING : graph.label(edge);
    }

    /** The drawn transitions that the edge takes. */
    int[] drawnTransitionsOn(int edge) {
        return graph.from(edge) == TourGraph.ROOT
                ? model.drawn().transitionsBefore(graph.label(edge))
                : model.drawn().transitionsOf(transitionOn(edge));
    }

    /** Whether every edge that leaves the node is known. */
    boolean isFinished(int node) {
        return !unfinished.get(node);
    }

    /** The events that the model accepts at the node, but that walks avoid because the result breaks a constraint. */
    Set<String> withheldAt(int node) {
        return withheld.getOrDefault(node, Set.of());
    }

    /** The words that end a cause of infeasibility if constraints have kept out any edge; otherwise empty. */
    String proviso() {
        return withheld.isEmpty() ? "" : ", within the constraints";
    }

    boolean isComplete() {
        return unfinished.isEmpty();
    }

    /** Whether unfolding stopped at the limit, so that a higher limit would show more. */
    boolean hitLimit() {
        return !isComplete() && (states.size() - 1 > limit || graph.edges() > (long) EDGES_PER_SITUATION * limit);
    }

    /** Why the unfolded model is not complete, for a message. */
    String cutShortBy() {
        return cutShortBy;
    }

    /** A situation's text, such as {@code Pin with tries=2}. */
    String describe(int node) {
        String values = model.variableStore().describe(variablesAt(node));
        return model.nameOf(stateAt(node)) + (values.isEmpty() ? "" : " with " + values);
    }
}
