package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.IndependentGroups;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Finds valid values that satisfy a condition, or proves that there are none, without enumerating the inputs.
 *
 * <ol>
 *   <li>Construct it with the model's parameters. Its searches share one {@link SearchAllowance}.
 *   <li>Call {@link #solve} with a {@link Term} over those parameters, or {@link #closest} for values at an edge.
 *   <li>Handle all three {@link SolverAnswer}s. Only {@code Impossible} may be reported as infeasible.
 * </ol>
 *
 * <p>Linear arithmetic, with division and remainder by constants, is decided over whole ranges at once. The rest is
 * searched within a budget of counted work, and is undecided beyond it.
 *
 * <p>This solver sees only a list's members and a range's numbers. {@link DomainSolver} calls it repeatedly to cover
 * null, NaN and the other declared values too, and is the one to use for a user's rules. {@link SatGuidedSolver} puts a
 * SAT solver in front of that, for many questions about one large Boolean formula.
 */
public final class ConditionSolver {
    private static final int MOST_REFINEMENTS = 200;
    private static final int FEWEST_GROUPS_APART = 4;

    private final List<ModelParameter> parameters;

    private final SearchAllowance allowance;
    private final VariableDomains.@Nullable StartingCandidates[] starts;

    public ConditionSolver(List<ModelParameter> parameters) {
        this(parameters, SearchAllowance.forNewSolver());
    }

    ConditionSolver(List<ModelParameter> parameters, SearchAllowance allowance) {
        this(parameters, allowance, new VariableDomains.StartingCandidates[parameters.size()]);
    }

    private ConditionSolver(
            List<ModelParameter> parameters,
            SearchAllowance allowance,
            VariableDomains.@Nullable StartingCandidates[] starts) {
        this.allowance = allowance;
        this.starts = starts;
        this.parameters = List.copyOf(parameters);
    }

    /** A solver for the same parameters with other domains. What it knows of the unchanged ones is shared. */
    ConditionSolver over(List<ModelParameter> changed) {
        return new ConditionSolver(changed, allowance, starts);
    }

    public SolverAnswer solve(Term condition) {
        return solve(condition, Map.of());
    }

    /** @param preferred by parameter index: values to keep, or to stay near. Other parameters stay near their nominal. */
    public SolverAnswer solve(Term condition, Map<Integer, Value> preferred) {
        return allowance.spendOn(budget -> solve(condition, preferred, budget));
    }

    SolverAnswer solve(Term condition, Map<Integer, Value> preferred, WorkBudget budget) {
        var domains = new VariableDomains(parameters, condition, preferred, starts);
        List<Term> conjuncts = condition.conjuncts();
        List<List<Term>> groups = conjuncts.size() < FEWEST_GROUPS_APART
                ? List.of(conjuncts)
                : IndependentGroups.of(untangled(conjuncts), Function.identity());
        return groups.size() < FEWEST_GROUPS_APART || domains.hasEmpty()
                ? new BranchAndPrune(domains, condition, budget).run()
                : solveApart(groups, domains, budget);
    }

    /** Reduces {@code a and not (a and b)} to {@code a and not b}, so that "one rule is broken" does not tie all rules together. */
    private static List<Term> untangled(List<Term> conjuncts) {
        var result = new ArrayList<>(conjuncts);
        for (int i = 0; i < result.size(); i++) {
            if (result.get(i) instanceof Term.Not not && not.operand() instanceof Term.And all) {
                var open = new LinkedHashSet<>(all.conjuncts());
                conjuncts.forEach(open::remove);
                result.set(i, new Term.Not(new Term.And(List.copyOf(open))));
            }
        }
        return result;
    }

    /** Searches only for those groups of conjuncts that the preferred values break, and for one group at a time. */
    private static SolverAnswer solveApart(List<List<Term>> groups, VariableDomains domains, WorkBudget budget) {
        List<Value> start = domains.bestValues();
        ParameterValuation atStart = ParameterValuation.of(start);
        var values = new ArrayList<>(start);
        boolean decided = true;
        for (List<Term> conjuncts : groups) {
            Term group = new Term.And(conjuncts);
            // A rule in Java is called only with values that the rules beside it allow.
            if (DomainSolver.readInJava(group).isEmpty() && group.holds(atStart)) {
                continue;
            }
            SolverAnswer answer = new BranchAndPrune(domains.copy(), group, budget).run();
            if (answer instanceof SolverAnswer.Found found) {
                group.variables().stream()
                        .forEach(index -> values.set(index, found.values().get(index)));
            } else if (answer instanceof SolverAnswer.Impossible) {
                return answer;
            } else {
                decided = false;
            }
        }
        return decided ? new SolverAnswer.Found(List.copyOf(values)) : new SolverAnswer.Undecided();
    }

    /**
     * A solution in which the two sides of the comparison {@code line} are as near each other as the condition allows.
     * Floating or continuous values may have no nearest solution. Then it is one whose next step toward the line would
     * break the condition, or one decimal place short of it.
     */
    public SolverAnswer closest(Term condition, Term.Comparison line, Map<Integer, Value> preferred) {
        Term onLine = new Term.Comparison(ComparisonOperator.EQUAL, line.left(), line.right());
        SolverAnswer exact = solve(Term.and(condition, onLine), preferred);
        if (exact instanceof SolverAnswer.Found) {
            return exact;
        }
        var near = new HashMap<>(preferred);
        solve(onLine, preferred)
                .solution()
                .ifPresent(values -> line.variables().stream().forEach(index -> near.put(index, values.get(index))));
        SolverAnswer first = solve(condition, near);
        return first.solution()
                .filter(values -> line.variables().stream().allMatch(this::isDiscrete))
                .<SolverAnswer>map(values -> new SolverAnswer.Found(
                        allowance.spendOn(budget -> refined(values, condition, line, near, budget))))
                .orElse(first);
    }

    private boolean isDiscrete(int index) {
        return !(parameters.get(index).domain() instanceof RangedDomain ranged)
                || ranged.scale().grid() instanceof ValueGrid.Steps;
    }

    /** Bisects the distance between the sides, and stops as soon as no solution is any nearer. */
    private List<Value> refined(
            List<Value> start, Term condition, Term.Comparison line, Map<Integer, Value> near, WorkBudget budget) {
        Term difference = new Term.Arithmetic(ArithmeticOperator.MINUS, line.left(), line.right());
        List<Value> best = start;
        Rational tooNear = Rational.ZERO;
        // One budget for all rounds: under a product of wide ranges, each round could spend a whole one.
        for (int round = 0; round < MOST_REFINEMENTS && !budget.isSpent(); round++) {
            if (!(difference.evaluate(ParameterValuation.of(best)) instanceof Rational distance)) {
                break;
            }
            boolean bisect = round % 2 == 1;
            Rational limit = bisect ? tooNear.midpoint(distance.abs()) : distance.abs();
            Term within = new Term.In(difference, IntervalSet.of(new Interval(limit.negate(), true, limit, true)));
            Optional<List<Value>> nearer =
                    solve(Term.and(condition, within), near, budget).solution();
            if (nearer.isEmpty() && !bisect) {
                break;
            }
            best = nearer.orElse(best);
            tooNear = nearer.isEmpty() ? limit : tooNear;
        }
        return best;
    }
}
