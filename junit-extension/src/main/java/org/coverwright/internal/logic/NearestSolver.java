package org.coverwright.internal.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Parameter;

/** Finds the inputs nearest to a line, over the whole declared domains as a {@link DomainSolver} knows them. */
public final class NearestSolver {

    private final DomainSolver solver;

    public NearestSolver(List<Parameter> parameters) {
        this.solver = new DomainSolver(parameters);
    }

    /** Any values that satisfy the condition. */
    public Answer solve(Term condition, Map<Integer, Value> preferred) {
        return solver.solve(condition, Map.of(), preferred);
    }

    /** Values that satisfy the condition, with the sides of the line as near each other as it lets them be. */
    public Answer closest(Term condition, Term.Comparison line, Map<Integer, Value> preferred) {
        if (solve(Term.and(line, condition), preferred) instanceof Answer.Found onLine) {
            return onLine;
        }
        Answer any = solve(condition, preferred);
        if (!(any instanceof Answer.Found found)) {
            return any;
        }
        if (new Solver(solver.stepped()).closest(condition, line, preferred) instanceof Answer.Found nearest) {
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
        return new Solver(pinned).closest(condition, line, preferred) instanceof Answer.Found nearer ? nearer : found;
    }
}
