package org.coverwright.internal.model.expression;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.NumberTypes;
import org.coverwright.internal.model.expression.ExpressionNode.ArithmeticNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionNode.ChoiceNode;
import org.coverwright.internal.model.expression.ExpressionNode.ComparisonNode;
import org.coverwright.internal.model.expression.ExpressionNode.GuardedNode;
import org.coverwright.internal.model.expression.ExpressionNode.JunctionNode;
import org.coverwright.internal.model.expression.ExpressionNode.UnaryNode;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * Puts expressions together so that a {@link ChoiceNode} is only ever at the top. A calculation with choices becomes a
 * choice of calculations, and a comparison becomes an "or" of comparisons. So the solver, which knows no functions and
 * no "if", can reason about both. Whatever literals alone decide is decided here, since they have no type to be bound by.
 */
public final class ExpressionBuilder implements ConditionLogic {
    public static final ExpressionNode TRUE = new AtomNode("true", false);
    public static final ExpressionNode FALSE = new AtomNode("false", false);
    public static final ExpressionNode NULL = new AtomNode("null", false);

    private static final int MOST_ALTERNATIVES = 2_000;
    private static final int MOST_NODES = 200_000;

    private record TreeSize(long nodes, int depth) {}

    private final String text;
    private final ModelLocation place;
    private final IdentityHashMap<ExpressionNode, TreeSize> sizes = new IdentityHashMap<>();

    /** @param text the whole expression, which stands for each built part in messages */
    public ExpressionBuilder(String text, ModelLocation place) {
        this.text = text.strip();
        this.place = place;
    }

    public static List<GuardedNode> alternativesOf(ExpressionNode node) {
        return node instanceof ChoiceNode choice ? choice.alternatives() : List.of(new GuardedNode(TRUE, node));
    }

    @Override
    public ExpressionNode all(List<ExpressionNode> conditions) {
        return junction(true, conditions);
    }

    @Override
    public ExpressionNode any(List<ExpressionNode> conditions) {
        return junction(false, conditions);
    }

    private ExpressionNode junction(boolean all, List<ExpressionNode> conditions) {
        List<ExpressionNode> open = conditions.stream()
                .filter(each -> !each.equals(all ? TRUE : FALSE))
                .toList();
        if (open.contains(all ? FALSE : TRUE)) {
            return all ? FALSE : TRUE;
        }
        if (open.size() <= 1) {
            return open.isEmpty() ? truth(all) : open.get(0);
        }
        return limited(new JunctionNode(text, all, open));
    }

    @Override
    public ExpressionNode not(ExpressionNode condition) {
        return isLiteral(condition) ? truth(!condition.equals(TRUE)) : limited(new UnaryNode(text, "!", condition));
    }

    private static ExpressionNode truth(boolean holds) {
        return holds ? TRUE : FALSE;
    }

    /** The value of the branch whose guard holds, or else null. No two guards may hold together. */
    public ExpressionNode choiceOrNull(List<GuardedNode> branches) {
        ExpressionNode none = not(any(branches.stream().map(GuardedNode::guard).toList()));
        return choice(ListEdits.joined(branches, List.of(new GuardedNode(none, NULL))));
    }

    public ExpressionNode either(ExpressionNode condition, ExpressionNode then, ExpressionNode otherwise) {
        return choice(List.of(new GuardedNode(condition, then), new GuardedNode(not(condition), otherwise)));
    }

    /** @param branches exactly one of their guards holds; their values may be choices in turn */
    private ExpressionNode choice(List<GuardedNode> branches) {
        var guardsByValue = new LinkedHashMap<ExpressionNode, List<ExpressionNode>>();
        for (GuardedNode branch : branches) {
            for (GuardedNode inner : alternativesOf(branch.value())) {
                ExpressionNode guard = all(List.of(branch.guard(), inner.guard()));
                if (!guard.equals(FALSE)) {
                    guardsByValue
                            .computeIfAbsent(inner.value(), value -> new ArrayList<>())
                            .add(guard);
                }
            }
        }
        var alternatives = new ArrayList<GuardedNode>();
        guardsByValue.forEach((value, guards) -> alternatives.add(new GuardedNode(any(guards), value)));
        return alternatives.size() == 1 ? alternatives.get(0).value() : limited(new ChoiceNode(text, alternatives));
    }

    /** The function of each alternative of one value. */
    public ExpressionNode each(ExpressionNode node, UnaryOperator<ExpressionNode> function) {
        return each(node, TRUE, (value, unused) -> function.apply(value));
    }

    /** The function of each pair of alternatives of two values. */
    public ExpressionNode each(ExpressionNode left, ExpressionNode right, BinaryOperator<ExpressionNode> function) {
        return left instanceof ChoiceNode || right instanceof ChoiceNode
                ? choice(pairs(left, right, function))
                : function.apply(left, right);
    }

