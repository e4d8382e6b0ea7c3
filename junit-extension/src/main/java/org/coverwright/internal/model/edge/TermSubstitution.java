package org.coverwright.internal.model.edge;

import java.util.ArrayList;
import java.util.HashSet;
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
    @SuppressWarnings("ReferenceEquality") // A part that has not changed stays the same instance.
    public static Term replace(Term condition, UnaryOperator<Term> replacement) {
        if (condition instanceof Term.Not not) {
            Term operand = replace(not.operand(), replacement);
            return operand == not.operand() && !(operand instanceof Term.Constant || operand instanceof Term.Not)
                    ? not
                    : not(operand);
        }
        if (condition instanceof Term.And || condition instanceof Term.Or) {
            return replaceOperands(condition, replacement);
        }
        if (condition instanceof Term.Comparison comparison
                && SignedTerm.isCompound(comparison.left())
                && SignedTerm.isCompound(comparison.right())) {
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

    @SuppressWarnings("ReferenceEquality") // As above.
    private static Term replaceOperands(Term junction, UnaryOperator<Term> replacement) {
        boolean all = junction instanceof Term.And;
        List<Term> operands = junction.children();
        var open = new ArrayList<Term>(operands.size());
        boolean changed = operands.size() < 2;
        for (Term operand : operands) {
            Term replaced = replace(operand, replacement);
            if (!(replaced instanceof Term.Constant constant && constant.datum() instanceof Boolean truth)) {
                open.add(replaced);
                changed |= replaced != operand;
            } else if (truth == all) {
                changed = true;
            } else {
                return replaced;
            }
        }
        return changed ? junctionOf(all, open) : junction;
    }

    /** The condition that {@code first} has the given truth value and {@code second} the opposite one. */
    static Term differing(Term first, boolean truth, Term second) {
        if (first.equals(second)) {
            return Term.Constant.FALSE;
        }
        Term holding = truth ? first : second;
        Term failing = truth ? second : first;
        // An alternative that both have cannot be the one that holds. Without those, a search has far less to try.
        if (holding instanceof Term.Or some && failing instanceof Term.Or none) {
            var own = new ArrayList<>(some.operands());
            own.removeAll(new HashSet<>(none.operands()));
            holding = junctionOf(false, own);
        }
        return replace(Term.and(holding, not(failing)), UnaryOperator.identity());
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

    private static Term junctionOf(boolean all, List<Term> operands) {
        if (operands.size() <= 1) {
            return operands.isEmpty() ? new Term.Constant(all) : operands.get(0);
        }
        return all ? new Term.And(List.copyOf(operands)) : new Term.Or(List.copyOf(operands));
    }
}
