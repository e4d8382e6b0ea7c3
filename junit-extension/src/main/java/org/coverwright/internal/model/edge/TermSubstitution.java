package org.coverwright.internal.model.edge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.SignedTerm;

/** Finds and replaces the elementary tests of a condition: the parts that are not built from other conditions. */
public final class TermSubstitution {

    private TermSubstitution() {}

    /** The distinct elementary tests, in the order written. */
    public static Set<Term> testsOf(Term condition) {
        var tests = new LinkedHashSet<Term>();
        replace(condition, test -> {
            tests.add(test);
            return test;
        });
        return tests;
    }

    /** The condition with each elementary test replaced. Constants that result are folded away. */
    public static Term replace(Term condition, UnaryOperator<Term> replacement) {
        if (condition instanceof Term.Not not) {
            return not(replace(not.operand(), replacement));
        }
        if (condition instanceof Term.And || condition instanceof Term.Or) {
            var operands = new ArrayList<Term>();
            for (Term operand : condition.children()) {
                operands.add(replace(operand, replacement));
            }
            return join(condition instanceof Term.And, operands);
        }
        if (condition instanceof Term.Comparison comparison
                && comparison.children().stream().allMatch(SignedTerm::isCompound)) {
            return compare(
                    replace(comparison.left(), replacement),
                    comparison.relation() == ComparisonOperator.EQUAL,
                    replace(comparison.right(), replacement));
        }
        Term joined = SignedTerm.asJunction(condition);
        if (joined != null) {
            return replace(joined, replacement);
        }
        return condition instanceof Term.Constant ? condition : replacement.apply(condition);
    }

    /** The condition that {@code first} has the given truth value and {@code second} the opposite one. */
    static Term differing(Term first, boolean truth, Term second) {
        return first.equals(second)
                ? Term.Constant.FALSE
                : join(true, truth ? List.of(first, not(second)) : List.of(second, not(first)));
    }

    /** Two conditions stay a comparison, since writing out a chain of {@code ^} would double its size at each link. */
    private static Term compare(Term left, boolean equal, Term right) {
        if (left instanceof Term.Constant) {
            return left.equals(Term.Constant.TRUE) == equal ? right : not(right);
        }
        if (right instanceof Term.Constant) {
            return right.equals(Term.Constant.TRUE) == equal ? left : not(left);
        }
        // In an "and", a Boolean parameter that is null counts as false, as it did within the original side.
        return new Term.Comparison(
                equal ? ComparisonOperator.EQUAL : ComparisonOperator.UNEQUAL, Term.and(left), Term.and(right));
    }

    private static Term not(Term condition) {
        if (condition instanceof Term.Constant) {
            return new Term.Constant(!condition.equals(Term.Constant.TRUE));
        }
        return condition instanceof Term.Not not ? not.operand() : new Term.Not(condition);
    }

    private static Term join(boolean all, List<Term> operands) {
        var neutral = new Term.Constant(all);
        List<Term> open =
                operands.stream().filter(each -> !each.equals(neutral)).toList();
        if (open.contains(not(neutral))) {
            return not(neutral);
        }
        if (open.size() <= 1) {
            return open.isEmpty() ? neutral : open.get(0);
        }
        return all ? new Term.And(open) : new Term.Or(open);
    }
}
