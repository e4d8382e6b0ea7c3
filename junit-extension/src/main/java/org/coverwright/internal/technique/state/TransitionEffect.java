package org.coverwright.internal.technique.state;

import java.util.List;
import org.coverwright.internal.technique.state.event.EffectClause;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** A transition's guard and update together. The variables are one immutable value, which is compared by equals. */
@FunctionalInterface
public interface TransitionEffect {
    TransitionEffect NONE = variables -> variables;

    /**
     * The variables afterwards, or null if the guard does not hold.
     *
     * @throws VariableOverflow if a variable would outgrow its type
     */
    @Nullable
    Object apply(Object variables);

    /** The same for an event with data. */
    default @Nullable Object apply(Object variables, EventData data) {
        return apply(variables);
    }

    /** What a diagram's transition does on an event of this type, in order. */
    default List<EffectClause> clauses(EventType event) {
        return List.of();
    }

    /** Thrown where the model cannot be followed any further. What lies beyond that point is undecided. */
    final class VariableOverflow extends RuntimeException {
        public VariableOverflow(String variable) {
            super(DisplayText.quote(variable) + " outgrows its type", null, false, false);
        }
    }
}