    /** The condition that the test holds of whichever alternatives the two values take. */
    public ExpressionNode holds(ExpressionNode left, ExpressionNode right, BinaryOperator<ExpressionNode> test) {
        return any(pairs(left, right, test).stream()
                .map(pair -> all(List.of(pair.guard(), pair.value())))
                .toList());
    }

    private List<GuardedNode> pairs(
            ExpressionNode left, ExpressionNode right, BinaryOperator<ExpressionNode> function) {
        if ((long) alternativesOf(left).size() * alternativesOf(right).size() > MOST_ALTERNATIVES) {
            throw tooLarge();
        }
        var pairs = new ArrayList<GuardedNode>();
        for (GuardedNode first : alternativesOf(left)) {
            for (GuardedNode second : alternativesOf(right)) {
                pairs.add(new GuardedNode(
                        all(List.of(first.guard(), second.guard())), function.apply(first.value(), second.value())));
            }
        }
        return pairs;
    }

    public ExpressionNode calculate(String operator, ExpressionNode left, ExpressionNode right) {
        return each(
                left,
                right,
                (first, second) -> first.equals(NULL) || second.equals(NULL)
                        ? NULL
                        : limited(new ArithmeticNode(
                                first.text() + " " + operator + " " + DisplayText.cap(second.text(), 40),
                                operator,
                                first,
                                second)));
    }

    public ExpressionNode negate(ExpressionNode operand) {
        return each(
                operand, value -> value.equals(NULL) ? NULL : limited(new UnaryNode("-" + value.text(), "-", value)));
    }

    @Override
    public ExpressionNode compare(ComparisonOperator relation, ExpressionNode left, ExpressionNode right) {
        return holds(left, right, (first, second) -> comparePlain(relation, first, second));
    }

    private ExpressionNode comparePlain(ComparisonOperator relation, ExpressionNode left, ExpressionNode right) {
        if (left.equals(NULL) || right.equals(NULL)) {
            ExpressionNode isNull = isNull(left.equals(NULL) ? right : left);
            return relation.needsOrder() ? FALSE : relation == ComparisonOperator.EQUAL ? isNull : not(isNull);
        }
        if (left instanceof AtomNode first
                && right instanceof AtomNode second
                && isLiteral(first)
                && isLiteral(second)) {
            boolean numbers = isNumber(first) && isNumber(second);
            if (numbers || (first.quoted() == second.quoted() && !isNumber(first) && !isNumber(second))) {
                return truth(relation.holds(
                        numbers
                                ? NumberTypes.decimal(first.text()).compareTo(NumberTypes.decimal(second.text()))
                                : first.text().compareTo(second.text())));
            }
        }
        return limited(new ComparisonNode(text, relation, left, right));
    }

    /** A calculation that has no result is the one value that differs from itself. */
    private ExpressionNode isNull(ExpressionNode value) {
        if (isLiteral(value)) {
            return truth(value.equals(NULL));
        }
        return value instanceof AtomNode
                ? new ComparisonNode(text, ComparisonOperator.EQUAL, value, NULL)
                : new ComparisonNode(text, ComparisonOperator.UNEQUAL, value, value);
    }

    private static boolean isNumber(AtomNode atom) {
        return !atom.quoted() && NumberTypes.isNumber(atom.text());
    }

    public static boolean isLiteral(ExpressionNode node) {
        return node instanceof AtomNode atom
                && (atom.quoted() || isNumber(atom) || atom.equals(TRUE) || atom.equals(FALSE) || atom.equals(NULL));
    }

    /** Built nodes share their parts, so a short text can make a tree that is too large to be walked. */
    private ExpressionNode limited(ExpressionNode node) {
        TreeSize size = sizeOf(node);
        if (size.nodes() > MOST_NODES || size.depth() > ModelLimits.NESTING) {
            throw tooLarge();
        }
        return node;
    }

    private TreeSize sizeOf(ExpressionNode node) {
        TreeSize known = sizes.get(node);
        if (known == null) {
            List<ExpressionNode> parts = node instanceof ChoiceNode choice
                    ? choice.alternatives().stream()
                            .flatMap(each -> Stream.of(each.guard(), each.value()))
                            .toList()
                    : node.operands();
            known = new TreeSize(1, 0);
            for (ExpressionNode part : parts) {
                TreeSize inner = sizeOf(part);
                known = new TreeSize(known.nodes() + inner.nodes(), Math.max(known.depth(), inner.depth() + 1));
            }
            sizes.put(node, known);
        }
        return known;
    }

    private ModelException tooLarge() {
        return place.error(
                DisplayText.quote(text) + " has too many alternatives or levels to be checked",
                "Simplify it, or give the test a parameter for a part of it.");
    }
}
