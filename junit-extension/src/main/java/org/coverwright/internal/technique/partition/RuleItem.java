package org.coverwright.internal.technique.partition;

import java.util.function.Predicate;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.solver.SolverAnswer;

/**
 * A coverage item that speaks of several parameters together.
 *
 * @param witness values that reach it, if there are any
 * @param isReached judges a case whose values are each valid
 * @param cause why there is no witness, should that be proved
 */
record RuleItem(
        String kind, String description, SolverAnswer witness, Predicate<ParameterValuation> isReached, String cause) {}
