package org.coverwright.internal.technique.state;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.state.tour.TourGraph;

/** Which drawn states and transitions an {@link UnfoldedModel} reached, and why it did not reach the others. */
final class StateReachability {
    private final UnfoldedModel unfolded;
    private final StateModel model;
    private final StateModel outline;
    private final BitSet states = new BitSet();
    private final BitSet transitions = new BitSet();

    StateReachability(UnfoldedModel unfolded) {
        this.unfolded = unfolded;
        this.model = unfolded.model();
        this.outline = model.outline();
        TourGraph graph = unfolded.graph();
        var flatStates = new BitSet();
        IntStream.range(1, graph.nodes()).map(unfolded::stateAt).forEach(flatStates::set);
        flatStates.stream()
                .flatMap(state -> Arrays.stream(model.drawn().statesOf(state)))
                .forEach(states::set);
        for (int edge = 0; edge < graph.edges(); edge++) {
            for (int transition : unfolded.drawnTransitionsOn(edge)) {
                transitions.set(transition);
            }
        }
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
        if (!model.drawn().isState(state)) {
            return Optional.empty();
        } else if (!model.drawn().isLinked(state)) {
            return Optional.of("no arrows lead from the start to " + outline.nameOf(state));
        }
        return states.get(state) || !unfolded.isComplete()
                ? Optional.empty()
                : Optional.of("guards close every way to " + outline.nameOf(state) + unfolded.proviso());
    }

    /** Why a transition never fires; empty if it fired, or if it might after further unfolding. */
    Optional<String> obstacleToTransition(int index) {
        StateTransition transition = outline.transition(index);
        if (transitions.get(index)) {
            return Optional.empty();
        }
        return obstacleToState(transition.from())
                .or(() -> unfolded.isComplete()
                        ? Optional.of(whyBlocked(outline, transition, "in " + outline.nameOf(transition.from())))
                        : Optional.empty());
    }

    /** Why a transition does not fire in its state. Its owner is the flat model or the outline. */
    String whyBlocked(StateModel owner, StateTransition transition, String where) {
        boolean outranked = owner.leaving(transition.from()).stream()
                .map(owner::transition)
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
        if (!owner.equals(model)) {
            causes.add("the other regions never let it fire");
        }
        return causes + " " + where;
    }
}
