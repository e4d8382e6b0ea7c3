package org.coverwright.internal.structure.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.source.DecisionFormula.JavaConnective;
import org.coverwright.internal.structure.source.SourceMark.ConditionShape;

/** Takes one boolean expression apart into its logic and its conditions, and marks them. */
final class DecisionReader {
    private static final Set<Tree.Kind> COMPARISONS = EnumSet.of(
            Tree.Kind.EQUAL_TO,
            Tree.Kind.NOT_EQUAL_TO,
            Tree.Kind.LESS_THAN,
            Tree.Kind.LESS_THAN_EQUAL,
            Tree.Kind.GREATER_THAN,
            Tree.Kind.GREATER_THAN_EQUAL);
    private static final Map<Tree.Kind, JavaConnective> CONNECTIVES = Map.of(
            Tree.Kind.CONDITIONAL_AND, JavaConnective.AND,
            Tree.Kind.CONDITIONAL_OR, JavaConnective.OR,
            Tree.Kind.AND, JavaConnective.EAGER_AND,
            Tree.Kind.OR, JavaConnective.EAGER_OR,
            Tree.Kind.XOR, JavaConnective.XOR);

    private final SourceInsertions insertions;
    private final CompilerSemantics semantics;
    private final List<ConditionTree> leaves = new ArrayList<>();
    private final StringBuilder constants = new StringBuilder();
    private int constantCount;

    private record ConditionTree(TreePath path, ConditionShape shape) {}

    DecisionReader(SourceInsertions insertions, CompilerSemantics semantics) {
        this.insertions = insertions;
        this.semantics = semantics;
    }

    /** Whether the expression is a decision in any context: its top operator is a comparison or is boolean. */
    static boolean isDecision(TreePath path, CompilerSemantics semantics) {
        Tree.Kind kind = path.getLeaf().getKind();
        return COMPARISONS.contains(kind)
                || kind == Tree.Kind.LOGICAL_COMPLEMENT
                || kind == Tree.Kind.INSTANCE_OF
                || (CONNECTIVES.containsKey(kind) && semantics.isBoolean(path));
    }

    /**
     * @param steers whether control flow depends on the expression, so that the compiler tests it with a jump
     * @param inside marks the code within a condition, and adds the variables that the condition reads to the list
     */
    void mark(TreePath path, boolean steers, BiConsumer<TreePath, List<String>> inside) {
        DecisionFormula formula = read(path, steers);
        var conditions = new ArrayList<CodeDecision.CodeCondition>();
        var negated = new BitSet();
        for (ConditionTree leaf : leaves) {
            TreePath outer = leaf.path().getParentPath();
            while (outer.getLeaf() instanceof ParenthesizedTree) {
                outer = outer.getParentPath();
            }
            negated.set(conditions.size(), outer.getLeaf().getKind() == Tree.Kind.LOGICAL_COMPLEMENT);
            Tree written = negated.get(conditions.size())
                    ? outer.getLeaf()
                    : leaf.path().getLeaf();
            conditions.add(new CodeDecision.CodeCondition(insertions.line(written), insertions.excerpt(written)));
        }
        var coupling =
                new ConditionCoupling(leaves.stream().map(ConditionTree::path).toList(), semantics);
        Tree whole = withoutParentheses(path).getLeaf();
        var test = new SourceMark.MarkedDecision(
                insertions.nextId(),
                insertions.line(whole),
                insertions.excerpt(whole),
                formula,
                conditions,
                negated,
                coupling);
        for (int i = 0; i < leaves.size(); i++) {
            ConditionTree leaf = leaves.get(i);
            var reads = new ArrayList<String>();
            String argument = "\"" + insertions.add(new SourceMark.ConditionEnd(test, i, leaf.shape(), reads)) + '"'
                    + constants + ")";
            String yes = " && " + MarkerMethod.YES.opening() + argument + ")";
            Tree tree = leaf.path().getLeaf();
            insertions.insert(
                    insertions.start(tree),
                    switch (leaf.shape()) {
                        case JUMP -> "(((";
                        case PATTERN, RECORD_PATTERN -> "((";
                        case VALUE -> " " + MarkerMethod.VALUE.opening();
                    });
            inside.accept(leaf.path(), reads);
            insertions.insert(
                    insertions.end(tree),
                    switch (leaf.shape()) {
                        case JUMP -> ")" + yes + " || " + MarkerMethod.NO.opening() + argument + ")";
                        case PATTERN, RECORD_PATTERN -> ")" + yes;
                        case VALUE -> ", " + argument;
                    });
        }
    }

    static TreePath withoutParentheses(TreePath path) {
        return path.getLeaf() instanceof ParenthesizedTree outer
                ? withoutParentheses(new TreePath(path, outer.getExpression()))
                : path;
    }

    private DecisionFormula read(TreePath enclosed, boolean jumps) {
        TreePath path = withoutParentheses(enclosed);
        Tree tree = path.getLeaf();
        if (semantics.isConstant(path)) {
            // The compiler folds this into the marker's string, which spares us an evaluator of constant expressions.
            constants.append(" + \" \" + (").append(tree).append(')');
            return new DecisionFormula.ConstantLeaf(constantCount++);
        }
        if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
            return new DecisionFormula.NegatedFormula(
                    read(new TreePath(path, ((UnaryTree) tree).getExpression()), true));
        }
        JavaConnective connective = CONNECTIVES.get(tree.getKind());
        if (connective != null && tree instanceof BinaryTree binary) {
            return new DecisionFormula.BinaryFormula(
                    connective,
                    read(new TreePath(path, binary.getLeftOperand()), connective.shortCircuits()),
                    read(new TreePath(path, binary.getRightOperand()), connective.shortCircuits()));
        }
        if (jumps && tree instanceof ConditionalExpressionTree ternary && semantics.isBoolean(path)) {
            return new DecisionFormula.TernaryFormula(
                    read(new TreePath(path, ternary.getCondition()), true),
                    read(new TreePath(path, ternary.getTrueExpression()), true),
                    read(new TreePath(path, ternary.getFalseExpression()), true));
        }
        leaves.add(new ConditionTree(path, shape(tree, jumps)));
        return new DecisionFormula.ConditionLeaf(leaves.size() - 1);
    }

    private static ConditionShape shape(Tree condition, boolean jumps) {
        if (condition instanceof InstanceOfTree test && test.getPattern() != null) {
            return test.getPattern() instanceof BindingPatternTree
                    ? ConditionShape.PATTERN
                    : ConditionShape.RECORD_PATTERN;
        }
        return jumps || COMPARISONS.contains(condition.getKind()) ? ConditionShape.JUMP : ConditionShape.VALUE;
    }
}
