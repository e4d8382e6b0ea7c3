package org.coverwright.internal.model.solver;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.Value;

/** The result of a search for values that satisfy a condition. */
public sealed interface SolverAnswer {

    /** @param values one for each parameter, in order */
    record Found(List<Value> values) implements SolverAnswer {}

    /** It is proved that no values satisfy the condition. */
    record Impossible() implements SolverAnswer {}

    /** The work budget ran out. Such an item is reported as undecided, never as infeasible. */
    record Undecided() implements SolverAnswer {}

    default Optional<List<Value>> solution() {
        return this instanceof Found found ? Optional.of(found.values()) : Optional.empty();
    }
}
