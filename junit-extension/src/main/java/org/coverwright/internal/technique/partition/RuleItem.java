package org.coverwright.internal.technique.partition;

import java.util.function.Predicate;
import org.coverwright.internal.model.solver.SolverAnswer;

/**
 * A coverage item that is a condition on a whole case, such as one side of a rule, rather than one parameter's choice.
 *
 * @param witness values that reach the item, if there are any
 * @param isReached whether a case reaches the item; it is asked only about cases whose values are each valid
 * @param cause the reason to report if the item is proved infeasible
 */
record RuleItem(
        String kind,
        String description,
        SolverAnswer witness,
        Predicate<RuleChecklist.CheckedValues> isReached,
        String cause) {}
