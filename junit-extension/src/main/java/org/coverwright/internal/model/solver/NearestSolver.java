package org.coverwright.internal.model.solver;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.Term;

/** Forwards to a {@link DomainSolver}, which new code should use directly. */
public final class NearestSolver {

    private final DomainSolver solver;

    public NearestSolver(List<ModelParameter> parameters) {
        this.solver = new DomainSolver(parameters);
    }

    public SolverAnswer solve(Term condition, Map<Integer, Value> preferred) {
        return solver.solve(condition, Map.of(), preferred);
    }

    public SolverAnswer closest(Term condition, Term.Comparison line, Map<Integer, Value> preferred) {
        return solver.closest(condition, line, preferred);
    }
}
