package org.coverwright.internal.technique.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.event.EventSet;
import org.coverwright.internal.technique.state.event.EventType;
import org.jspecify.annotations.Nullable;

/** A flat state machine with variables. States and transitions are identified by their indexes in the lists. */
public final class StateModel {
    private final ModelLocation place;
    private final List<FlatState> states;
    private final List<ModelStart> starts;
    private final List<StateTransition> transitions;
    private final List<String> events;
    private final VariableStore variableStore;
    private final List<List<Integer>> leaving;
    private final BitSet sharingEvent = new BitSet();
    private final BitSet needingAction = new BitSet();
    private final BitSet linked = new BitSet();
    private final List<String> descriptions;
    private final DrawnModel drawn;
    private final EventSet eventSet;
    private final Function<StateModel, StateDrawing> drawing;

    /**
     * @param output what a Moore machine shows in this state, or empty
     * @param isFinal whether the model may end here, so that having no way out is no mistake
     * @param within the composite states around this state
     */
    public record FlatState(String name, String output, boolean isFinal, List<String> within) {}

    public record ModelStart(int state, Object variables) {}

    /**
     * @param moreEvents events that the test can send, besides those that transitions have
     * @param drawn null if the states and transitions are themselves what coverage counts
     * @param drawing makes this model's picture, if a report wants it
     */
    public StateModel(
            ModelLocation place,
            List<FlatState> states,
            List<ModelStart> starts,
            List<StateTransition> transitions,
            List<String> moreEvents,
            EventSet eventSet,
            VariableStore variableStore,
            @Nullable DrawnModel drawn,
            Function<StateModel, StateDrawing> drawing) {
        this.eventSet = eventSet;
        this.drawing = drawing;
        this.place = place;
        this.states = List.copyOf(states);
        this.starts = List.copyOf(starts);
        this.transitions = List.copyOf(transitions);
        this.variableStore = variableStore;
        this.events = Stream.concat(transitions.stream().map(StateTransition::event), moreEvents.stream())
                .filter(event -> !event.isEmpty())
                .distinct()
                .toList();
        this.leaving =
                states.stream().<List<Integer>>map(state -> new ArrayList<>()).toList();
        for (int i = 0; i < transitions.size(); i++) {
            leaving.get(transitions.get(i).from()).add(i);
        }
        markAlike(sharingEvent, each -> List.of(each.from(), each.event()));
        markAlike(needingAction, each -> List.of(each.from(), each.trigger(), each.to()));
        markLinked();
        this.descriptions = IntStream.range(0, transitions.size())
                .mapToObj(index -> describe(new int[] {index}))
                .toList();
        this.drawn = drawn == null ? new DrawnModel.AlreadyFlat(this) : drawn;
    }

    private void markAlike(BitSet marks, Function<StateTransition, Object> likeness) {
        var first = new HashMap<Object, Integer>();
        for (int i = 0; i < transitions.size(); i++) {
            Integer earlier = first.putIfAbsent(likeness.apply(transitions.get(i)), i);
            if (earlier != null) {
                marks.set(earlier);
                marks.set(i);
            }
        }
    }

    private void markLinked() {
        var open = new ArrayDeque<>(starts.stream().map(ModelStart::state).toList());
        while (!open.isEmpty()) {
            int state = open.pop();
            if (!linked.get(state)) {
                linked.set(state);
                leaving.get(state)
                        .forEach(each -> open.push(transitions.get(each).to()));
            }
        }
    }

    public StateDrawing drawing() {
        return drawing.apply(this);
    }

    public DrawnModel drawn() {
        return drawn;
    }

    /** The model whose states and transitions coverage counts: this one, unless it has regions or history. */
    public StateModel outline() {
        return drawn.outline();
    }

    public ModelLocation place() {
        return place;
    }

    public List<FlatState> states() {
        return states;
    }

    public String nameOf(int state) {
        return states.get(state).name();
    }

    public List<StateTransition> transitions() {
        return transitions;
    }

    public StateTransition transition(int number) {
        return transitions.get(number);
    }

    public VariableStore variableStore() {
        return variableStore;
    }

    EventSet eventSet() {
        return eventSet;
    }

    /** Whether the events are records, so that each step has data, even if that is empty. */
    public boolean hasData() {
        return !eventSet.types().isEmpty();
    }

    public EventType typeOf(String event) {
        return eventSet.typeOf(event);
    }

    /** The transitions that leave the state on this event. */
    public List<Integer> leaving(int state, String event) {
        var found = new ArrayList<Integer>(2);
        for (int index : leaving.get(state)) {
            if (transitions.get(index).event().equals(event)) {
                found.add(index);
            }
        }
        return found;
    }

    /** A situation's text, such as {@code Pin with tries=2}. */
    String describe(int state, Object variables) {
        String values = variableStore.describe(variables);
        return nameOf(state) + (values.isEmpty() ? "" : " with " + values);
    }

    public List<ModelStart> starts() {
        return starts;
    }

    public List<String> events() {
        return events;
    }

    public List<Integer> leaving(int state) {
        return Collections.unmodifiableList(leaving.get(state));
    }

    /** Whether arrows lead to the state from a start, whatever their guards say. */
    boolean isLinked(int state) {
        return linked.get(state);
    }

    /** Whether another transition leaves the same state on the same event. */
    boolean sharesEvent(int transition) {
        return sharingEvent.get(transition);
    }

    /** Whether both models number their states and transitions alike, as two readings of one diagram do. */
    boolean isLike(StateModel other) {
        return equals(other) || (states.equals(other.states) && descriptions.equals(other.descriptions));
    }

    /** A transition's text, such as {@code Pin -wrong PIN [tries < 2]-> Pin}. No two transitions have the same text. */
    String describe(int transition) {
        return descriptions.get(transition);
    }

    /** The text of transitions that follow each other, with the states between them. */
    String describe(int[] sequence) {
        var text = new StringBuilder(nameOf(transitions.get(sequence[0]).from()));
        int at = transitions.get(sequence[0]).from();
        for (int index : sequence) {
            StateTransition each = transitions.get(index);
            // In an outline, the next transition may be another region's.
            text.append(each.from() == at ? "" : ", then " + nameOf(each.from()));
            at = each.to();
            text.append(" -").append(needingAction.get(index) ? each.label() : each.trigger());
            text.append("-> ").append(nameOf(each.to()));
        }
        return text.toString();
    }
}
