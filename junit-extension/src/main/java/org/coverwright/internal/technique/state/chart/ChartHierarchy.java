package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNode;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;

/** How a chart's nodes nest, and which arrows leave each. */
final class ChartHierarchy {
    private final StateChart chart;
    private final List<List<ChartArrow>> leaving;
    private final Map<List<Integer>, Integer> holders = new HashMap<>();
    private final BitSet composite = new BitSet();
    private final BitSet completing = new BitSet();
    private final BitSet mayEnd = new BitSet();
    private final Map<Integer, List<ChartArrow>> initialArrows = new HashMap<>();

    ChartHierarchy(StateChart chart) {
        this.chart = chart;
        this.leaving = chart.nodes().stream()
                .<List<ChartArrow>>map(node -> new ArrayList<>())
                .toList();
        chart.nodes().stream()
                .filter(node -> node.parent() != StateChart.TOP)
                .forEach(node -> composite.set(node.parent()));
        for (ChartArrow arrow : chart.arrows()) {
            ChartNode from = node(arrow.from());
            ChartNode to = node(arrow.to());
            if (from.kind() == ChartNodeKind.INITIAL) {
                initialArrows
                        .computeIfAbsent(from.parent(), key -> new ArrayList<>())
                        .add(arrow);
            } else if (from.kind() == ChartNodeKind.STATE && to.kind() == ChartNodeKind.FINAL && isBare(arrow)) {
                mayEnd.set(arrow.from());
            } else {
                leaving.get(arrow.from()).add(arrow);
            }
            if (to.kind() == ChartNodeKind.FINAL && to.parent() != StateChart.TOP) {
                completing.set(to.parent());
            }
        }
    }

    private static boolean isBare(ChartArrow arrow) {
        return arrow.event().isEmpty()
                && arrow.guard().isEmpty()
                && arrow.action().isEmpty();
    }

    ChartNode node(int index) {
        return chart.nodes().get(index);
    }

    boolean isComposite(int node) {
        return composite.get(node);
    }

    IntStream simpleStates() {
        return IntStream.range(0, chart.nodes().size())
                .filter(index -> node(index).kind() == ChartNodeKind.STATE && !isComposite(index));
    }

    /**
     * The arrows that leave a node, except an unlabelled one to the end, which only says that the node {@link #mayEnd}.
     */
    List<ChartArrow> leaving(int node) {
        return leaving.get(node);
    }

    boolean mayEnd(int node) {
        return mayEnd.get(node) || node(node).kind() == ChartNodeKind.FINAL;
    }

    /** Whether the arrow waits for the composite state that it leaves to reach its end. */
    boolean isCompletion(ChartArrow arrow) {
        return arrow.event().isEmpty() && !arrow.internal() && completing.get(arrow.from());
    }

    /** The arrows from {@code [*]} in a composite state, or at the top. */
    List<ChartArrow> initialArrows(int parent) {
        return initialArrows.getOrDefault(parent, List.of());
    }

    /** The node and the composite states around it, innermost first. */
    List<Integer> lineage(int node) {
        var lineage = new ArrayList<Integer>();
        for (int at = node; at != StateChart.TOP; at = node(at).parent()) {
            lineage.add(at);
        }
        return lineage;
    }

    /**
     * The states that an arrow leaves or enters: the node and those around it that do not hold both ends of the arrow.
     */
    List<Integer> crossed(int node, ChartArrow arrow) {
        int around = holders.computeIfAbsent(List.of(arrow.from(), arrow.to()), ends -> holderOf(arrow));
        var crossed = new ArrayList<Integer>();
        for (int at = node; at != around && at != StateChart.TOP; at = node(at).parent()) {
            crossed.add(at);
        }
        return crossed;
    }

    private int holderOf(ChartArrow arrow) {
        var aroundHead = new HashSet<>(lineage(node(arrow.to()).parent()));
        return lineage(node(arrow.from()).parent()).stream()
                .filter(aroundHead::contains)
                .findFirst()
                .orElse(StateChart.TOP);
    }
}
