package org.coverwright.internal.technique.combination.constraint;

import java.util.List;
import org.coverwright.internal.model.expression.ModelCondition;

/** A part of a user's rule that must hold by itself. */
public final class RuleClause {
    final ModelCondition source;
    final RowFormula formula;
    final int[] columns;

    RuleClause(ModelCondition source, RowFormula formula) {
        this.source = source;
        this.formula = formula;
        this.columns = formula.columns();
    }

    static boolean allHold(List<RuleClause> clauses, int[] row) {
        for (RuleClause clause : clauses) {
            if (!clause.formula.holds(row)) {
                return false;
            }
        }
        return true;
    }
}
