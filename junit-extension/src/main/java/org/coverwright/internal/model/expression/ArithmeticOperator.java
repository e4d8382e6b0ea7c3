package org.coverwright.internal.model.expression;

import org.coverwright.internal.model.domain.Rational;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic. {@link #QUOTIENT} is the division of two whole numbers, which rounds toward zero as in Java. */
public enum ArithmeticOperator {
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    QUOTIENT,
    REMAINDER;

    /** The result, or null for a division by zero. */
    public @Nullable Rational apply(Rational left, Rational right) {
        if (divides() && right.signum() == 0) {
            return null;
        }
        return switch (this) {
            case PLUS -> left.plus(right);
            case MINUS -> left.minus(right);
            case TIMES -> left.times(right);
            case DIVIDE -> left.dividedBy(right);
            case QUOTIENT -> left.dividedBy(right).truncate();
            case REMAINDER -> left.minus(right.times(left.dividedBy(right).truncate()));
        };
    }

    public boolean divides() {
        return this == DIVIDE || this == QUOTIENT || this == REMAINDER;
    }
}
