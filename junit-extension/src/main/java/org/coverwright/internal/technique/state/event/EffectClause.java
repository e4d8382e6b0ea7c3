package org.coverwright.internal.technique.state.event;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/** One thing that a diagram's transition does, as a term over the variables and then the components of its event. */
public sealed interface EffectClause {

    /** @param guard what the user drew, if the condition is just that and not, say, the opposite of other guards */
    record ConditionClause(Term condition, @Nullable DrawnGuard guard) implements EffectClause {}

    record AssignmentClause(int variable, Term value) implements EffectClause {}

    /**
     * A guard as it is drawn, once for each event that comes to it.
     *
     * @param source the name of what its arrow leaves
     * @param texts the source text of each condition within it
     * @param rivals the guards of all arrows with this source and event, its own among them
     */
    record DrawnGuard(String source, ModelCondition condition, Map<Term, String> texts, List<ModelCondition> rivals) {}
}
