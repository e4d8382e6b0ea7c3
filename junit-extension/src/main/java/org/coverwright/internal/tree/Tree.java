package org.coverwright.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.jspecify.annotations.Nullable;

/** A classification tree, which its reader builds from the top down. */
public final class Tree {

    public static final int MOST_NODES = 10_000;

    private final Place place;
    private final List<Node> classifications = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();

    public Tree(Place place) {
        this.place = place;
    }

    Place place() {
        return place;
    }

    /** @param under a class, or null at the top */
    public Node addClassification(String name, @Nullable Node under) {
        var node = new Node(name, under, classifications.size(), true);
        classifications.add(node);
        return added(node);
    }

    public Node addClass(String name, Node classification, boolean valid) {
        return added(new Node(name, classification, classification.children().size(), valid));
    }

    private Node added(Node node) {
        if (nodes.size() == MOST_NODES) {
            throw place.error("the tree has more than " + Text.count(MOST_NODES) + " nodes", "Split it.");
        }
        nodes.add(node);
        return node;
    }

    /** Each after those above it. */
    List<Node> classifications() {
        return classifications;
    }

    /** The node that has this name, after as many names of the nodes above it as tell it from others. */
    public Node require(String name, Place where) {
        int steps = (int) name.chars().filter(c -> c == '.').count();
        Function<Node, Stream<String>> spellings = node -> Stream.of(node.name(), node.path(steps));
        List<Node> fitting = nodes.stream()
                .filter(node -> spellings.apply(node).anyMatch(name::equals))
                .toList();
        if (fitting.isEmpty()) {
            String folded = Names.fold(name);
            fitting = nodes.stream()
                    .filter(node -> spellings.apply(node).map(Names::fold).anyMatch(folded::equals))
                    .toList();
        }
        if (fitting.isEmpty()) {
            throw where.error(
                    "the tree has nothing named " + Text.quote(name),
                    "Use one of: "
                            + Text.list(
                                    nodes.stream().map(Node::name).distinct().toList())
                            + ". Quote a name that is no word.");
        }
        // A path from the top cannot be made any longer, so it wins.
        List<Node> whole = fitting.stream()
                .filter(node -> node.path(steps + 1).equals(node.path(steps)))
                .toList();
        if (fitting.size() > 1 && whole.size() != 1) {
            throw where.error(
                    Text.quote(name) + " names " + fitting.size() + " nodes of the tree",
                    "Write one of: "
                            + Text.list(fitting.stream()
                                    .map(node -> node.path(Limits.NESTING))
                                    .toList()) + ".");
        }
        return fitting.size() == 1 ? fitting.get(0) : whole.get(0);
    }
}
