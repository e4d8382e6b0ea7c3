package org.coverwright.internal.technique.decision.format;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ConditionLogic;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.ArithmeticNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionNode.GuardedNode;

/**
 * FEEL's logic of three values. A condition is true, false or null, and is built as a choice among those. An order
 * between null and anything is null, and so is its negation; null equals only null.
 */
final class FeelLogic implements ConditionLogic {
    private final ExpressionBuilder builder;
    private final Predicate<String> nullable;

    /** @param nullable whether the parameter of a name can be null */
    FeelLogic(ExpressionBuilder builder, Predicate<String> nullable) {
        this.builder = builder;
        this.nullable = nullable;
    }

    /** The ordinary condition that a FEEL value is true, or that it is false. */
    ExpressionNode is(boolean wanted, ExpressionNode value) {
        return builder.compare(
                ComparisonOperator.EQUAL, value, wanted ? ExpressionBuilder.TRUE : ExpressionBuilder.FALSE);
    }

    private ExpressionNode truth(ExpressionNode whereTrue, ExpressionNode whereFalse) {
        return builder.choiceOrNull(List.of(
                new GuardedNode(whereTrue, ExpressionBuilder.TRUE),
                new GuardedNode(whereFalse, ExpressionBuilder.FALSE)));
    }

    @Override
    public ExpressionNode compare(ComparisonOperator relation, ExpressionNode left, ExpressionNode right) {
        if (relation.needsOrder()) {
            return truth(builder.compare(relation, left, right), builder.compare(relation.negated(), left, right));
        }
        ExpressionNode equal = builder.either(
                builder.holds(left, right, this::equal), ExpressionBuilder.TRUE, ExpressionBuilder.FALSE);
        return relation == ComparisonOperator.EQUAL ? equal : not(equal);
    }

    /** In our own notation, a calculation without a result equals nothing. In FEEL it equals any other null. */
    private ExpressionNode equal(ExpressionNode left, ExpressionNode right) {
        ExpressionNode plain = builder.compare(ComparisonOperator.EQUAL, left, right);
        if ((left instanceof AtomNode && right instanceof AtomNode) || !canBeNull(left) || !canBeNull(right)) {
            return plain;
        }
        return builder.any(List.of(
                plain,
                builder.all(Stream.of(left, right)
                        .map(side -> builder.compare(ComparisonOperator.EQUAL, side, ExpressionBuilder.NULL))
                        .toList())));
    }

    private boolean canBeNull(ExpressionNode value) {
        if (value instanceof AtomNode) {
            return !ExpressionBuilder.isLiteral(value) && nullable.test(value.text());
        }
        return (value instanceof ArithmeticNode calculation
                        && calculation.operator().equals(ArithmeticNode.EXACT_DIVISION))
                || value.operands().stream().anyMatch(this::canBeNull);
    }

    @Override
    public ExpressionNode all(List<ExpressionNode> conditions) {
        return conditions.size() == 1
                ? conditions.get(0)
                : truth(builder.all(each(true, conditions)), builder.any(each(false, conditions)));
    }

    @Override
    public ExpressionNode any(List<ExpressionNode> conditions) {
        return conditions.size() == 1
                ? conditions.get(0)
                : truth(builder.any(each(true, conditions)), builder.all(each(false, conditions)));
    }

    private List<ExpressionNode> each(boolean wanted, List<ExpressionNode> conditions) {
        return conditions.stream().map(condition -> is(wanted, condition)).toList();
    }

    @Override
    public ExpressionNode not(ExpressionNode condition) {
        return truth(is(false, condition), is(true, condition));
    }
}
