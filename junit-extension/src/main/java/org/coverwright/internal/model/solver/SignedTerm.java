package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.expression.TermEvaluator;
import org.jspecify.annotations.Nullable;

/** A condition, and the truth value that it must have. */
public record SignedTerm(Term term, boolean truth) {

    /** The smaller goals that a goal consists of. Either all of them must be met, or any one. */
    record GoalParts(boolean all, List<SignedTerm> goals) {}

    SignedTerm negated() {
        return new SignedTerm(term, !truth);
    }

    /** This goal's parts. Null for an atom: a plain comparison, a test for set membership, a boolean, or Java code. */
    @Nullable
    GoalParts parts() {
        if (term instanceof Term.Not not) {
            return new GoalParts(true, List.of(new SignedTerm(not.operand(), !truth)));
        }
        if (term instanceof Term.And || term instanceof Term.Or) {
            List<SignedTerm> goals = term.children().stream()
                    .map(child -> new SignedTerm(child, truth))
                    .toList();
            return new GoalParts((term instanceof Term.And) == truth, goals);
        }
        Term junction = asJunction(term);
        Term expanded = junction == null ? asComparisons() : junction;
        return expanded == null ? null : new GoalParts(true, List.of(new SignedTerm(expanded, truth)));
    }

    /** A comparison of conditions, such as {@code (a < 5) == b}, in terms of and, or and not; null for any other term. */
    public static @Nullable Term asJunction(Term term) {
        if (term instanceof Term.Comparison comparison
                && (isCompound(comparison.left()) || isCompound(comparison.right()))) {
            Term same = Term.or(
                    Term.and(is(comparison.left(), true), is(comparison.right(), true)),
                    Term.and(is(comparison.left(), false), is(comparison.right(), false)));
            return comparison.relation() == ComparisonOperator.EQUAL ? same : new Term.Not(same);
        }
        if (term instanceof Term.In in && isCompound(in.operand())) {
            return new Term.Or(Stream.of(true, false)
                    .filter(in.set()::contains)
                    .map(value -> is(in.operand(), value))
                    .toList());
        }
        return null;
    }

    private @Nullable Term asComparisons() {
        if (term instanceof Term.In in
                && in.operand() instanceof Term.Arithmetic
                && in.set() instanceof IntervalSet set) {
            var options = new ArrayList<Term>();
            set.parts().forEach(part -> options.add(Term.between(in.operand(), part)));
            if (set.contains(TermEvaluator.UNDEFINED)) {
                options.add(new Term.Comparison(ComparisonOperator.UNEQUAL, in.operand(), in.operand()));
            }
            Term member = new Term.Or(options);
            for (double infinity : new double[] {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
                if (set.offLine().named().contains(infinity)) {
                    Term isInfinite =
                            new Term.Comparison(ComparisonOperator.EQUAL, in.operand(), new Term.Constant(infinity));
                    member = set.contains(infinity)
                            ? Term.or(member, isInfinite)
                            : Term.and(member, new Term.Not(isInfinite));
                }
            }
            return member;
        }
        return null;
    }

    public static boolean isCompound(Term term) {
        return !(term instanceof Term.Variable
                || term instanceof Term.Constant
                || term instanceof Term.Arithmetic
                || term instanceof Term.LengthOf);
    }

    // A Boolean parameter may be null, which is neither.
    private static Term is(Term condition, boolean value) {
        if (!isCompound(condition)) {
            return new Term.Comparison(ComparisonOperator.EQUAL, condition, new Term.Constant(value));
        }
        return value ? condition : new Term.Not(condition);
    }

    /** The relation that this comparison's sides must have where both are numbers. */
    ComparisonOperator relation() {
        ComparisonOperator relation = ((Term.Comparison) term).relation();
        return truth ? relation : relation.negated();
    }

    /** Whether a comparison meets the goal when a side is undefined. */
    boolean holdsIfUndefined() {
        return (((Term.Comparison) term).relation() == ComparisonOperator.UNEQUAL) == truth;
    }
}
