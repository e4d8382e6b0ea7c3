package org.coverwright.internal.model.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/** One branch of a search: the candidates left, and the goals that they do not yet meet for certain. */
final class SearchBranch {
    private final VariableDomains domains;
    private final WorkBudget budget;
    private final Deque<SignedTerm> pending = new ArrayDeque<>();
    private final List<SignedTerm> atoms = new ArrayList<>();
    private final List<List<SignedTerm>> choices = new ArrayList<>();
    private boolean narrowed;

    SearchBranch(VariableDomains domains, WorkBudget budget) {
        this.domains = domains;
        this.budget = budget;
    }

    SearchBranch copy() {
        var copy = new SearchBranch(domains.copy(), budget);
        copy.atoms.addAll(atoms);
        copy.choices.addAll(choices);
        return copy;
    }

    VariableDomains domains() {
        return domains;
    }

    /** Goals that must all be met. */
    List<SignedTerm> atoms() {
        return atoms;
    }

    /** Lists of alternative goals. At least one goal of each list must be met. */
    List<List<SignedTerm>> choices() {
        return choices;
    }

    SearchBranch assuming(SignedTerm goal) {
        pending.add(goal);
        return this;
    }

    /** Narrows the candidates by the goals until nothing changes. False if a goal cannot be met. */
    boolean propagate() {
        do {
            narrowed = false;
            pending.addAll(atoms);
            atoms.clear();
            while (!pending.isEmpty()) {
                if (!assume(pending.pop())) {
                    return false;
                }
            }
            if (!dropSettledOptions()) {
                return false;
            }
        } while ((narrowed || !pending.isEmpty()) && !budget.isSpent());
        return true;
    }

    private boolean assume(SignedTerm goal) {
        budget.spend(1);
        SignedTerm.GoalParts parts = goal.parts();
        if (parts != null && parts.all()) {
            pending.addAll(parts.goals());
            return true;
        }
        if (parts != null) {
            choices.add(parts.goals());
            return true;
        }
        int[] open = domains.unfixedIn(goal.term());
        CandidateValues kept = open.length == 1 ? candidatesMeeting(goal, open[0]) : null;
        if (kept != null) {
            narrowed |= !kept.equals(domains.get(open[0]));
            domains.set(open[0], kept);
            return !kept.isEmpty();
        }
        Boolean met = isMet(goal);
        if (met == null) {
            atoms.add(goal);
        }
        return !Boolean.FALSE.equals(met);
    }

    private boolean dropSettledOptions() {
        var before = List.copyOf(choices);
        choices.clear();
        for (List<SignedTerm> options : before) {
            var open = new ArrayList<SignedTerm>();
            boolean settled = false;
            for (int i = 0; i < options.size() && !settled; i++) {
                Boolean met = isMet(options.get(i));
                settled = Boolean.TRUE.equals(met);
                if (met == null) {
                    open.add(options.get(i));
                }
            }
            if (!settled && open.isEmpty()) {
                return false;
            }
            if (!settled && open.size() == 1) {
                pending.add(open.get(0));
            } else if (!settled) {
                choices.add(open);
            }
        }
        return true;
    }

    /** Whether all candidates meet the goal, or none; null if it depends, or is hard to tell. */
    private @Nullable Boolean isMet(SignedTerm goal) {
        budget.spend(1);
        if (budget.isSpent()) {
            return null;
        }
        if (goal.term() instanceof Term.Comparison sides
                && SignedTerm.isCompound(sides.left())
                && SignedTerm.isCompound(sides.right())) {
            // Spelt out in "and" and "or", each side would be judged twice: 2^n times in a chain of n exclusive ors.
            Boolean right = isMet(new SignedTerm(sides.right(), true));
            Boolean left = right == null ? null : isMet(new SignedTerm(sides.left(), true));
            return left == null ? null : left.equals(right) == (goal.relation() == ComparisonOperator.EQUAL);
        }
        SignedTerm.GoalParts parts = goal.parts();
        if (parts != null) {
            boolean unknown = false;
            for (SignedTerm part : parts.goals()) {
                Boolean met = isMet(part);
                if (met != null && met != parts.all()) {
                    return met;
                }
                unknown |= met == null;
            }
            return unknown ? null : parts.all();
        }
        int[] open = domains.unfixedIn(goal.term());
        if (open.length == 0) {
            return goal.term().holds(domains.best(goal.term())) == goal.truth();
        }
        CandidateValues kept = open.length == 1 ? candidatesMeeting(goal, open[0]) : null;
        if (kept != null) {
            return kept.isEmpty() ? Boolean.FALSE : kept.equals(domains.get(open[0])) ? Boolean.TRUE : null;
        }
        return goal.term() instanceof Term.Comparison ? new LinearRelaxation(domains).isMet(goal) : null;
    }

    /** Exactly those candidates of the one open parameter that meet the atom; null if that is hard to tell. */
    private @Nullable CandidateValues candidatesMeeting(SignedTerm atom, int index) {
        Term term = atom.term();
        if (domains.get(index) instanceof CandidateValues.ListedCandidates few) {
            budget.spend(few.values().size() / 8);
            ParameterValuation others = domains.best(term);
            return few.where(value -> term.holds(i -> i == index ? value.sample() : others.get(i)) == atom.truth());
        }
        var stretches = (CandidateValues.RangeCandidates) domains.get(index);
        if (term instanceof Term.In in && in.set() instanceof IntervalSet set) {
            return stretches.within(atom.truth() ? set : set.complement());
        }
        IntervalSet solutions =
                term instanceof Term.Comparison ? new LinearRelaxation(domains).solveFor(atom, index) : null;
        return solutions == null ? null : stretches.within(solutions);
    }
}
