package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.technique.state.event.EventData;

/**
 * What a model does in one situation when it is offered some of the transitions that leave there.
 *
 * @param firings those that a walk can take. There are several for one event if the test has the choice.
 * @param withheld the events that the model accepts, but that walks avoid because the result breaks a constraint
 * @param overflow why the model cannot be followed along some transition, or empty
 */
public record StepResult(List<TransitionFiring> firings, Set<String> withheld, String overflow) {

    /** @param after the variables */
    public record TransitionFiring(int transition, Object after) {}

    /** The result of sending an event. Invalid data causes no transition. */
    public static StepResult of(StateModel model, int state, Object variables, String event, EventData data) {
        if (!model.drawn().isExplored(state)) {
            return new StepResult(List.of(), Set.of(), UnfoldedModel.TOO_MANY_CONFIGURATIONS);
        }
        return among(model, data.valid() ? model.leaving(state, event) : List.of(), variables, data);
    }

    static StepResult among(StateModel model, List<Integer> offered, Object variables, EventData data) {
        var enabled = new ArrayList<TransitionFiring>(offered.size());
        Map<String, Integer> takenAt = Map.of();
        String overflow = "";
        for (int index : offered) {
            StateTransition transition = model.transition(index);
            try {
                Object after = transition.effect().apply(variables, data);
                if (after == null) {
                    continue;
                }
                enabled.add(new TransitionFiring(index, after));
            } catch (TransitionEffect.VariableOverflow outgrown) {
                overflow = requireNonNull(outgrown.getMessage());
            }
            if (model.sharesEvent(index) && transition.guard().refusable().isEmpty()) {
                takenAt = takenAt.isEmpty() ? new HashMap<>() : takenAt;
                takenAt.merge(transition.event(), transition.priority(), Math::max);
            }
        }
        var firings = new ArrayList<TransitionFiring>(enabled.size());
        Set<String> withheld = Set.of();
        for (TransitionFiring firing : enabled) {
            StateTransition transition = model.transition(firing.transition());
            if (transition.priority() < takenAt.getOrDefault(transition.event(), 0)) {
                continue;
            }
            if (model.variableStore().allows(firing.after())) {
                firings.add(firing);
            } else {
                withheld = withheld.isEmpty() ? new HashSet<>() : withheld;
                withheld.add(transition.event());
            }
        }
        return new StepResult(firings, withheld, overflow);
    }

    /** Whether the event is invalid here, whatever the test does. */
    public boolean isRefused() {
        return firings.isEmpty() && withheld.isEmpty() && overflow.isEmpty();
    }

    /** The event as an invalid one, if it is that or if the test can make it so by a guard in words. */
    public Optional<PlannedWalk.RefusedEvent> refusal(StateModel model, String event, EventData data) {
        var conditions = new HashSet<String>();
        for (TransitionFiring firing : firings) {
            conditions.add(model.transition(firing.transition()).guard().refusable());
        }
        // Several guards in words, such as [paid] and [unpaid], are taken to leave no gap between them.
        if (!withheld.isEmpty() || !overflow.isEmpty() || conditions.size() > 1 || conditions.contains("")) {
            return Optional.empty();
        }
        String guard = conditions.isEmpty()
                ? ""
                : TransitionGuard.negated(conditions.iterator().next());
        return Optional.of(new PlannedWalk.RefusedEvent(event, guard, data));
    }
}
