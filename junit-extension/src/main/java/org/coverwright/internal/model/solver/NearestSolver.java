package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.Term;

/** Finds the inputs nearest to a line, over the whole declared domains as a {@link DomainSolver} knows them. */
public final class NearestSolver {

    private final DomainSolver solver;

    public NearestSolver(List<ModelParameter> parameters) {
        this.solver = new DomainSolver(parameters);
    }

    /** Any values that satisfy the condition. */
    public SolverAnswer solve(Term condition, Map<Integer, Value> preferred) {
        return solver.solve(condition, Map.of(), preferred);
    }

    /** Values that satisfy the condition, with the sides of the line as near each other as it lets them be. */
    public SolverAnswer closest(Term condition, Term.Comparison line, Map<Integer, Value> preferred) {
        if (solve(Term.and(line, condition), preferred) instanceof SolverAnswer.Found onLine) {
            return onLine;
        }
        SolverAnswer any = solve(condition, preferred);
        if (!(any instanceof SolverAnswer.Found found)) {
            return any;
        }
        if (new ConditionSolver(solver.stepped()).closest(condition, line, preferred)
                instanceof SolverAnswer.Found nearest) {
            return nearest;
        }
        // The condition holds only beside a null or between two steps, so the other parameters keep what was found.
        var pinned = new ArrayList<>(solver.stepped());
        BitSet compared = line.variables();
        for (int i = compared.nextClearBit(0); i < pinned.size(); i = compared.nextClearBit(i + 1)) {
            pinned.set(
                    i,
                    pinned.get(i).with(DomainSolver.among(List.of(found.values().get(i)))));
        }
        return new ConditionSolver(pinned).closest(condition, line, preferred) instanceof SolverAnswer.Found nearer
                ? nearer
                : found;
    }
}
