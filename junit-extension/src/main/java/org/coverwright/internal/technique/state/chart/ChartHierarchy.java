package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNode;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;

/** How a chart's nodes nest, and which arrows leave each. */
final class ChartHierarchy {
    private final StateChart chart;
    private final Map<Integer, List<Integer>> children = new HashMap<>();
    private final Map<Integer, List<ChartArrow>> leaving = new HashMap<>();
    private final Map<Integer, List<ChartArrow>> initialArrows = new HashMap<>();
    private final Map<Integer, List<ChartArrow>> joining = new HashMap<>();
    private final BitSet concurrent = new BitSet();
    private final BitSet completing = new BitSet();
    private final BitSet mayEnd = new BitSet();
    // When a walk through the tree of nodes comes to each node, and when it is done with it.
    private final int[] opened;
    private final int[] closed;
    private final List<Integer> histories;
    private final List<Integer> joins;
    private int clock;

    ChartHierarchy(StateChart chart) {
        this.chart = chart;
        for (int index = 0; index < size(); index++) {
            add(children, parent(index), index);
            if (isRegion(parent(index))) {
                concurrent.set(parent(parent(index)));
            }
        }
        this.histories = nodesOf(ChartNodeKind::isHistory).boxed().toList();
        this.joins = nodesOf(ChartNodeKind.JOIN).boxed().toList();
        this.opened = new int[size()];
        this.closed = new int[size()];
        children(StateChart.TOP).forEach(node -> number(node, 0));
        for (ChartArrow arrow : chart.arrows()) {
            ChartNodeKind from = kind(arrow.from());
            ChartNodeKind to = kind(arrow.to());
            if (from == ChartNodeKind.INITIAL) {
                add(initialArrows, parent(arrow.from()), arrow);
            } else if (from == ChartNodeKind.STATE && to == ChartNodeKind.FINAL && arrow.isBare()) {
                mayEnd.set(arrow.from());
            } else if (to == ChartNodeKind.JOIN) {
                add(joining, arrow.to(), arrow);
            } else {
                add(leaving, arrow.from(), arrow);
            }
            int ended = parent(arrow.to());
            if (to == ChartNodeKind.FINAL && ended != StateChart.TOP) {
                completing.set(kind(ended) == ChartNodeKind.REGION ? parent(ended) : ended);
            }
        }
    }

