package org.coverwright.internal.model.edge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * A {@link DomainSolver} for conjunctions that have large {@linkplain SlicedCondition conditions} among their parts, so
 * that a question about a few bands of a table does not cost as much as the whole table.
 *
 * <ol>
 *   <li>It narrows the large conditions to the values that the other parts allow.
 *   <li>It solves parts that share no parameter apart, and remembers their answers.
 *   <li>It tries the slices of what is still large one after another.
 * </ol>
 *
 * <p>A question without a large condition goes to the solver as it is.
 */
public final class SlicingSolver {
    private static final int MOST_SLICES = 50_000;

    private record LargeGoal(SlicedCondition condition, boolean truth) {}

    /** Conditions that must all hold. */
    private record GoalSet(List<LargeGoal> large, List<Term> small) {
        GoalSet and(Term more) {
            return new GoalSet(large, ListEdits.joined(small, List.of(more)));
        }

        GoalSet within(Term subject, ValueSet values) {
            var narrowed = new GoalSet(new ArrayList<>(), new ArrayList<>(small));
            large.forEach(goal -> narrowed.add(goal.condition().within(subject, values), goal.truth()));
            return narrowed;
        }

        /** The goals with a demand that the subject lies in the cut, which takes the place of longer lists of its values. */
        GoalSet confinedTo(Term subject, ValueSet cut) {
            var others = new ArrayList<Term>();
            ValueSet allowed = cut;
            for (Term goal : small) {
                if (goal instanceof Term.In in
                        && in.operand().equals(subject)
                        && cut instanceof MemberSet
                        && in.set() instanceof MemberSet) {
                    allowed = allowed.intersect(in.set());
                } else {
                    others.add(goal);
                }
            }
            others.add(allowed.isEmpty() ? Term.Constant.FALSE : new Term.In(subject, allowed));
            return new GoalSet(large, others).within(subject, cut);
        }

        void add(SlicedCondition condition, boolean truth) {
            if (condition.isSliceable()) {
                large.add(new LargeGoal(condition, truth));
            } else if (condition.term() instanceof Term.Constant) {
                small.add(new Term.Constant(condition.term().equals(Term.Constant.TRUE) == truth));
            } else {
                small.add(truth ? condition.term() : new Term.Not(condition.term()));
            }
        }

        /** The goals that read any of these parameters, or the others. */
        GoalSet reading(BitSet variables, boolean wanted) {
            return new GoalSet(
                    large.stream()
                            .filter(goal -> goal.condition().variables().intersects(variables) == wanted)
                            .toList(),
                    small.stream()
                            .filter(goal -> goal.variables().intersects(variables) == wanted)
                            .toList());
        }

        /** The parameters of the first large goal, and all that other goals or the line tie to them. */
        BitSet tiedToFirst(Term.@Nullable Comparison line) {
            var reads = new ArrayList<BitSet>();
            large.forEach(goal -> reads.add(goal.condition().variables()));
            small.forEach(goal -> reads.add(goal.variables()));
            reads.add(line == null ? new BitSet() : line.variables());
            var tied = (BitSet) reads.get(0).clone();
            for (int before = -1; before < tied.cardinality(); ) {
                before = tied.cardinality();
                reads.stream().filter(tied::intersects).forEach(tied::or);
            }
            return tied;
        }
    }

    private record SolverQuestion(GoalSet goals, Term.@Nullable Comparison line, Map<Integer, Value> preferred) {}

    private final DomainSolver solver;

    /** The whole conditions that callers have asked for, and the other compound parts of their questions. */
    private final IdentityHashMap<Term, SlicedCondition> sliced = new IdentityHashMap<>();

    private final IdentityHashMap<Term, SlicedCondition> parts = new IdentityHashMap<>();
    private final Map<SolverQuestion, SolverAnswer> answers = new HashMap<>();
    private final IdentityHashMap<Term, Optional<SubjectComparison>> comparisons = new IdentityHashMap<>();

    public SlicingSolver(List<ModelParameter> parameters) {
        this.solver = new DomainSolver(parameters);
    }

    /** The condition with the slices that this solver has cut from the same instance. */
    public synchronized SlicedCondition sliced(Term condition) {
        return sliced.computeIfAbsent(condition, SlicedCondition::new);
    }

    /** As {@link DomainSolver#solve(Term, Map)}. */
    public SolverAnswer solve(Term condition, Map<Integer, Value> preferred) {
        return closest(condition, null, preferred);
    }

    /**
     * As {@link DomainSolver#closest}. Where a condition has to be tried slice by slice and no solution lies on the
     * line, it gives the closest solution of the first slice that has any.
     *
     * @param line null if any solution will do
     */
    public synchronized SolverAnswer closest(
            Term condition, Term.@Nullable Comparison line, Map<Integer, Value> preferred) {
        if (SlicedCondition.isSmall(condition) || !hasLargePart(condition)) {
            return directly(condition, line, preferred);
        }
        var goals = new GoalSet(new ArrayList<>(), new ArrayList<>());
        gather(condition, true, goals);
        GoalSet narrowed = narrowed(goals);
        var budget = new WorkBudget(MOST_SLICES);
        if (line != null
                && !narrowed.large().isEmpty()
                && search(new SolverQuestion(narrowed(narrowed.and(line)), null, preferred), budget)
                        instanceof SolverAnswer.Found onLine) {
            return onLine;
        }
        return search(new SolverQuestion(narrowed, line, preferred), budget);
    }

