package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.state.tour.TourGraph;

/** Which states and transitions an {@link UnfoldedModel} reached, and why it did not reach the others. */
final class StateReachability {
    private final UnfoldedModel unfolded;
    private final StateModel model;
    private final BitSet states = new BitSet();
    private final BitSet transitions = new BitSet();

    StateReachability(UnfoldedModel unfolded) {
        this.unfolded = unfolded;
        this.model = unfolded.model();
        TourGraph graph = unfolded.graph();
        IntStream.range(1, graph.nodes()).map(unfolded::stateAt).forEach(states::set);
        IntStream.range(graph.endOfEdges(TourGraph.ROOT), graph.edges())
                .map(graph::label)
                .forEach(transitions::set);
    }

    UnfoldedModel unfolded() {
        return unfolded;
    }

    StateModel model() {
        return model;
    }

    BitSet states() {
        return (BitSet) states.clone();
    }

    BitSet transitions() {
        return (BitSet) transitions.clone();
    }

    /** Why no walk reaches a state; empty if the state was reached, or if further unfolding might reach it. */
    Optional<String> obstacleToState(int state) {
        if (!model.isLinked(state)) {
            return Optional.of("no arrows lead from the start to " + model.nameOf(state));
        }
        return states.get(state) || !unfolded.isComplete()
                ? Optional.empty()
                : Optional.of("guards close every way to " + model.nameOf(state) + unfolded.proviso());
    }

    /** Why a transition never fires; empty if it fired, or if it might after further unfolding. */
    Optional<String> obstacleToTransition(int index) {
        StateTransition transition = model.transition(index);
        if (transitions.get(index)) {
            return Optional.empty();
        }
        return obstacleToState(transition.from())
                .or(() -> unfolded.isComplete()
                        ? Optional.of(whyBlocked(transition, "in " + model.nameOf(transition.from())))
                        : Optional.empty());
    }

    /** Why a transition does not fire in its state. */
    String whyBlocked(StateTransition transition, String where) {
        boolean outranked = model.leaving(transition.from()).stream()
                .map(model.transitions()::get)
                .anyMatch(
                        other -> other.event().equals(transition.event()) && other.priority() > transition.priority());
        var causes = new StringJoiner(", or ");
        if (outranked) {
            causes.add("an inner transition takes " + transition.event());
        }
        if (transition.guard().computed()) {
            causes.add("[" + transition.guard().text() + "] never holds");
        }
        if (!unfolded.proviso().isEmpty()) {
            causes.add("it would break a constraint");
        }
        return causes + " " + where;
    }
}
