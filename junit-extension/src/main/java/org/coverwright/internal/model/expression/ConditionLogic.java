package org.coverwright.internal.model.expression;

import java.util.List;

/** How a notation builds conditions. Notations differ in what they make of null. */
public interface ConditionLogic {
    ExpressionNode compare(ComparisonOperator relation, ExpressionNode left, ExpressionNode right);

    ExpressionNode all(List<ExpressionNode> conditions);

    ExpressionNode any(List<ExpressionNode> conditions);

    ExpressionNode not(ExpressionNode condition);
}
