package org.coverwright.internal.model.solver;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.WorkBudget;

/**
 * The search behind {@link ConditionSolver}. Each branch is narrowed by its goals and checked against their linear
 * relaxation, which also proposes a point. If that point misses a goal, the branch is split on that goal's options or
 * on its parameters.
 */
final class BranchAndPrune {

    private final WorkBudget budget;
    private final Deque<SearchBranch> open = new ArrayDeque<>();
    private final Term condition;
    private final boolean exhaustive;

    BranchAndPrune(VariableDomains domains, Term condition, WorkBudget budget) {
        this.budget = budget;
        this.condition = condition;
        this.exhaustive = domains.isExhaustive();
        open.push(new SearchBranch(domains, budget).assuming(new SignedTerm(condition, true)));
    }

    SolverAnswer run() {
        while (!open.isEmpty()) {
            SearchBranch branch = open.pop();
            VariableDomains point =
                    branch.propagate() ? new LinearRelaxation(branch.domains()).propose(branch.atoms(), budget) : null;
            if (point != null) {
                List<Value> values = point.bestValues();
                ParameterValuation valuation = ParameterValuation.of(values);
                if (condition.holds(valuation)) {
                    return new SolverAnswer.Found(values);
                }
                if (budget.isSpent()) {
                    return new SolverAnswer.Undecided();
                }
                budget.spend(values.size() + 20L);
                divide(branch, goal -> goal.term().holds(valuation) != goal.truth());
            }
        }
        return exhaustive ? new SolverAnswer.Impossible() : new SolverAnswer.Undecided();
    }

    private void divide(SearchBranch branch, Predicate<SignedTerm> missed) {
        Optional<List<SignedTerm>> choice = branch.choices().stream()
                .filter(options -> options.stream().allMatch(missed))
                .min(Comparator.comparing(List::size));
        if (choice.isPresent()) {
            divideOnOptions(branch, choice.get());
            return;
        }
        List<SignedTerm> atoms = branch.atoms().stream().filter(missed).toList();
        for (SignedTerm atom : atoms) {
            if (atom.term() instanceof Term.Comparison sides
                    && atom.relation() == ComparisonOperator.UNEQUAL
                    && new LinearRelaxation(branch.domains()).isDefined(sides)) {
                branch.atoms().remove(atom);
                for (ComparisonOperator side : List.of(ComparisonOperator.LESS, ComparisonOperator.GREATER)) {
                    open.push(branch.copy()
                            .assuming(new SignedTerm(new Term.Comparison(side, sides.left(), sides.right()), true)));
                }
                return;
            }
        }
        divideOnParameter(branch, atoms);
    }

    private void divideOnOptions(SearchBranch branch, List<SignedTerm> options) {
        branch.choices().remove(options);
        SearchBranch rest = branch.copy().assuming(options.get(0).negated());
        rest.choices().add(options.subList(1, options.size()));
        open.push(rest);
        open.push(branch.assuming(options.get(0)));
    }

    private void divideOnParameter(SearchBranch branch, List<SignedTerm> missed) {
        VariableDomains domains = branch.domains();
        int narrowest = missed.stream()
                .flatMap(atom -> Arrays.stream(domains.unfixedIn(atom.term())).boxed())
                .min(Comparator.comparing(index -> breadth(domains.get(index))))
                .orElseThrow();
        List<CandidateValues> parts = domains.get(narrowest).split();
        for (int i = parts.size() - 1; i >= 0; i--) {
            SearchBranch part = branch.copy();
            part.domains().set(narrowest, parts.get(i));
            open.push(part);
        }
    }

    /** Roughly the logarithm of how many candidates there are. */
    private static int breadth(CandidateValues candidates) {
        if (!(candidates instanceof CandidateValues.RangeCandidates stretches)) {
            return 0;
        }
        Interval hull = stretches.hull();
        return hull.lower() != null
                        && hull.upper() != null
                        && stretches.domain().scale().grid() instanceof ValueGrid.Steps steps
                ? steps.count(hull.lower(), hull.upper()).bitLength()
                : Integer.MAX_VALUE;
    }
}