    private static <T> void add(Map<Integer, List<T>> lists, int key, T item) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(item);
    }

    private void number(int node, int depth) {
        // A region is a level of its own, so the states may be nested as deeply as the limit says.
        if (depth > 2 * ModelLimits.NESTING) {
            throw node(node).place().error("nesting is deeper than " + ModelLimits.NESTING, "Draw it flatter.");
        }
        opened[node] = clock++;
        children(node).forEach(child -> number(child, depth + 1));
        closed[node] = clock++;
    }

    int size() {
        return chart.nodes().size();
    }

    ChartNode node(int index) {
        return chart.nodes().get(index);
    }

    ChartNodeKind kind(int node) {
        return node(node).kind();
    }

    int parent(int node) {
        return node(node).parent();
    }

    IntStream nodesOf(ChartNodeKind kind) {
        return nodesOf(kind::equals);
    }

    IntStream nodesOf(Predicate<ChartNodeKind> wanted) {
        return IntStream.range(0, size()).filter(node -> wanted.test(kind(node)));
    }

    IntStream simpleStates() {
        return IntStream.range(0, size()).filter(this::isSimpleState);
    }

    List<Integer> joins() {
        return joins;
    }

    List<Integer> histories() {
        return histories;
    }

    /** Whether a history state remembers that the node was active. A shallow one looks only one level down. */
    boolean remembers(int history, int node) {
        int holder = isRegion(parent(node)) && parent(node) != parent(history) ? parent(parent(node)) : parent(node);
        return !isRegion(node)
                && holds(parent(history), node)
                && (kind(history) == ChartNodeKind.DEEP_HISTORY || holder == parent(history));
    }

    /** Whether the node is among the innermost states that a history state can resume. */
    boolean isResumed(int history, int node) {
        return kind(node) == ChartNodeKind.STATE
                && remembers(history, node)
                && (kind(history) == ChartNodeKind.SHALLOW_HISTORY || !isComposite(node));
    }

    /** An arrow's text, such as {@code Idle -start-> Running}. */
    String describe(ChartArrow arrow) {
        String guard = arrow.guard().isEmpty() ? "" : " [" + arrow.guard() + "]";
        return node(arrow.from()).name() + " -" + (arrow.event() + guard).strip() + "-> "
                + node(arrow.to()).name();
    }

    /** The node, or the one around it, that is directly inside the holder. */
    int childOf(int holder, int node) {
        int at = node;
        while (parent(at) != holder) {
            at = parent(at);
        }
        return at;
    }

    List<Integer> children(int parent) {
        return children.getOrDefault(parent, List.of());
    }

    List<Integer> regions(int node) {
        return children(node).stream()
                .filter(child -> kind(child) == ChartNodeKind.REGION && isComposite(child))
                .toList();
    }

    boolean isComposite(int node) {
        return children.containsKey(node);
    }

    boolean isConcurrent(int node) {
        return node != StateChart.TOP && concurrent.get(node);
    }

    boolean isSimpleState(int node) {
        return kind(node) == ChartNodeKind.STATE && !isComposite(node);
    }

    /** Whether the system can be seen in the node: a simple state, or the end of anything but a region. */
    boolean isVisibleState(int node) {
        return isSimpleState(node) || (kind(node) == ChartNodeKind.FINAL && !isRegion(parent(node)));
    }

    boolean isRegion(int node) {
        return node != StateChart.TOP && kind(node) == ChartNodeKind.REGION;
    }

    /** Whether one simple state says all about where the chart is, as it does without regions and history. */
    boolean isSequential() {
        return concurrent.isEmpty() && histories.isEmpty();
    }

    /**
     * The arrows that leave a node, except those that are no step of their own: an unlabelled one to the end, which only
     * says that the node {@link #mayEnd}, and those that are {@link #joining}.
     */
    List<ChartArrow> leaving(int node) {
        return leaving.getOrDefault(node, List.of());
    }

    /** The arrows into a join. */
    List<ChartArrow> joining(int join) {
        return joining.getOrDefault(join, List.of());
    }

    boolean mayEnd(int node) {
        return mayEnd.get(node) || kind(node) == ChartNodeKind.FINAL;
    }

    /** Whether a composite state has an end inside. */
    boolean hasEnd(int node) {
        return completing.get(node);
    }

    /** Whether the arrow waits for the composite state that it leaves to reach its end. */
    boolean isCompletion(ChartArrow arrow) {
        return arrow.event().isEmpty() && !arrow.internal() && hasEnd(arrow.from());
    }

    /** The arrows from {@code [*]} in a composite state, in a region, or at the top. */
    List<ChartArrow> initialArrows(int parent) {
        return initialArrows.getOrDefault(parent, List.of());
    }

    /** The node and the composite states and regions around it, innermost first. */
    List<Integer> lineage(int node) {
        var lineage = new ArrayList<Integer>();
        for (int at = node; at != StateChart.TOP; at = parent(at)) {
            lineage.add(at);
        }
        return lineage;
    }

    /** Whether the inner node is somewhere inside the outer one, which may be the top. */
    boolean holds(int outer, int inner) {
        return outer == StateChart.TOP || (opened[outer] < opened[inner] && closed[inner] < closed[outer]);
    }

    /** Outer nodes before inner ones, and otherwise as drawn. */
    Comparator<Integer> entryOrder() {
        return Comparator.comparingInt(node -> opened[node]);
    }

    /** Inner nodes before outer ones, and otherwise as drawn. */
    Comparator<Integer> exitOrder() {
        return Comparator.comparingInt(node -> closed[node]);
    }

    /** The innermost node that holds all of these, or the top. */
    int around(List<Integer> nodes) {
        int at = parent(nodes.get(0));
        for (int node : nodes) {
            while (!holds(at, node)) {
                at = parent(at);
            }
        }
        return at;
    }

    /** Whether the nodes are in different regions of one state, so that both can be active. */
    boolean areConcurrent(int first, int second) {
        return first != second
                && !holds(first, second)
                && !holds(second, first)
                && isConcurrent(around(List.of(first, second)));
    }

    /** What an arrow stays inside. One from region to region leaves their state, and enters it again. */
    int holderOf(ChartArrow arrow) {
        int holder = around(List.of(arrow.from(), arrow.to()));
        return isConcurrent(holder) && !kind(arrow.from()).isHistory() ? parent(holder) : holder;
    }
}
