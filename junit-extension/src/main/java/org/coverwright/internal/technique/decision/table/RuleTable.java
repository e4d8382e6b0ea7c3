package org.coverwright.internal.technique.decision.table;

import java.util.List;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.InputModel;
import org.jspecify.annotations.Nullable;

/**
 * A decision table, whatever its layout or format.
 *
 * @param columns the conditions, which include a column for each parameter that no expression reads
 * @param otherwise the outcome where no rule matches, if the table states one
 * @param emptySumIsNull whether, as in DMN, the sum of no outcomes is null and not zero
 */
public record RuleTable(
        ModelLocation place,
        InputModel inputs,
        List<ConditionColumn> columns,
        List<OutputColumn> outputs,
        List<TableRule> rules,
        HitPolicy policy,
        RuleOutcome.@Nullable Returns otherwise,
        boolean emptySumIsNull) {

    /** Rules that overlap are compared in pairs, so the cost can grow with the square of their number. */
    public static final int MOST_RULES = 20_000;

    boolean hasFormulas() {
        return rules.stream().anyMatch(rule -> !rule.formulas().isEmpty());
    }
}
