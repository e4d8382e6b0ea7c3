package org.coverwright.internal.technique.decision.table;

import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueType;

/**
 * A value that a table predicts.
 *
 * @param type the type of one rule's value, even where the hit policy collects several into a list
 * @param priorities the output's values, the highest priority first; empty if they have no such order
 */
public record OutputColumn(String name, ValueType type, boolean nullable, List<Value> priorities) {

    /** Whether the value is null or among the output's values, if those are listed. */
    public boolean allows(Value value) {
        Object identity = OutcomeAggregation.identity(this, value);
        return value.sample() == null
                || priorities.isEmpty()
                || priorities.stream()
                        .anyMatch(allowed ->
                                OutcomeAggregation.identity(this, allowed).equals(identity));
    }
}
