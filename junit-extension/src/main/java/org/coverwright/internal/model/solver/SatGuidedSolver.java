package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.Term;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.IVecInt;
import org.sat4j.specs.TimeoutException;

/**
 * Finds inputs for conditions that are mostly Boolean logic, where {@link DomainSolver} alone would meet the same dead
 * end again and again. Sat4j chooses which atoms hold, the domain solver finds values for that choice, and a choice
 * that has no values is learnt as a clause. Encode each condition once with {@link #encode}, then call {@link #find}.
 */
public final class SatGuidedSolver {

    private static final int MOST_CONFLICTS = 30_000;
    private static final int MOST_ROUNDS = 200;

    /** A condition encoded for Sat4j: it holds exactly when all the literals do. */
    public record EncodedCondition(Term term, Set<Integer> literals) {}

    private final DomainSolver solver;
    private final ISolver sat = SolverFactory.newDefault();
    private final Map<Term, Integer> atoms = new LinkedHashMap<>();
    private final IdentityHashMap<Term, Integer> gates = new IdentityHashMap<>();
    private final int truth;

    public SatGuidedSolver(List<ModelParameter> parameters) {
        this.solver = new DomainSolver(parameters);
        sat.setTimeoutOnConflicts(MOST_CONFLICTS);
        this.truth = sat.nextFreeVarId(true);
        add(new VecInt().push(truth));
    }

    public EncodedCondition encode(Term term) {
        var literals = new LinkedHashSet<Integer>();
        term.conjuncts().forEach(part -> literals.add(literal(part)));
        return new EncodedCondition(term, literals);
    }

    /** The literal that holds exactly when the term does, by Tseitin's encoding. */
    private int literal(Term term) {
        if (term instanceof Term.Not not) {
            return -literal(not.operand());
        }
        if (term instanceof Term.Constant constant) {
            return Boolean.TRUE.equals(constant.datum()) ? truth : -truth;
        }
        if (!(term instanceof Term.And || term instanceof Term.Or)) {
            return atoms.computeIfAbsent(term, key -> sat.nextFreeVarId(true));
        }
        Integer known = gates.get(term);
        if (known != null) {
            return known;
        }
        int gate = sat.nextFreeVarId(true);
        int sign = term instanceof Term.And ? 1 : -1;
        var converse = new VecInt().push(sign * gate);
        for (Term operand : term.children()) {
            int input = literal(operand);
            add(new VecInt().push(-sign * gate).push(sign * input));
            converse.push(-sign * input);
        }
        add(converse);
        gates.put(term, gate);
        return gate;
    }

    private void add(IVecInt clause) {
        try {
            sat.addClause(clause);
        } catch (ContradictionException e) {
            throw new IllegalStateException("Every input satisfies the clauses", e);
        }
    }

    /** Inputs that meet all the conditions. */
    public SolverAnswer find(List<EncodedCondition> conditions) {
        int[] assumed = conditions.stream()
                .flatMap(condition -> condition.literals().stream())
                .mapToInt(Integer::intValue)
                .distinct()
                .toArray();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            try {
                if (!sat.isSatisfiable(new VecInt(assumed.clone()))) {
                    return new SolverAnswer.Impossible();
                }
            } catch (TimeoutException e) {
                return new SolverAnswer.Undecided();
            }
            var choice = new ArrayList<Term>();
            atoms.forEach((atom, variable) -> choice.add(sat.model(variable) ? atom : new Term.Not(atom)));
            SolverAnswer answer = solveAll(choice);
            if (answer instanceof SolverAnswer.Found) {
                return answer;
            }
            if (answer instanceof SolverAnswer.Undecided) {
                break;
            }
            var learntClause = new VecInt();
            MinimalConflict.byHalves(choice, part -> solveAll(part) instanceof SolverAnswer.Impossible)
                    .forEach(term -> learntClause.push(-literal(term)));
            add(learntClause);
        }
        return solveAll(conditions.stream().map(EncodedCondition::term).toList());
    }

    private SolverAnswer solveAll(List<Term> terms) {
        return solver.solve(new Term.And(terms), Map.of());
    }
}
