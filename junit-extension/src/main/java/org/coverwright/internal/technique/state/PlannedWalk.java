package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.util.StableHash;
import org.jspecify.annotations.Nullable;

/** A planned walk: a start, transitions, and perhaps at the end one event that must cause no transition. */
public final class PlannedWalk {
    private static final int LABEL_LENGTH = 100;

    private final StateModel model;
    private final int start;
    private final int[] transitions;
    private final @Nullable RefusedEvent refusal;
    private final boolean earnsValidItems;

    /** An event that must cause no transition, and what the test must make true for that, if anything. */
    record RefusedEvent(String event, String guard) {}

    /**
     * One step of the walk, with the variables before and after it.
     *
     * @param transition for an invalid event, one that stays in its state and does nothing
     */
    public record WalkMove(
            StateTransition transition, boolean valid, Object before, Object after, String description) {}

    private PlannedWalk(
            StateModel model, int start, int[] transitions, @Nullable RefusedEvent refusal, boolean earnsValidItems) {
        this.model = model;
        this.start = start;
        this.transitions = transitions;
        this.refusal = refusal;
        this.earnsValidItems = earnsValidItems;
    }

    public static PlannedWalk of(StateModel model, int start, int[] transitions) {
        return new PlannedWalk(model, start, transitions.clone(), null, true);
    }

    static PlannedWalk along(StateModel model, TourGraph graph, int[] walk) {
        return of(
                model,
                graph.label(walk[0]),
                Arrays.stream(walk).skip(1).map(graph::label).toArray());
    }

    /** This walk with an invalid event added. Its valid steps only lead up to that event, and earn no coverage. */
    PlannedWalk endingIn(RefusedEvent invalid) {
        return new PlannedWalk(model, start, transitions, invalid, false);
    }

    /** This walk as the replacement of a valid walk that it begins with, so that its valid steps earn coverage. */
    PlannedWalk earningValidItems() {
        return new PlannedWalk(model, start, transitions, refusal, true);
    }

    public StateModel model() {
        return model;
    }

    int start() {
        return start;
    }

    public int startState() {
        return model.starts().get(start).state();
    }

    /** The state after a number of valid steps. */
    int stateAfter(int steps) {
        return steps == 0
                ? startState()
                : model.transition(transitions[steps - 1]).to();
    }

    public int transition(int step) {
        return transitions[step];
    }

    int validSteps() {
        return transitions.length;
    }

    public int size() {
        return transitions.length + (refusal == null ? 0 : 1);
    }

    @Nullable
    RefusedEvent refusal() {
        return refusal;
    }

    boolean earnsValidItems() {
        return earnsValidItems;
    }

    /** An order in which a walk comes just before those that begin with it. */
    static int compare(PlannedWalk first, PlannedWalk second) {
        int order = Integer.compare(first.start, second.start);
        order = order != 0 ? order : Arrays.compare(first.transitions, second.transitions);
        return order != 0 ? order : Integer.compare(first.size(), second.size());
    }

    boolean isBeginningOf(PlannedWalk other) {
        int length = transitions.length;
        return refusal == null
                && start == other.start
                && length <= other.transitions.length
                && Arrays.equals(transitions, 0, length, other.transitions, 0, length);
    }

    public List<WalkMove> moves() {
        var moves = new ArrayList<WalkMove>();
        Object variables = model.starts().get(start).variables();
        for (int index : transitions) {
            Object after = fire(index, variables);
            moves.add(new WalkMove(model.transition(index), true, variables, after, model.describe(index)));
            variables = after;
        }
        if (refusal != null) {
            int state = stateAfter(transitions.length);
            var guard =
                    new TransitionGuard(refusal.guard(), false, !refusal.guard().isEmpty(), "");
            var stay = new StateTransition(
                    state, refusal.event(), guard, state, "", "", List.of(), List.of(), 0, TransitionEffect.NONE);
            moves.add(new WalkMove(
                    stay, false, variables, variables, "~" + stay.trigger() + " in " + model.nameOf(state)));
        }
        return moves;
    }

    private Object fire(int transition, Object variables) {
        ModelLocation place = model.place().then(model.describe(transition));
        try {
            Object after = model.transition(transition).effect().apply(variables);
            if (after != null) {
                return after;
            }
        } catch (TransitionEffect.VariableOverflow overflow) {
            throw place.error(requireNonNull(overflow.getMessage()), "Bound it with a constraint.", overflow);
        }
        throw place.error(
                "the guard held when the walk was planned, and does not hold now",
                "Make the variables immutable, and let guards and updates depend on nothing else.");
    }

    /** The walk's identity, which does not depend on the order in which the model lists its transitions. */
    String key() {
        var parts = new ArrayList<String>();
        parts.add(model.nameOf(startState()) + " "
                + model.variableStore().describe(model.starts().get(start).variables()));
        Arrays.stream(transitions).mapToObj(model::describe).forEach(parts::add);
        parts.add(refusal == null ? "" : refusal.event());
        return StableHash.of(parts);
    }

    /** The walk's name, such as {@code card, wrong PIN x2, right PIN -> Ready}. A long name loses its middle. */
    public String label() {
        var words = new ArrayList<String>();
        for (int i = 0, run = 1; i < transitions.length; i++, run++) {
            String word = word(transitions[i]);
            if (i + 1 == transitions.length || !word.equals(word(transitions[i + 1]))) {
                words.add(run == 1 ? word : word + " x" + run);
                run = 0;
            }
        }
        String end = model.nameOf(stateAfter(transitions.length));
        String opening = model.starts().size() > 1 ? model.nameOf(startState()) + ": " : "";
        if (refusal != null) {
            words.add("~" + refusal.event());
            return fit(opening, words, " in " + end);
        }
        return words.isEmpty() ? end : fit(opening, words, " -> " + end);
    }

    private String word(int index) {
        StateTransition transition = model.transition(index);
        if (transition.guard().labelled()) {
            return transition.trigger();
        }
        boolean ambiguous = model.sharesEvent(index) && !transition.guard().computed();
        return ambiguous || transition.event().isEmpty()
                ? transition.event() + ">" + model.nameOf(transition.to())
                : transition.event();
    }

    private static String fit(String opening, List<String> words, String ending) {
        String whole = opening + String.join(", ", words) + ending;
        if (whole.length() <= LABEL_LENGTH || words.size() <= 2) {
            return whole;
        }
        String head = opening + words.get(0) + ", ..., ";
        String tail = words.get(words.size() - 1) + ending;
        for (int i = words.size() - 2; head.length() + words.get(i).length() + 2 + tail.length() <= LABEL_LENGTH; i--) {
            tail = words.get(i) + ", " + tail;
        }
        return head + tail;
    }
}
