package org.coverwright.internal.technique.decision.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.GraphFigure;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.util.DisplayText;

/** Draws a graph from its causes, through its gates, to its effects. */
record GraphSketch(CauseEffectGraph graph, List<GraphItem> items, List<Criterion> criteria) implements FigureSketch {
    private static final String TITLE = "Cause-effect graph";

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        int size = graph.nodes().size() + graph.effects().size();
        if (size > GraphFigure.MOST_NODES) {
            return List.of(OmittedFigure.tooLarge(TITLE, DisplayText.count(size, "node")));
        }
        var index = new ItemIndex(criteria, kinds);
        var nodes = new ArrayList<GraphFigure.FigureVertex>();
        var edges = new ArrayList<GraphFigure.FigureEdge>();
        for (CauseEffectGraph.CircuitNode node : graph.nodes()) {
            int at = nodes.size();
            if (node instanceof CauseEffectGraph.GateNode gate) {
                // An unnamed gate's name is its expression, which the picture already shows through its inputs.
                boolean named = gate.name().matches("\\S+")
                        && graph.effects().stream().noneMatch(effect -> effect.node() == at);
                nodes.add(new GraphFigure.FigureVertex(
                        FigureCell.plain((named ? gate.name() + ": " : "") + gate.logic()),
                        GraphFigure.VertexShape.ROUND));
                for (int i = 0; i < gate.inputs().size(); i++) {
                    var link = new SignalConditions.CircuitSignal(gate.inputs().get(i), at, i);
                    edges.add(new GraphFigure.FigureEdge(link.node(), at, cell("", GraphItem.LINKS, link, index)));
                }
            } else if (node instanceof CauseEffectGraph.CauseNode cause) {
                String text = cause.text().equals(cause.name()) ? cause.name() : cause.name() + ": " + cause.text();
                nodes.add(new GraphFigure.FigureVertex(
                        cell(text, GraphItem.CAUSES, SignalConditions.CircuitSignal.of(at), index),
                        GraphFigure.VertexShape.BOX));
            }
        }
        for (CauseEffectGraph.ObservedEffect effect : graph.effects()) {
            edges.add(new GraphFigure.FigureEdge(effect.node(), nodes.size(), FigureCell.plain("")));
            FigureCell cell = GraphItem.ofEffect(effect).stream()
                    .map(item -> index.cell("", item.kind(), item))
                    .reduce(FigureCell.plain(effect.name()), FigureCell::and);
            nodes.add(new GraphFigure.FigureVertex(cell, GraphFigure.VertexShape.BOX));
        }
        return List.of(
                edges.size() > GraphFigure.MOST_EDGES
                        ? OmittedFigure.tooLarge(TITLE, DisplayText.count(edges.size(), "link"))
                        : new GraphFigure(
                                TITLE,
                                "Causes are on the left, and effects on the right. Each cause and link must decide its effects, both on and off.",
                                true,
                                nodes,
                                edges));
    }

    private FigureCell cell(String text, String kind, SignalConditions.CircuitSignal signal, ItemIndex index) {
        return items.stream()
                .filter(item -> item.kind().equals(kind) && item.signal().equals(signal))
                .map(item -> index.cell(text, kind, item))
                .reduce(FigureCell.plain(text), FigureCell::and);
    }
}
