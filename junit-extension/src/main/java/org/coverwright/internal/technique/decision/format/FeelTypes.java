package org.coverwright.internal.technique.decision.format;

import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.ArithmeticNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionNode.ChoiceNode;

/** Tells the few types on which the meaning of FEEL depends, before an expression is bound and its types are checked. */
final class FeelTypes {

    private static final Pattern TEMPORAL = Pattern.compile("-?P[T\\d].*|\\d[-\\d:T.Z+]{7,}");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final List<ExpressionNode> TRUTHS = List.of(ExpressionBuilder.TRUE, ExpressionBuilder.FALSE);

    private final FeelParser.FeelNames names;

    FeelTypes(FeelParser.FeelNames names) {
        this.names = names;
    }

    static boolean isText(ExpressionNode node) {
        return node instanceof AtomNode atom
                && atom.quoted()
                && !TEMPORAL.matcher(atom.text()).matches();
    }

    /** Whether the node is true or false depending on the inputs, as a comparison is. */
    static boolean isCondition(ExpressionNode node) {
        return node instanceof ChoiceNode choice
                && choice.alternatives().stream().anyMatch(each -> TRUTHS.contains(each.value()));
    }

    boolean isBoolean(ExpressionNode node) {
        return ExpressionBuilder.alternativesOf(node).stream()
                .map(ExpressionNode.GuardedNode::value)
                .anyMatch(value -> TRUTHS.contains(value) || isOf(boolean.class, value) || isOf(Boolean.class, value));
    }

    boolean isDate(ExpressionNode node) {
        if (node instanceof ArithmeticNode calculation) {
            return isDate(calculation.left()) != isDate(calculation.right());
        }
        return isOf(LocalDate.class, node)
                || (ExpressionBuilder.isLiteral(node)
                        && DATE.matcher(node.text()).matches());
    }

    private boolean isOf(Class<?> type, ExpressionNode node) {
        return node instanceof AtomNode && !ExpressionBuilder.isLiteral(node) && names.typeOf(node.text()) == type;
    }
}
