package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNode;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;

/** A chart to which is added what its diagram only implies. The drawn nodes keep their numbers. */
final class ChartRevision {
    final List<ChartNode> nodes;
    final List<ChartArrow> arrows;
    /** What to tell the user if a step takes one of these implied arrows. */
    final Map<ChartArrow, String> assumptions = new LinkedHashMap<>();

    final StateChart drawn;

    private ChartRevision(StateChart drawn) {
        this.drawn = drawn;
        this.nodes = new ArrayList<>(drawn.nodes());
        this.arrows = new ArrayList<>(drawn.arrows());
    }

    static ChartRevision of(StateChart drawn) {
        var revision = new ChartRevision(drawn);
        ImpliedStarts.addTo(revision);
        if (drawn.nodes().stream().anyMatch(node -> node.kind().isBar())) {
            ForkBranches.makeRegions(revision);
            ChartBars.settle(revision);
        }
        return revision;
    }

    StateChart chart() {
        return drawn.with(List.copyOf(nodes), List.copyOf(arrows));
    }

    /** How the nodes nest by now. It does not follow later changes. */
    ChartHierarchy hierarchy() {
        return new ChartHierarchy(chart());
    }

    /** Adds a node with the name and place of another. */
    int add(ChartNodeKind kind, int parent, int namesake) {
        ChartNode like = nodes.get(namesake);
        String name = kind == ChartNodeKind.INITIAL ? like.name() + " " + StateChart.END : like.name();
        nodes.add(new ChartNode(name, name, kind, parent, List.of(), List.of(), List.of(), like.place()));
        return nodes.size() - 1;
    }

    ChartArrow link(int from, int to) {
        var arrow = ChartArrow.implied(from, to, nodes.get(from).place());
        arrows.add(arrow);
        return arrow;
    }

    void move(int node, int parent) {
        nodes.set(node, nodes.get(node).as(nodes.get(node).kind(), parent));
    }

    void setKind(int node, ChartNodeKind kind) {
        nodes.set(node, nodes.get(node).as(kind, nodes.get(node).parent()));
    }

    List<ChartArrow> from(int node) {
        return arrows.stream().filter(arrow -> arrow.from() == node).toList();
    }

    List<ChartArrow> into(int node) {
        return arrows.stream().filter(arrow -> arrow.to() == node).toList();
    }

    void replace(ChartArrow arrow, ChartArrow replacement) {
        arrows.set(arrows.indexOf(arrow), replacement);
    }

    /** Whether a bar starts several branches. Forks and joins look alike, so people mix up their stereotypes. */
    boolean splits(int bar) {
        List<ChartArrow> leaving = from(bar);
        return leaving.size() > 1
                && leaving.stream()
                        .allMatch(arrow ->
                                arrow.event().isEmpty() && arrow.guard().isEmpty());
    }
}
