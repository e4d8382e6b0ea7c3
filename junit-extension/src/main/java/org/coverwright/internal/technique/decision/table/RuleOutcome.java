package org.coverwright.internal.technique.decision.table;

import java.util.List;
import org.coverwright.internal.design.Value;

/** What a rule says the tested code does. */
public sealed interface RuleOutcome {

    /** @param values one for each of the table's outputs */
    record Returns(List<Value> values) implements RuleOutcome {}

    record Throws(Class<? extends Throwable> type) implements RuleOutcome {}

    /** The claim that no allowed input reaches the rule. */
    record MarkedImpossible() implements RuleOutcome {}
}
