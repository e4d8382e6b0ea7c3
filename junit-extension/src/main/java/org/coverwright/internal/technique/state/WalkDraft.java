package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.util.IntList;

/** A walk that is put together step by step, with the situation that it has come to. It is legal at every point. */
public final class WalkDraft {
    private final StateModel model;
    private final int start;
    private final IntList transitions = new IntList();
    private final List<EventData> data = new ArrayList<>();
    private int state;
    private Object variables;

    public WalkDraft(StateModel model, int start) {
        this.model = model;
        this.start = start;
        this.state = model.starts().get(start).state();
        this.variables = model.starts().get(start).variables();
    }

    WalkDraft copy() {
        var copy = new WalkDraft(model, start);
        copy.transitions.addAll(transitions.toArray());
        copy.data.addAll(data);
        copy.state = state;
        copy.variables = variables;
        return copy;
    }

    public int state() {
        return state;
    }

    public Object variables() {
        return variables;
    }

    public int size() {
        return data.size();
    }

    public EventData dataAt(int step) {
        return data.get(step);
    }

    /** What the event would do now. */
    public StepResult send(String event, EventData sent) {
        return StepResult.of(model, state, variables, event, sent);
    }

    /** @param firing one that {@link #send} has just given for this data */
    public void take(StepResult.TransitionFiring firing, EventData sent) {
        transitions.add(firing.transition());
        data.add(sent);
        state = model.transition(firing.transition()).to();
        variables = firing.after();
    }

    public PlannedWalk finished() {
        return PlannedWalk.of(model, start, transitions.toArray(), data);
    }

    /** The walk with an invalid event at its end. The steps before that count as covered. */
    public PlannedWalk endingIn(PlannedWalk.RefusedEvent refusal) {
        return finished().endingIn(refusal).earningValidItems();
    }
}
