package org.coverwright.internal.technique.decision.table;

import java.util.List;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.model.domain.ValueSet;

/**
 * One rule of a table.
 *
 * @param name its label, or {@code rule 3}
 * @param position where it stands in its text, such as {@code line 4}
 * @param cells one for each column
 */
public record TableRule(String name, String position, List<ValueSet> cells, RuleOutcome outcome) {

    @Override
    public String toString() {
        return DisplayText.quote(name) + " (" + position + ")";
    }
}