    private boolean hasLargePart(Term condition) {
        return (condition instanceof Term.And all && !sliced.containsKey(condition))
                ? all.operands().stream().anyMatch(this::hasLargePart)
                : !SlicedCondition.isSmall(condition);
    }

    private void gather(Term condition, boolean truth, GoalSet goals) {
        SlicedCondition known = sliced.get(condition);
        if (known != null && known.isSliceable()) {
            goals.add(known, truth);
        } else if (condition instanceof Term.Not not) {
            gather(not.operand(), !truth, goals);
        } else if (condition instanceof Term.And all && truth) {
            all.operands().forEach(operand -> gather(operand, true, goals));
        } else if (condition instanceof Term.And || condition instanceof Term.Or) {
            goals.add(parts.computeIfAbsent(condition, part -> SlicedCondition.besideLarge(part, comparisons)), truth);
        } else {
            goals.small().add(truth ? condition : new Term.Not(condition));
        }
    }

    private static GoalSet narrowed(GoalSet goals) {
        var allowed = new LinkedHashMap<Term, ValueSet>();
        for (Term goal : goals.small()) {
            Term.In bound = goal instanceof Term.In in
                    ? in
                    : SubjectComparison.of(goal)
                            .filter(each -> each.relation() == ComparisonOperator.EQUAL)
                            .map(each -> new Term.In(each.subject(), each.named()))
                            .orElse(null);
            if (bound != null) {
                allowed.merge(
                        bound.operand(),
                        bound.set(),
                        (first, second) -> first.getClass() == second.getClass() ? first.intersect(second) : first);
            }
        }
        GoalSet result = goals;
        for (Map.Entry<Term, ValueSet> each : allowed.entrySet()) {
            result = each.getValue().isEmpty()
                    ? result.and(Term.Constant.FALSE)
                    : result.within(each.getKey(), each.getValue());
        }
        return result;
    }

    private SolverAnswer directly(Term condition, Term.@Nullable Comparison line, Map<Integer, Value> preferred) {
        return line == null ? solver.solve(condition, preferred) : solver.closest(condition, line, preferred);
    }

    private SolverAnswer search(SolverQuestion question, WorkBudget budget) {
        GoalSet goals = question.goals();
        Term.Comparison line = question.line();
        if (goals.small().contains(Term.Constant.FALSE)) {
            return new SolverAnswer.Impossible();
        } else if (goals.large().isEmpty()) {
            return directly(new Term.And(goals.small()), line, question.preferred());
        }
        BitSet tied = goals.tiedToFirst(line);
        boolean hasLine = line != null && line.variables().intersects(tied);
        SolverAnswer others = search(
                new SolverQuestion(goals.reading(tied, false), hasLine ? null : line, question.preferred()), budget);
        if (others instanceof SolverAnswer.Impossible) {
            return others;
        }
        var preferred = new TreeMap<>(question.preferred());
        preferred.keySet().removeIf(index -> !tied.get(index));
        var part = new SolverQuestion(goals.reading(tied, true), hasLine ? line : null, preferred);
        SolverAnswer own = answers.get(part);
        if (own == null) {
            own = bySlices(part, budget);
            answers.put(part, own);
        }
        if (!(own instanceof SolverAnswer.Found found)) {
            return own;
        } else if (!(others instanceof SolverAnswer.Found rest)) {
            return others;
        } else {
            var values = new ArrayList<>(rest.values());
            tied.stream().forEach(index -> values.set(index, found.values().get(index)));
            return new SolverAnswer.Found(values);
        }
    }

    private SolverAnswer bySlices(SolverQuestion question, WorkBudget budget) {
        GoalSet goals = question.goals();
        Term.Comparison line = question.line();
        budget.spend(1);
        if (budget.isSpent()) {
            return new SolverAnswer.Undecided();
        } else if (solver.solve(new Term.And(goals.small()), question.preferred()) instanceof SolverAnswer.Impossible) {
            return new SolverAnswer.Impossible();
        }
        SlicedCondition first = goals.large().get(0).condition();
        Term subject = first.busiestSubject();
        SolverAnswer answer = new SolverAnswer.Impossible();
        for (ValueSet cut : first.cutsOf(subject)) {
            GoalSet slice = goals.confinedTo(subject, cut);
            SolverAnswer within = search(new SolverQuestion(slice, line, question.preferred()), budget);
            if (within instanceof SolverAnswer.Found) {
                return within;
            }
            answer = within instanceof SolverAnswer.Undecided ? within : answer;
        }
        return answer;
    }
}
