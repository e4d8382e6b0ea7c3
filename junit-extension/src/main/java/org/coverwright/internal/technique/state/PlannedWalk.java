package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.event.TriedStep;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.util.StableHash;
import org.jspecify.annotations.Nullable;

/** A planned walk: a start, transitions, and perhaps at the end one event that must cause no transition. */
public final class PlannedWalk {
    private static final int LABEL_LENGTH = 100;

    private final StateModel model;
    private final int start;
    private final int[] transitions;
    // Empty where the events are only names.
    private final List<EventData> data;
    private final @Nullable RefusedEvent refusal;
    private final boolean earnsValidItems;
    private volatile @Nullable List<List<StepMark>> marks;

    /** An event that must cause no transition, and what the test must make true for that, if anything. */
    public record RefusedEvent(String event, String guard, EventData data) {}

    /**
     * One step of the walk, with the variables before and after it.
     *
     * @param transition for an invalid event, one that stays in its state and does nothing
     */
    public record WalkMove(
            StateTransition transition,
            EventData data,
            boolean valid,
            Object before,
            Object after,
            String description) {}

    private PlannedWalk(
            StateModel model,
            int start,
            int[] transitions,
            List<EventData> data,
            @Nullable RefusedEvent refusal,
            boolean earnsValidItems) {
        this.model = model;
        this.start = start;
        this.transitions = transitions;
        this.data = data;
        this.refusal = refusal;
        this.earnsValidItems = earnsValidItems;
    }

    public static PlannedWalk of(StateModel model, int start, int[] transitions) {
        return of(model, start, transitions, List.of());
    }

    static PlannedWalk of(StateModel model, int start, int[] transitions, List<EventData> data) {
        return new PlannedWalk(
                model, start, transitions.clone(), model.hasData() ? List.copyOf(data) : List.of(), null, true);
    }

    static PlannedWalk along(StateModel model, TourGraph graph, int[] walk) {
        int[] transitions = new int[walk.length - 1];
        var data = new ArrayList<EventData>();
        for (int step = 0; step < transitions.length; step++) {
            transitions[step] = graph.label(walk[step + 1]);
            if (model.hasData()) {
                data.add(graph.data(walk[step + 1]));
            }
        }
        return of(model, graph.label(walk[0]), transitions, data);
    }

    /** The walk of a case that has one. */
    public static PlannedWalk in(Case testCase) {
        return (PlannedWalk) requireNonNull(testCase.inputs().get(0).value().sample());
    }

    /** This walk with an invalid event added. Its valid steps only lead up to that event, and earn no coverage. */
    PlannedWalk endingIn(RefusedEvent invalid) {
        return new PlannedWalk(model, start, transitions, data, invalid, false);
    }

    /** This walk as the replacement of a valid walk that it begins with, so that its valid steps earn coverage. */
    PlannedWalk earningValidItems() {
        return new PlannedWalk(model, start, transitions, data, refusal, true);
    }

    public StateModel model() {
        return model;
    }

