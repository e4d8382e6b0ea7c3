package org.coverwright.internal.model.expression;

import java.util.List;
import java.util.Objects;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.jspecify.annotations.Nullable;

/** Evaluates a {@link Term}. No expression that a model can hold makes it throw. */
public final class TermEvaluator {
    /**
     * NaN, which equals nothing and has no order. It is also the result where Java would throw: for arithmetic on null,
     * and for dividing a whole number or a {@code BigDecimal} by zero.
     */
    public static final Object UNDEFINED = Double.NaN;

    private TermEvaluator() {}

    static @Nullable Object of(Term term, ParameterValuation values) {
        if (term instanceof Term.Constant constant) {
            return constant.datum();
        } else if (term instanceof Term.Variable variable) {
            return variable.type().datum(values.get(variable.index()));
        } else if (term instanceof Term.Comparison comparison) {
            return compare(comparison.relation(), of(comparison.left(), values), of(comparison.right(), values));
        } else if (term instanceof Term.In in) {
            return in.set().contains(of(in.operand(), values));
        } else if (term instanceof Term.Not not) {
            return !not.operand().holds(values);
        } else if (term instanceof Term.And and) {
            return !anyIs(false, and.operands(), values);
        } else if (term instanceof Term.Or or) {
            return anyIs(true, or.operands(), values);
        } else if (term instanceof Term.Arithmetic arithmetic) {
            return calculate(arithmetic, values);
        } else if (term instanceof Term.LengthOf length) {
            return length(values.get(length.of().index()));
        }
        return ((Term.Opaque) term).test().test(values);
    }

    /** Finite numbers are calculated exactly. Infinities, NaN and a floating division by zero follow Java. */
    private static Object calculate(Term.Arithmetic term, ParameterValuation values) {
        Object left = of(term.left(), values);
        Object right = of(term.right(), values);
        if (left instanceof Rational first && right instanceof Rational second) {
            Rational exact = term.operator().apply(first, second);
            if (exact != null || !term.floating()) {
                return Objects.requireNonNullElse(exact, UNDEFINED);
            }
        }
        double result = inJava(term.operator(), signOf(left, term.left(), values), signOf(right, term.right(), values));
        if (!Double.isFinite(result)) {
            return result;
        }
        // Only a finite number's quotient or remainder by an infinity is finite.
        return term.operator() == ArithmeticOperator.REMAINDER ? Objects.requireNonNull(left) : Rational.ZERO;
    }

    /** The datum reduced to -1, 1, a signed zero, an infinity or NaN, which is all that non-finite arithmetic needs. */
    private static double signOf(@Nullable Object datum, Term term, ParameterValuation values) {
        if (!(datum instanceof Rational number)) {
            return datum instanceof Double special ? special : Double.NaN;
        }
        if (number.signum() != 0) {
            return number.signum();
        }
        if (term instanceof Term.Variable variable && values.get(variable.index()) instanceof Number zero) {
            return zero.doubleValue();
        }
        if (term instanceof Term.Arithmetic inner && inner.floating()) {
            double left = signOf(of(inner.left(), values), inner.left(), values);
            double right = signOf(of(inner.right(), values), inner.right(), values);
            return Math.copySign(0.0, inJava(inner.operator(), left, right));
        }
        return 0.0;
    }

    private static double inJava(ArithmeticOperator operator, double left, double right) {
        return switch (operator) {
            case PLUS -> left + right;
            case MINUS -> left - right;
            case TIMES -> left * right;
            case DIVIDE, QUOTIENT -> left / right;
            case REMAINDER -> left % right;
        };
    }

    private static boolean anyIs(boolean wanted, List<Term> conditions, ParameterValuation values) {
        for (Term condition : conditions) {
            if (condition.holds(values) == wanted) {
                return true;
            }
        }
        return false;
    }

    private static boolean compare(ComparisonOperator relation, @Nullable Object left, @Nullable Object right) {
        if (left instanceof Rational first && right instanceof Rational second) {
            return relation.holds(first.compareTo(second));
        }
        if (UNDEFINED.equals(left) || UNDEFINED.equals(right)) {
            return relation == ComparisonOperator.UNEQUAL;
        }
        if (!relation.needsOrder()) {
            return Objects.equals(left, right) == (relation == ComparisonOperator.EQUAL);
        }
        return left != null && right != null && relation.holds(Double.compare(infinity(left), infinity(right)));
    }

    private static double infinity(Object datum) {
        return datum instanceof Double infinite ? infinite : 0;
    }

    private static Object length(@Nullable Object value) {
        if (value instanceof Rational) {
            return value; // A solver knows a string by its length alone.
        }
        int size = SizedDomains.sizeOf(value);
        return size < 0 ? UNDEFINED : Rational.of(size);
    }
}
