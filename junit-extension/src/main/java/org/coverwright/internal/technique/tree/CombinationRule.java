package org.coverwright.internal.technique.tree;

import java.util.List;

/** A combination rule, which says which classes must occur together in some case. */
public sealed interface CombinationRule {

    /** Each leaf class at or under a node. */
    record LeafClasses(TreeNode node) implements CombinationRule {}

    /**
     * All combinations of the items of any {@code strength} of the operands. Strength 1 is {@code A + B}, and a
     * strength equal to the number of operands is {@code A * B}.
     */
    record OperandTuples(int strength, List<CombinationRule> operands) implements CombinationRule {}

    /** The rule that asks for each class of the tree once. */
    static CombinationRule minimal(TreeModel tree) {
        return new OperandTuples(
                1,
                tree.classifications().stream()
                        .filter(node -> node.parent() == null)
                        .<CombinationRule>map(LeafClasses::new)
                        .toList());
    }
}
