package org.coverwright.internal.technique.state.chart;

import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.util.DisplayText;

/** Gives a start to each composite state and region that is drawn without one, and to a chart that starts inside one. */
final class ImpliedStarts {
    private ImpliedStarts() {}

    static void addTo(ChartRevision chart) {
        ChartHierarchy hierarchy = chart.hierarchy();
        var ledTo = new BitSet();
        for (ChartArrow arrow : chart.arrows) {
            // Each node around the head that the arrow enters from beside it.
            int holder = hierarchy.around(List.of(arrow.from(), arrow.to()));
            int entered = hierarchy.childOf(holder, arrow.to());
            if (entered != hierarchy.childOf(holder, arrow.from())) {
                ledTo.set(entered);
            }
        }
        for (int node = 0; node < hierarchy.size(); node++) {
            if (hierarchy.isComposite(node)
                    && !hierarchy.isConcurrent(node)
                    && hierarchy.initialArrows(node).isEmpty()) {
                startInside(node, ledTo, hierarchy, chart);
            }
        }
        if (hierarchy.initialArrows(StateChart.TOP).isEmpty()) {
            List<Integer> started = hierarchy
                    .nodesOf(ChartNodeKind.INITIAL)
                    .filter(node -> hierarchy.parent(node) != StateChart.TOP)
                    .mapToObj(node -> hierarchy.childOf(StateChart.TOP, node))
                    .distinct()
                    .toList();
            if (started.size() == 1) {
                startAround(started.get(0), hierarchy, chart);
            }
        }
    }

    /** Leads the chart's start to the outermost state that has a drawn start, or has regions. */
    private static void startAround(int outermost, ChartHierarchy hierarchy, ChartRevision chart) {
        int holder = hierarchy.around(
                hierarchy.nodesOf(ChartNodeKind.INITIAL).boxed().toList());
        int target = hierarchy.isRegion(holder) ? hierarchy.parent(holder) : holder;
        if (target != StateChart.TOP) {
            chart.link(chart.add(ChartNodeKind.INITIAL, StateChart.TOP, outermost), target);
        }
    }

    /** Starts in each inner state to which no inner arrow leads, or else in the first. */
    private static void startInside(int composite, BitSet ledTo, ChartHierarchy hierarchy, ChartRevision chart) {
        List<Integer> states = hierarchy.children(composite).stream()
                .filter(node -> hierarchy.kind(node) == ChartNodeKind.STATE)
                .toList();
        List<Integer> sources = states.stream().filter(node -> !ledTo.get(node)).toList();
        List<Integer> starts = sources.isEmpty() ? states.stream().limit(1).toList() : sources;
        int initial = chart.add(ChartNodeKind.INITIAL, composite, composite);
        String note = hierarchy.node(composite).place() + ": " + (hierarchy.isRegion(composite) ? "a region of " : "")
                + DisplayText.quote(hierarchy.node(composite).name())
                + " has no [*] inside, so it is read as starting in "
                + (starts.size() > 1 ? "any of " : "")
                + DisplayText.list(
                        starts.stream().map(node -> hierarchy.node(node).name()).toList())
                + ". To say where it starts, draw an arrow from [*] inside it.";
        starts.forEach(start -> chart.assumptions.put(chart.link(initial, start), note));
    }
}
