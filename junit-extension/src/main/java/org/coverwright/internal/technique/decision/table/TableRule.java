package org.coverwright.internal.technique.decision.table;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.util.DisplayText;

/**
 * One rule of a table.
 *
 * @param name the rule's label, or one such as {@code rule 3}
 * @param position where the rule stands in the table's text, such as {@code line 4}
 * @param cells one for each column
 */
public record TableRule(String name, String position, List<ValueSet> cells, RuleOutcome outcome) {

    /** By the index of their output. */
    Map<Integer, OutcomeFormula> formulas() {
        return outcome instanceof RuleOutcome.Returns returns ? returns.formulas() : Map.of();
    }

    @Override
    public String toString() {
        return DisplayText.quote(name) + " (" + position + ")";
    }
}
