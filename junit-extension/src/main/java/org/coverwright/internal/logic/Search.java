package org.coverwright.internal.logic;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Grid;
import org.coverwright.internal.domain.Interval;
import org.coverwright.internal.search.Budget;

/**
 * Branch and prune. Each branch is narrowed by its goals and checked against their linear relaxation, which also
 * proposes a point. If that point misses a goal, the branch is divided on that goal's options or on its parameters.
 */
final class Search {

    private final Budget budget;
    private final Deque<Branch> open = new ArrayDeque<>();
    private final Term condition;
    private final boolean exhaustive;

    Search(Box box, Term condition, Budget budget) {
        this.budget = budget;
        this.condition = condition;
        this.exhaustive = box.isExhaustive();
        open.push(new Branch(box, budget).assuming(new Goal(condition, true)));
    }

    Answer run() {
        while (!open.isEmpty()) {
            Branch branch = open.pop();
            Box point = branch.propagate() ? new Relaxation(branch.box()).propose(branch.atoms(), budget) : null;
            if (point != null) {
                List<Value> values = point.bestValues();
                Valuation valuation = Valuation.of(values);
                if (condition.holds(valuation)) {
                    return new Answer.Found(values);
                }
                if (budget.isSpent()) {
                    return new Answer.Undecided();
                }
                budget.spend(values.size() + 20L);
                divide(branch, goal -> goal.term().holds(valuation) != goal.truth());
            }
        }
        return exhaustive ? new Answer.Impossible() : new Answer.Undecided();
    }

    private void divide(Branch branch, Predicate<Goal> missed) {
        Optional<List<Goal>> choice = branch.choices().stream()
                .filter(options -> options.stream().allMatch(missed))
                .min(Comparator.comparing(List::size));
        if (choice.isPresent()) {
            divideOnOptions(branch, choice.get());
            return;
        }
        List<Goal> atoms = branch.atoms().stream().filter(missed).toList();
        for (Goal atom : atoms) {
            if (atom.term() instanceof Term.Comparison sides
                    && atom.relation() == Relation.UNEQUAL
                    && new Relaxation(branch.box()).isDefined(sides)) {
                branch.atoms().remove(atom);
                for (Relation side : List.of(Relation.LESS, Relation.GREATER)) {
                    open.push(branch.copy()
                            .assuming(new Goal(new Term.Comparison(side, sides.left(), sides.right()), true)));
                }
                return;
            }
        }
        divideOnParameter(branch, atoms);
    }

    private void divideOnOptions(Branch branch, List<Goal> options) {
        branch.choices().remove(options);
        Branch rest = branch.copy().assuming(options.get(0).negated());
        rest.choices().add(options.subList(1, options.size()));
        open.push(rest);
        open.push(branch.assuming(options.get(0)));
    }

    private void divideOnParameter(Branch branch, List<Goal> missed) {
        Box box = branch.box();
        int narrowest = missed.stream()
                .flatMap(atom -> Arrays.stream(box.open(atom.term())).boxed())
                .min(Comparator.comparing(index -> breadth(box.get(index))))
                .orElseThrow();
        List<Candidates> parts = box.get(narrowest).split();
        for (int i = parts.size() - 1; i >= 0; i--) {
            Branch part = branch.copy();
            part.box().set(narrowest, parts.get(i));
            open.push(part);
        }
    }

    /** Roughly the logarithm of how many candidates there are. */
    private static int breadth(Candidates candidates) {
        if (!(candidates instanceof Candidates.Stretches stretches)) {
            return 0;
        }
        Interval hull = stretches.hull();
        return hull.lower() != null
                        && hull.upper() != null
                        && stretches.domain().scale().grid() instanceof Grid.Steps steps
                ? hull.upper()
                        .minus(hull.lower())
                        .dividedBy(steps.step())
                        .numerator()
                        .bitLength()
                : Integer.MAX_VALUE;
    }
}
