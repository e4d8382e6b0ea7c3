package org.coverwright.internal.technique.state;

import java.util.List;

/**
 * A way from one simple state to another. An arrow from a composite state gives one for each state inside, and an arrow
 * into a choice one for each branch.
 *
 * @param event empty if the arrow has none
 * @param action all that the arrow has after its slash
 * @param output the part of the action that assigns no variable
 * @param outputs the outputs of the states left, of the arrow and of the states entered, in that order
 * @param exits the states that the transition leaves, composite ones too; none if it is internal
 * @param priority higher for an arrow drawn deeper inside composite states, which wins on the same event
 */
public record StateTransition(
        int from,
        String event,
        TransitionGuard guard,
        int to,
        String action,
        String output,
        List<String> outputs,
        List<String> exits,
        int priority,
        TransitionEffect effect) {

    /** A transition with nothing but its event. */
    public static StateTransition plain(int from, String event, int to) {
        return new StateTransition(
                from, event, TransitionGuard.NONE, to, "", "", List.of(), List.of(), 0, TransitionEffect.NONE);
    }

    /** {@code event [guard]}. */
    public String trigger() {
        return (guard.text().isEmpty() ? event : event + " [" + guard.text() + "]").strip();
    }

    /** {@code event [guard] / action}. */
    public String label() {
        return action.isEmpty() ? trigger() : (trigger() + " / " + action).strip();
    }
}
