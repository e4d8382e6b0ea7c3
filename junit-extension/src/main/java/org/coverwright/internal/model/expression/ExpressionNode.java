package org.coverwright.internal.model.expression;

import java.util.List;
import org.coverwright.internal.model.domain.SetNotation;

/** An expression as parsed, before its words are known to be parameters or values. */
public sealed interface ExpressionNode {

    /** The node's source text, for messages. */
    String text();

    default List<ExpressionNode> operands() {
        if (this instanceof UnaryNode unary) {
            return List.of(unary.operand());
        } else if (this instanceof ArithmeticNode calculation) {
            return List.of(calculation.left(), calculation.right());
        } else if (this instanceof ComparisonNode comparison) {
            return List.of(comparison.left(), comparison.right());
        }
        return this instanceof MembershipNode membership ? List.of(membership.operand()) : List.of();
    }

    /** A word, a number, a date or quoted text. */
    record AtomNode(String text, boolean quoted) implements ExpressionNode {}

    /** @param operator one of {@code ! - length} */
    record UnaryNode(String text, String operator, ExpressionNode operand) implements ExpressionNode {}

    /** @param operator one of {@code + - * / %}, or of the two divisions that have no sign of their own */
    record ArithmeticNode(String text, String operator, ExpressionNode left, ExpressionNode right)
            implements ExpressionNode {
        /** Keeps the fraction even of whole numbers, and has no result for a divisor of zero. */
        public static final String EXACT_DIVISION = "divided by";

        /** Rounds toward zero even for decimals. */
        static final String WHOLE_DIVISION = "div";
    }

    record ComparisonNode(String text, ComparisonOperator relation, ExpressionNode left, ExpressionNode right)
            implements ExpressionNode {}

    record MembershipNode(String text, ExpressionNode operand, SetNotation set) implements ExpressionNode {}

    /** @param all true for {@code and}, false for {@code or} */
    record JunctionNode(String text, boolean all, List<ExpressionNode> operands) implements ExpressionNode {}

    /** A value that depends on conditions, such as {@code max(a, b)}. Exactly one of the guards holds for any input. */
    record ChoiceNode(String text, List<GuardedNode> alternatives) implements ExpressionNode {}

    /** @param value has no choice within it */
    record GuardedNode(ExpressionNode guard, ExpressionNode value) {}
}
