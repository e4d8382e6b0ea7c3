package org.coverwright.internal.model.edge;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.IntervalArithmetic;
import org.jspecify.annotations.Nullable;

/**
 * A comparison or a membership of ordered values, in a normal form: a quantity lies in a set of numbers. The tests
 * {@code a + 5 < b}, {@code b - a > 5} and {@code 2 * a - 2 * b in (..-11)} all have the quantity {@code a - b}.
 *
 * @param quantity a sum without a constant, whose first summand has the factor one
 * @param accepted the finite values of the quantity for which the test holds
 */
record QuantityCheck(Term quantity, IntervalSet accepted) {

    private static final Term UNIT = new Term.Constant(Rational.ONE);
    private static final Comparator<Term> ORDER = Comparator.comparing(QuantityCheck::sortKey);

    /** Empty if the test is not about ordered values, or if its parameters cancel out. */
    static Optional<QuantityCheck> of(Term test) {
        if (test instanceof Term.Comparison comparison && comparison.isOrdered()) {
            var difference = new Term.Arithmetic(ArithmeticOperator.MINUS, comparison.left(), comparison.right());
            return of(difference, IntervalArithmetic.satisfying(comparison.relation()));
        }
        return test instanceof Term.In in && in.set() instanceof IntervalSet set
                ? of(in.operand(), set)
                : Optional.empty();
    }

    private static Optional<QuantityCheck> of(Term operand, IntervalSet set) {
        Map<Term, Rational> factors = summands(operand);
        Rational constant = factors.getOrDefault(UNIT, Rational.ZERO);
        factors.remove(UNIT);
        if (factors.isEmpty()) {
            return Optional.empty();
        }
        List<Term> summands = factors.keySet().stream().sorted(ORDER).toList();
        Term quantity = summands.get(0);
        Rational scale = Rational.ONE.dividedBy(requireNonNull(factors.get(quantity)));
        for (Term summand : summands.subList(1, summands.size())) {
            var factor = new Term.Constant(requireNonNull(factors.get(summand)).times(scale));
            quantity = new Term.Arithmetic(
                    ArithmeticOperator.PLUS, quantity, new Term.Arithmetic(ArithmeticOperator.TIMES, factor, summand));
        }
        List<Interval> parts = set.parts().stream()
                .map(part -> IntervalArithmetic.times(
                        IntervalArithmetic.plus(part, Interval.point(constant.negate())), scale))
                .toList();
        return Optional.of(new QuantityCheck(quantity, new IntervalSet(parts, MemberSet.NONE)));
    }

    /** The term as a sum: the factor of each part that is not linear itself, and the constant as that of the unit. */
    private static Map<Term, Rational> summands(Term term) {
        var sum = new HashMap<Term, Rational>();
        add(term, Rational.ONE, sum);
        sum.values().removeIf(factor -> factor.signum() == 0);
        return sum;
    }

    private static void add(Term term, Rational factor, Map<Term, Rational> sum) {
        Rational number = numberOf(term);
        if (number != null) {
            sum.merge(UNIT, number.times(factor), Rational::plus);
            return;
        }
        if (!(term instanceof Term.Arithmetic arithmetic)) {
            sum.merge(term, factor, Rational::plus);
            return;
        }
        ArithmeticOperator operator = arithmetic.operator();
        Rational left = numberOf(arithmetic.left());
        Rational right = numberOf(arithmetic.right());
        if (operator == ArithmeticOperator.PLUS || operator == ArithmeticOperator.MINUS) {
            add(arithmetic.left(), factor, sum);
            add(arithmetic.right(), operator == ArithmeticOperator.PLUS ? factor : factor.negate(), sum);
        } else if (operator == ArithmeticOperator.TIMES && left != null) {
            add(arithmetic.right(), factor.times(left), sum);
        } else if (operator == ArithmeticOperator.TIMES && right != null) {
            add(arithmetic.left(), factor.times(right), sum);
        } else if (operator == ArithmeticOperator.DIVIDE && right != null && right.signum() != 0) {
            add(arithmetic.left(), factor.dividedBy(right), sum);
        } else if (operator == ArithmeticOperator.TIMES && ORDER.compare(arithmetic.left(), arithmetic.right()) > 0) {
            sum.merge(
                    new Term.Arithmetic(
                            operator,
                            /* left= */ arithmetic.right(),
                            /* right= */ arithmetic.left(),
                            arithmetic.floating()),
                    factor,
                    Rational::plus);
        } else {
            sum.merge(term, factor, Rational::plus);
        }
    }

    private static @Nullable Rational numberOf(Term term) {
        return term.variables().isEmpty() && term.evaluate(index -> null) instanceof Rational number ? number : null;
    }

    /** The order of quantities, which depends on the order of the parameters and not on that of the rules. */
    static Comparator<Term> order() {
        return ORDER;
    }

    private static String sortKey(Term term) {
        if (term instanceof Term.Variable variable) {
            return Character.toString('A' + variable.index());
        } else if (term instanceof Term.Arithmetic arithmetic) {
            return sortKey(arithmetic.left()) + " " + arithmetic.operator() + " " + sortKey(arithmetic.right());
        } else if (term instanceof Term.Length length) {
            return sortKey(length.of()) + " length";
        }
        return term.toString();
    }
}