    public int start() {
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

    /** The data of a step, valid or not. */
    public EventData data(int step) {
        if (step == transitions.length && refusal != null) {
            return refusal.data();
        }
        return data.isEmpty() ? EventData.NONE : data.get(step);
    }

    public boolean isValid() {
        return refusal == null;
    }

    /** The marks of each step. They are found once, since every criterion asks for them several times. */
    List<List<StepMark>> marks(Function<TriedStep, List<StepMark>> finder) {
        List<List<StepMark>> found = marks;
        if (found == null) {
            found = moves().stream()
                    .map(move -> finder.apply(
                            new TriedStep(move.transition().from(), move.before(), move.data(), !move.valid())))
                    .toList();
            marks = found;
        }
        return found;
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
        order = order != 0 ? order : compareSteps(first, second);
        order = order != 0 ? order : Integer.compare(first.validSteps(), second.validSteps());
        return order != 0 ? order : Integer.compare(first.size(), second.size());
    }

    /** Compares as many valid steps as both walks have. */
    private static int compareSteps(PlannedWalk first, PlannedWalk second) {
        int order = 0;
        for (int step = 0; order == 0 && step < Math.min(first.validSteps(), second.validSteps()); step++) {
            order = Integer.compare(first.transitions[step], second.transitions[step]);
            order = order != 0 || first.data.isEmpty()
                    ? order
                    : first.data(step).key().compareTo(second.data(step).key());
        }
        return order;
    }

    /** A walk that ends with an invalid event is the beginning of none but its equal. */
    boolean isBeginningOf(PlannedWalk other) {
        return start == other.start
                && validSteps() <= other.validSteps()
                && compareSteps(this, other) == 0
                && (refusal == null || (size() == other.size() && key().equals(other.key())));
    }

    public List<WalkMove> moves() {
        var moves = new ArrayList<WalkMove>();
        Object variables = model.starts().get(start).variables();
        for (int index : transitions) {
            EventData sent = data(moves.size());
            Object after = fire(index, variables, sent);
            String description =
                    sent.values().isEmpty() ? model.describe(index) : model.describe(index) + " with " + sent.listing();
            moves.add(new WalkMove(model.transition(index), sent, true, variables, after, description));
            variables = after;
        }
        if (refusal != null) {
            int state = stateAfter(transitions.length);
            var guard =
                    new TransitionGuard(refusal.guard(), false, !refusal.guard().isEmpty(), "");
            var stay = new StateTransition(
                    state, refusal.event(), guard, state, "", "", List.of(), List.of(), 0, TransitionEffect.NONE);
            moves.add(new WalkMove(
                    stay,
                    refusal.data(),
                    false,
                    variables,
                    variables,
                    "~" + stay.trigger() + refusal.data().label() + " in " + model.nameOf(state)));
        }
        return moves;
    }

    private Object fire(int transition, Object variables, EventData sent) {
        try {
            Object after = model.transition(transition).effect().apply(variables, sent);
            if (after != null) {
                return after;
            }
        } catch (TransitionEffect.VariableOverflow overflow) {
            throw model.place()
                    .then(model.describe(transition))
                    .error(requireNonNull(overflow.getMessage()), "Bound it with a constraint.", overflow);
        }
        throw model.place()
                .then(model.describe(transition))
                .error(
                        "the guard held when the walk was planned, and does not hold now",
                        "Make the variables immutable, and let guards and updates depend on nothing else.");
    }

    /** The walk's identity, which does not depend on the order in which the model lists its transitions. */
    public String key() {
        var parts = new ArrayList<String>();
        parts.add(model.nameOf(startState()) + " "
                + model.variableStore().describe(model.starts().get(start).variables()));
        for (int step = 0; step < transitions.length; step++) {
            parts.add(
                    data.isEmpty()
                            ? model.describe(transitions[step])
                            : model.describe(transitions[step]) + data(step).key());
        }
        parts.add(refusal == null ? "" : refusal.event() + refusal.data().key());
        return StableHash.of(parts);
    }

    /** The walk's name, such as {@code card, wrong PIN x2, right PIN -> Ready}. A long name loses its middle. */
    public String label() {
        var words = new ArrayList<String>();
        for (int i = 0, run = 1; i < transitions.length; i++, run++) {
            String word = word(i);
            if (i + 1 == transitions.length || !word.equals(word(i + 1))) {
                words.add(run == 1 ? word : word + " x" + run);
                run = 0;
            }
        }
        String end = model.nameOf(stateAfter(transitions.length));
        String opening = model.starts().size() > 1 ? model.nameOf(startState()) + ": " : "";
        if (refusal != null) {
            words.add("~" + refusal.event() + refusal.data().label());
            return fit(opening, words, " in " + end);
        }
        return words.isEmpty() ? end : fit(opening, words, " -> " + end);
    }

    private String word(int step) {
        int index = transitions[step];
        StateTransition transition = model.transition(index);
        String sent = transition.event() + data(step).label();
        if (transition.guard().labelled()) {
            return (sent + " [" + transition.guard().text() + "]").strip();
        }
        boolean ambiguous = model.sharesEvent(index) && !transition.guard().computed();
        return ambiguous || sent.isEmpty() ? sent + ">" + model.nameOf(transition.to()) : sent;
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
