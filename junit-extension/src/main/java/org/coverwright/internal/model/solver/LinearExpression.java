package org.coverwright.internal.model.solver;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.coverwright.internal.model.domain.Rational;

/** A constant plus multiples of numbered unknowns. No coefficient is zero. */
record LinearExpression(SortedMap<Integer, Rational> coefficients, Rational constant) {

    static LinearExpression of(Rational constant) {
        return new LinearExpression(new TreeMap<>(), constant);
    }

    static LinearExpression unknown(int number) {
        return new LinearExpression(new TreeMap<>(Map.of(number, Rational.ONE)), Rational.ZERO);
    }

    boolean isConstant() {
        return coefficients.isEmpty();
    }

    Rational coefficient(int unknown) {
        return coefficients.getOrDefault(unknown, Rational.ZERO);
    }

    LinearExpression plus(LinearExpression other) {
        var sum = new TreeMap<>(coefficients);
        other.coefficients.forEach((unknown, factor) -> sum.merge(unknown, factor, Rational::plus));
        sum.values().removeIf(factor -> factor.signum() == 0);
        return new LinearExpression(sum, constant.plus(other.constant));
    }

    LinearExpression minus(LinearExpression other) {
        return plus(other.negate());
    }

    LinearExpression negate() {
        return times(Rational.ONE.negate());
    }

    LinearExpression times(Rational factor) {
        var product = new TreeMap<Integer, Rational>();
        if (factor.signum() != 0) {
            coefficients.forEach((unknown, own) -> product.put(unknown, own.times(factor)));
        }
        return new LinearExpression(product, constant.times(factor));
    }

    LinearExpression withConstant(Rational newConstant) {
        return new LinearExpression(coefficients, newConstant);
    }
}
