package org.coverwright.internal.model.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression over a list of parameters. Its value is a {@linkplain ValueType#datum datum}: a {@link Rational}
 * for anything ordered, a {@code Boolean} for a condition.
 */
public sealed interface Term {

    record Constant(@Nullable Object datum) implements Term {
        public static final Term TRUE = new Constant(true);
        public static final Term FALSE = new Constant(false);
    }

    /** @param index its place in the list of parameters */
    record Variable(int index, ValueType type) implements Term {}

    /** The length of a string, or the size of a collection, map or array. */
    record LengthOf(Variable of) implements Term {}

    /** @param floating whether Java would calculate it in floating point, where dividing by zero gives an infinity */
    record Arithmetic(ArithmeticOperator operator, Term left, Term right, boolean floating) implements Term {

        public Arithmetic(ArithmeticOperator operator, Term left, Term right) {
            this(operator, left, right, false);
        }
    }

    record Comparison(ComparisonOperator relation, Term left, Term right) implements Term {

        /** Whether both sides lie on the number line, so that the comparison has an edge. */
        public boolean isOrdered() {
            return isOrdered(left) && isOrdered(right);
        }

        private static boolean isOrdered(Term side) {
            return side instanceof Arithmetic
                    || side instanceof LengthOf
                    || (side instanceof Variable variable && variable.type().scale() != null)
                    || (side instanceof Constant constant && constant.datum() instanceof Rational);
        }
    }

    record In(Term operand, ValueSet set) implements Term {}

    record Not(Term operand) implements Term {}

    record And(List<Term> operands) implements Term {}

    record Or(List<Term> operands) implements Term {}

    /**
     * A condition that only Java code can decide.
     *
     * @param reads the indexes of the parameters that it depends on
     * @param test is given Java values, never data, by index
     */
    record Opaque(List<Integer> reads, Predicate<ParameterValuation> test) implements Term {}

    static Term and(Term... operands) {
        return new And(List.of(operands));
    }

    static Term or(Term... operands) {
        return new Or(List.of(operands));
    }

    /** The condition that the operand lies in the interval, written as a comparison with each of its ends. */
    static Term between(Term operand, Interval part) {
        var bounds = new ArrayList<Term>();
        if (part.lower() != null) {
            ComparisonOperator relation = part.lowerOpen() ? ComparisonOperator.GREATER : ComparisonOperator.AT_LEAST;
            bounds.add(new Comparison(relation, operand, new Constant(part.lower())));
        }
        if (part.upper() != null) {
            ComparisonOperator relation = part.upperOpen() ? ComparisonOperator.LESS : ComparisonOperator.AT_MOST;
            bounds.add(new Comparison(relation, operand, new Constant(part.upper())));
        }
        return bounds.isEmpty() ? new Comparison(ComparisonOperator.EQUAL, operand, operand) : new And(bounds);
    }

    /** The terms directly inside this one. */
    default List<Term> children() {
        if (this instanceof Arithmetic arithmetic) {
            return List.of(arithmetic.left(), arithmetic.right());
        } else if (this instanceof Comparison comparison) {
            return List.of(comparison.left(), comparison.right());
        } else if (this instanceof And and) {
            return and.operands();
        } else if (this instanceof Or or) {
            return or.operands();
        } else if (this instanceof Not not) {
            return List.of(not.operand());
        } else if (this instanceof In in) {
            return List.of(in.operand());
        } else if (this instanceof LengthOf length) {
            return List.of(length.of());
        }
        return List.of();
    }

    /** The conditions that must all hold for this one to hold: the operands of nested {@link And}s, or itself. */
    default List<Term> conjuncts() {
        if (!(this instanceof And and)) {
            return List.of(this);
        }
        var all = new ArrayList<Term>();
        for (Term operand : and.operands()) {
            all.addAll(operand.conjuncts());
        }
        return all;
    }

    /** The indexes of the parameters that its value depends on. */
    default BitSet variables() {
        var found = new BitSet();
        var open = new ArrayDeque<Term>();
        for (Term term = this; term != null; term = open.pollLast()) {
            if (term instanceof Variable variable) {
                found.set(variable.index());
            } else if (term instanceof Opaque opaque) {
                for (int i = 0; i < opaque.reads().size(); i++) {
                    found.set(opaque.reads().get(i));
                }
            } else {
                for (Term child : term.children()) {
                    open.add(child);
                }
            }
        }
        return found;
    }

    /** The term's datum for these values, or {@link TermEvaluator#UNDEFINED}. */
    default @Nullable Object evaluate(ParameterValuation values) {
        return TermEvaluator.of(this, values);
    }

    default boolean holds(ParameterValuation values) {
        return Boolean.TRUE.equals(evaluate(values));
    }
}
