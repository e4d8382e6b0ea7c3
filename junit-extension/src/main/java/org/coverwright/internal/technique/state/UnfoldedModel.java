package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.StepMark;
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
 *
 * <p>Where events carry data, a {@link DataExploration} has found the situations, and this graph only numbers them. A
 * node may then have several edges for one transition, each with its data.
 */
final class UnfoldedModel {
    static final String TOO_MANY_CONFIGURATIONS = "the regions and histories have more combinations than were explored";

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

    private final @Nullable DataExploration explored;
    private final Map<SituationKey, Integer> nodes = new HashMap<>();
    private final Map<Integer, List<StepMark>> marks = new HashMap<>();

    /** @param everyVariable whether variables that no guard depends on also tell situations apart */
    UnfoldedModel(StateModel model, boolean everyVariable, int limit) {
        this(model, everyVariable, limit, null);
        nodes.clear();
    }

    UnfoldedModel(DataExploration explored) {
        this(explored.data().model(), true, Integer.MAX_VALUE, explored);
        cutShortBy = cutShortBy.isEmpty() ? explored.cutShortBy() : cutShortBy;
    }

    private UnfoldedModel(StateModel model, boolean everyVariable, int limit, @Nullable DataExploration explored) {
        this.explored = explored;
        this.model = model;
        this.everyVariable = everyVariable;
        this.limit = limit;
        var edges = new GraphBuilder();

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
            edges.add(TourGraph.ROOT, nodeOf(start.state(), start.variables()), i);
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
            if (!model.drawn().isExplored(states.get(node))) {
                unfinished.set(node);
                cutShortBy = TOO_MANY_CONFIGURATIONS;
            } else if (explored == null) {
                expand(node, edges);
            } else {
                copySteps(node, explored.graph(), edges);
            }
        }
        this.graph = edges.build();
    }

    private int nodeOf(int state, Object values) {
        return nodes.computeIfAbsent(
                new SituationKey(
                        state, everyVariable ? values : model.variableStore().decisive(values)),
                key -> {
                    states.add(state);
                    variables.add(values);
                    return states.size() - 1;
                });
    }

    private void expand(int node, GraphBuilder edges) {
        StepResult result =
                StepResult.among(model, model.leaving(states.get(node)), variables.get(node), EventData.NONE);
        if (!result.overflow().isEmpty()) {
            unfinished.set(node);
            cutShortBy = result.overflow();
        }
        for (StepResult.TransitionFiring firing : result.firings()) {
            edges.add(node, nodeOf(model.transition(firing.transition()).to(), firing.after()), firing.transition());
        }
        if (!result.withheld().isEmpty()) {
            withheld.put(node, result.withheld());
        }
    }

    private void copySteps(int node, SituationGraph source, GraphBuilder edges) {
        SituationGraph.SituationNode from = exploredAt(node);
        for (SituationGraph.DataStep step : source.stepsFrom(from)) {
            if (!step.marks().isEmpty()) {
                marks.put(edges.edges(), step.marks());
            }
            edges.add(node, nodeOf(step.to().state, step.to().variables), step.transition(), step.data());
        }
        if (!from.withheld.isEmpty()) {
            withheld.put(node, from.withheld);
        }
    }

    /** What is known of the situations, where events carry data. */
    @Nullable
    DataExploration explored() {
        return explored;
    }

    SituationGraph.SituationNode exploredAt(int node) {
        return requireNonNull(requireNonNull(explored).graph().nodeAt(states.get(node), variables.get(node)));
    }

    /** The node of a situation with data, or -1 if the graph lacks it. */
    int nodeAt(int state, Object values) {
        return nodes.getOrDefault(new SituationKey(state, values), -1);
    }

    List<StepMark> marksOn(int edge) {
        return marks.getOrDefault(edge, List.of());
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
        return !unfinished.get(node)
                && (explored == null
                        || explored.graph().isWhole()
                        || model.leaving(stateAt(node)).isEmpty());
    }

    /** The events that the model accepts at the node, but that walks avoid because the result breaks a constraint. */
    Set<String> withheldAt(int node) {
        return withheld.getOrDefault(node, Set.of());
    }

    /** The words that end a cause of infeasibility if constraints have kept out any edge; otherwise empty. */
    String proviso() {
        boolean unseen = explored != null
                && !explored.graph().isWhole()
                && !model.variableStore().conditions().isEmpty();
        return withheld.isEmpty() && !unseen ? "" : ", within the constraints";
    }

    /** Whether all that the walks are to cover and that the graph lacks is impossible. */
    boolean isComplete() {
        return unfinished.isEmpty() && (explored == null || explored.complete());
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
        return model.describe(stateAt(node), variablesAt(node));
    }
}
