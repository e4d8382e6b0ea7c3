package org.coverwright.internal.model.expression;

/** How two values are compared. */
public enum ComparisonOperator {
    // Longer symbols first, which is the order in which the parser tries them.
    EQUAL("=="),
    UNEQUAL("!="),
    AT_MOST("<="),
    AT_LEAST(">="),
    LESS("<"),
    GREATER(">");

    private final String symbol;

    ComparisonOperator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** @param order the result of comparing the left side to the right */
    public boolean holds(int order) {
        return switch (this) {
            case EQUAL -> order == 0;
            case UNEQUAL -> order != 0;
            case AT_MOST -> order <= 0;
            case AT_LEAST -> order >= 0;
            case LESS -> order < 0;
            case GREATER -> order > 0;
        };
    }

    /** The opposite relation. It is the negation only where both sides are defined, which NaN is not. */
    public ComparisonOperator negated() {
        return switch (this) {
            case EQUAL -> UNEQUAL;
            case UNEQUAL -> EQUAL;
            case AT_MOST -> GREATER;
            case AT_LEAST -> LESS;
            case LESS -> AT_LEAST;
            case GREATER -> AT_MOST;
        };
    }

    public boolean needsOrder() {
        return this != EQUAL && this != UNEQUAL;
    }
}
