package org.coverwright.internal.technique.tree;

import java.util.List;

/** A combination rule: which classes are to be seen together. */
public sealed interface CombinationRule {

    /** Each leaf class at or under a node. */
    record Leaves(TreeNode node) implements CombinationRule {}

    /**
     * Every choice of so many operands in all their combinations. Strength 1 is {@code A + B}, and a strength of the
     * operands' number is {@code A * B}.
     */
    record Wise(int strength, List<CombinationRule> operands) implements CombinationRule {}

    /** Each class of the tree once. */
    static CombinationRule minimal(TreeModel tree) {
        return new Wise(
                1,
                tree.classifications().stream()
                        .filter(node -> node.parent() == null)
                        .<CombinationRule>map(Leaves::new)
                        .toList());
    }
}
