package org.coverwright.internal.model.edge;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.model.domain.IntervalSet;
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
public record QuantityCheck(Term quantity, IntervalSet accepted) {

    private static final Term UNIT = new Term.Constant(Rational.ONE);

    /** The order of quantities, which follows the order of the parameters and not that of the rules. */
    static final Comparator<Term> ORDER = Comparator.comparing(QuantityCheck::sortKey);

    /** Empty if the test is not about ordered values, or if its parameters cancel out. */
    public static Optional<QuantityCheck> of(Term test) {
        if (test instanceof Term.Comparison comparison && comparison.isOrdered()) {
            var difference = new Term.Arithmetic(ArithmeticOperator.MINUS, comparison.left(), comparison.right());
            return of(difference, IntervalArithmetic.satisfying(comparison.relation()));
        }
        return test instanceof Term.In in && in.set() instanceof IntervalSet set
                ? of(in.operand(), set)
                : Optional.empty();
    }

    private static Optional<QuantityCheck> of(Term operand, IntervalSet set) {
        var factors = new HashMap<Term, Rational>();
        add(operand, Rational.ONE, factors);
        factors.values().removeIf(factor -> factor.signum() == 0);
        Rational constant = factors.getOrDefault(UNIT, Rational.ZERO);
        factors.remove(UNIT);
        if (factors.isEmpty()) {
            return Optional.empty();
        }
        List<Term> summands = factors.keySet().stream().sorted(ORDER).toList();
        Term quantity = summands.get(0);
        Rational leading = requireNonNull(factors.get(quantity));
        for (Term summand : summands.subList(1, summands.size())) {
            var factor = new Term.Constant(requireNonNull(factors.get(summand)).dividedBy(leading));
            quantity = new Term.Arithmetic(
                    ArithmeticOperator.PLUS, quantity, new Term.Arithmetic(ArithmeticOperator.TIMES, factor, summand));
        }
        return Optional.of(new QuantityCheck(quantity, IntervalArithmetic.solveLinear(leading, constant, set)));
    }

    /** Adds {@code factor * term} to a sum, which maps each non-linear part to its factor and UNIT to the constant. */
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

    private static String sortKey(Term term) {
        if (term instanceof Term.Variable variable) {
            return Character.toString('A' + variable.index());
        } else if (term instanceof Term.Arithmetic arithmetic) {
            return sortKey(arithmetic.left()) + " " + arithmetic.operator() + " " + sortKey(arithmetic.right());
        } else if (term instanceof Term.LengthOf length) {
            return sortKey(length.of()) + " length";
        }
        return term.toString();
    }
}
