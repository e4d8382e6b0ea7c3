package org.coverwright.internal.technique.state.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.state.event.EffectClause;
import org.coverwright.internal.technique.state.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * A flat transition as terms over the variables before it and the components of its event.
 *
 * @param checks what must hold for it to fire, in order
 * @param assigned the value afterwards of each variable that it assigns
 * @param priority higher for an arrow that takes the event first
 * @param refusable whether it also has a guard in words, which the test can make false
 */
public record SymbolicStep(
        int from,
        int to,
        EventType event,
        List<StepCheck> checks,
        Map<Integer, Term> assigned,
        int priority,
        boolean refusable) {

    /** @param assigned what the step has assigned by the time that the check is made */
    record StepCheck(Term condition, EffectClause.@Nullable DrawnGuard guard, Map<Integer, Term> assigned) {}

    public static SymbolicStep of(
            int from, int to, EventType event, List<EffectClause> clauses, int priority, boolean refusable) {
        var checks = new ArrayList<StepCheck>();
        var assigned = new TreeMap<Integer, Term>();
        for (EffectClause clause : clauses) {
            if (clause instanceof EffectClause.ConditionClause check) {
                checks.add(new StepCheck(given(assigned, check.condition()), check.guard(), Map.copyOf(assigned)));
            } else if (clause instanceof EffectClause.AssignmentClause assignment) {
                assigned.put(assignment.variable(), given(assigned, assignment.value()));
            }
        }
        return new SymbolicStep(from, to, event, checks, assigned, priority, refusable);
    }

    /** A term that is read after some assignments, as a term over what there was before them. */
    static Term given(Map<Integer, Term> assigned, Term term) {
        return assigned.isEmpty()
                ? term
                : TermRewriter.rewrite(term, variable -> assigned.getOrDefault(variable.index(), variable));
    }

    Term guard() {
        return TermRewriter.all(checks.stream().map(StepCheck::condition).toList());
    }
}
