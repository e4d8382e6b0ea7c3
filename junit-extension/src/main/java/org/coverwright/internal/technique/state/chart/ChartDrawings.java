package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.coverwright.internal.design.figure.StateChartFigure.StateShape;
import org.coverwright.internal.technique.state.StateDrawing;
import org.coverwright.internal.technique.state.StateDrawing.SketchedArrow;
import org.coverwright.internal.technique.state.StateDrawing.SketchedBox;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNode;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.technique.state.chart.StateChart.DrawnLine;

/** Makes the picture of a chart as its diagram has it, without what a {@link ChartRevision} added. */
final class ChartDrawings {
    private ChartDrawings() {}

    /** @param hierarchy of the revised chart */
    static StateDrawing of(StateChart drawn, ChartHierarchy hierarchy, ChartOutline outline) {
        var takers = new HashMap<DrawnLine, List<Integer>>();
        for (int transition = 0; transition < outline.model().transitions().size(); transition++) {
            List<ChartArrow> chain = outline.arrowsOf(transition);
            var taken = new ArrayList<>(hierarchy.joining(chain.get(0).from()));
            taken.addAll(chain);
            int head = chain.get(chain.size() - 1).to();
            if (hierarchy.kind(head) == ChartNodeKind.FORK) {
                taken.addAll(hierarchy.leaving(head));
            }
            for (ChartArrow arrow : taken) {
                takers.computeIfAbsent(arrow.line(), key -> new ArrayList<>()).add(transition);
            }
        }
        Map<DrawnLine, SketchedArrow> arrows = new LinkedHashMap<>();
        for (ChartArrow arrow : drawn.arrows()) {
            // A lone arrow from [*] is no way of its own, and would only repeat the status of every arrow into its
            // state.
            boolean loneStart = drawn.nodes().get(arrow.from()).kind() == ChartNodeKind.INITIAL
                    && hierarchy.initialArrows(hierarchy.parent(arrow.from())).size() == 1;
            List<Integer> transitions = loneStart ? List.of() : takers.getOrDefault(arrow.line(), List.of());
            arrows.putIfAbsent(
                    arrow.line(),
                    new SketchedArrow(arrow.from(), arrow.to(), arrow.line().label(), arrow.internal(), transitions));
        }
        return new StateDrawing(
                IntStream.range(0, drawn.nodes().size())
                        .mapToObj(node -> box(drawn.nodes().get(node), outline.stateAt(node)))
                        .toList(),
                List.copyOf(arrows.values()));
    }

    private static SketchedBox box(ChartNode node, int state) {
        var actions = new ArrayList<String>();
        node.entry().forEach(action -> actions.add("entry / " + action.text()));
        node.during().forEach(action -> actions.add("do / " + action.text()));
        node.exit().forEach(action -> actions.add("exit / " + action.text()));
        StateShape shape = switch (node.kind()) {
            case STATE, WAITING -> StateShape.STATE;
            case REGION -> StateShape.REGION;
            case CHOICE -> StateShape.CHOICE;
            case FORK, JOIN -> StateShape.BAR;
            case SHALLOW_HISTORY -> StateShape.SHALLOW_HISTORY;
            case DEEP_HISTORY -> StateShape.DEEP_HISTORY;
            case INITIAL -> StateShape.START;
            case FINAL -> StateShape.END;
        };
        return new SketchedBox(node.title(), shape, node.parent(), actions, state);
    }
}
