package org.coverwright.internal.structure.source;

/** The logic of a decision. Its conditions are numbered in the order of evaluation. */
public sealed interface DecisionFormula {

    record ConditionLeaf(int condition) implements DecisionFormula {}

    /** A constant expression, by its position among the decision's constants. The compiler supplies its value. */
    record ConstantLeaf(int index) implements DecisionFormula {}

    record NegatedFormula(DecisionFormula operand) implements DecisionFormula {}

    record BinaryFormula(JavaConnective connective, DecisionFormula left, DecisionFormula right)
            implements DecisionFormula {}

    record TernaryFormula(DecisionFormula test, DecisionFormula then, DecisionFormula otherwise)
            implements DecisionFormula {}

    enum JavaConnective {
        AND,
        OR,
        EAGER_AND,
        EAGER_OR,
        XOR;

        public boolean shortCircuits() {
            return this == AND || this == OR;
        }

        /** Whether one operand with this value settles the result. */
        public boolean isSettledBy(boolean value) {
            return this != XOR && value == (this == OR || this == EAGER_OR);
        }
    }
}
