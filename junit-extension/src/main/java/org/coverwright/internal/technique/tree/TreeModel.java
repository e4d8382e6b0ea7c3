package org.coverwright.internal.technique.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** A classification tree, which its reader builds from the top down. */
public final class TreeModel {

    public static final int MOST_NODES = 10_000;

    private final ModelLocation place;
    private final List<TreeNode> classifications = new ArrayList<>();
    private final List<TreeNode> nodes = new ArrayList<>();

    public TreeModel(ModelLocation place) {
        this.place = place;
    }

    ModelLocation place() {
        return place;
    }

    /** @param under a class, or null at the top */
    public TreeNode addClassification(String name, @Nullable TreeNode under) {
        var node = new TreeNode(name, under, classifications.size(), true);
        classifications.add(node);
        return added(node);
    }

    public TreeNode addClass(String name, TreeNode classification, boolean valid) {
        return added(
                new TreeNode(name, classification, classification.children().size(), valid));
    }

    private TreeNode added(TreeNode node) {
        if (nodes.size() == MOST_NODES) {
            throw place.error("the tree has more than " + DisplayText.count(MOST_NODES) + " nodes", "Split it.");
        }
        nodes.add(node);
        return node;
    }

    /** The classifications, each after those above it. */
    List<TreeNode> classifications() {
        return classifications;
    }

    /**
     * The node that a rule names. The name may be a dotted path, with as many nodes above as tell the node from others.
     */
    public TreeNode require(String name, ModelLocation where) {
        int steps = (int) name.chars().filter(c -> c == '.').count();
        Function<TreeNode, Stream<String>> spellings = node -> Stream.of(node.name(), node.path(steps));
        List<TreeNode> fitting = nodes.stream()
                .filter(node -> spellings.apply(node).anyMatch(name::equals))
                .toList();
        if (fitting.isEmpty()) {
            String folded = NameMatcher.fold(name);
            fitting = nodes.stream()
                    .filter(node -> spellings.apply(node).map(NameMatcher::fold).anyMatch(folded::equals))
                    .toList();
        }
        if (fitting.isEmpty()) {
            throw where.error(
                    "the tree has nothing named " + DisplayText.quote(name),
                    "Use one of: "
                            + DisplayText.list(nodes.stream()
                                    .map(TreeNode::name)
                                    .distinct()
                                    .toList())
                            + ". Quote a name that is no word.");
        }
        // A path that starts at the top cannot be made more exact, so it wins over other nodes that it fits.
        List<TreeNode> whole = fitting.stream()
                .filter(node -> node.path(steps + 1).equals(node.path(steps)))
                .toList();
        if (fitting.size() > 1 && whole.size() != 1) {
            throw where.error(
                    DisplayText.quote(name) + " names " + fitting.size() + " nodes of the tree",
                    "Write one of: "
                            + DisplayText.list(fitting.stream()
                                    .map(node -> node.path(ModelLimits.NESTING))
                                    .toList()) + ".");
        }
        return fitting.size() == 1 ? fitting.get(0) : whole.get(0);
    }
}
