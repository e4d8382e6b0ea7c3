package org.coverwright.internal.technique.combination.constraint;

import java.util.IdentityHashMap;
import java.util.List;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.util.DisplayText;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/** Decides clauses with Sat4j: a variable for each value, and the Plaisted-Greenbaum encoding of each formula. */
public final class SatClauseSolver {
    private static final int MOST_CONFLICTS = 30_000;

    private final ISolver solver = SolverFactory.newDefault();
    private final int[] sizes;
    private final int[] columns;
    private final int[] firstVariable;
    private final IdentityHashMap<RowFormula, Integer> literals = new IdentityHashMap<>();
    private final ModelCondition firstRule;
    private boolean contradictory;

    /** @param columns all columns that the clauses read */
    public SatClauseSolver(int[] sizes, int[] columns, List<RuleClause> clauses) {
        this.sizes = sizes;
        this.columns = columns;
        this.firstVariable = new int[sizes.length];
        this.firstRule = clauses.get(0).source;
        // A limit in conflicts is the same on every machine, and starts no timer thread.
        solver.setTimeoutOnConflicts(MOST_CONFLICTS);
        try {
            for (int column : columns) {
                var values = new VecInt();
                for (int value = 0; value < sizes[column]; value++) {
                    values.push(solver.nextFreeVarId(true));
                }
                firstVariable[column] = values.get(0);
                solver.addExactly(values, 1);
            }
            for (RuleClause clause : clauses) {
                solver.addClause(new VecInt().push(literal(clause.formula)));
            }
        } catch (ContradictionException e) {
            contradictory = true;
        }
    }

    /** A literal that implies the formula. */
    private int literal(RowFormula formula) throws ContradictionException {
        Integer known = literals.get(formula);
        if (known != null) {
            return known;
        }
        int literal = solver.nextFreeVarId(true);
        literals.put(formula, literal);
        var any = new VecInt().push(-literal);
        if (formula instanceof RowFormula.ColumnTest member) {
            for (int value = 0; value < sizes[member.column]; value++) {
                if (member.has(value)) {
                    any.push(firstVariable[member.column] + value);
                }
            }
            solver.addClause(any);
        } else if (formula instanceof RowFormula.ColumnBranch branch) {
            for (int value = 0; value < branch.byValue.length; value++) {
                int chosen = firstVariable[branch.column] + value;
                solver.addClause(new VecInt(new int[] {-literal, -chosen, literal(branch.byValue[value])}));
            }
        } else if (formula instanceof RowFormula.AllOrAny junction) {
            for (RowFormula part : junction.parts) {
                if (junction.all) {
                    solver.addClause(new VecInt(new int[] {-literal, literal(part)}));
                } else {
                    any.push(literal(part));
                }
            }
            if (!junction.all) {
                solver.addClause(any);
            }
        }
        return literal;
    }

    /** A rough count of the work in one call, which is the same on every machine. */
    long cost() {
        return 20L * solver.nConstraints();
    }

    /** Writes a solution that keeps the fixed columns into the row, if there is one. */
    public boolean solve(int[] row, int[] fixed) {
        var assumptions = new VecInt();
        for (int column : fixed) {
            if (firstVariable[column] > 0) {
                assumptions.push(firstVariable[column] + row[column]);
            }
        }
        try {
            if (contradictory || !solver.isSatisfiable(assumptions)) {
                return false;
            }
        } catch (TimeoutException e) {
            throw firstRule
                    .place()
                    .error(
                            DisplayText.quote(firstRule.text())
                                    + " and the rules that share its parameters are too hard to decide",
                            "Simplify them, or split the model.",
                            e);
        }
        for (int column : columns) {
            for (int value = 0; value < sizes[column]; value++) {
                if (solver.model(firstVariable[column] + value)) {
                    row[column] = value;
                }
            }
        }
        return true;
    }
}
