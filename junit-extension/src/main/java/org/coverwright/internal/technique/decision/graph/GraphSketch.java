package org.coverwright.internal.technique.decision.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.GraphFigure;
import org.coverwright.internal.design.figure.ItemIndex;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;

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
        var nodes = new ArrayList<GraphFigure.Vertex>();
        var edges = new ArrayList<GraphFigure.Edge>();
        for (CauseEffectGraph.Node node : graph.nodes()) {
            int at = nodes.size();
            if (node instanceof CauseEffectGraph.Gate gate) {
                // An unnamed gate's name is its expression, which the picture already shows through its inputs.
                boolean named = gate.name().matches("\\S+")
                        && graph.effects().stream().noneMatch(effect -> effect.node() == at);
                nodes.add(new GraphFigure.Vertex(
                        FigureCell.plain((named ? gate.name() + ": " : "") + gate.logic()), GraphFigure.Shape.ROUND));
                for (int i = 0; i < gate.inputs().size(); i++) {
                    var link = new SignalConditions.Signal(gate.inputs().get(i), at, i);
                    edges.add(new GraphFigure.Edge(link.node(), at, cell("", GraphItem.LINKS, link, index)));
                }
            } else if (node instanceof CauseEffectGraph.Cause cause) {
                String text = cause.text().equals(cause.name()) ? cause.name() : cause.name() + ": " + cause.text();
                nodes.add(new GraphFigure.Vertex(
                        cell(text, GraphItem.CAUSES, SignalConditions.Signal.of(at), index), GraphFigure.Shape.BOX));
            }
        }
        for (CauseEffectGraph.Effect effect : graph.effects()) {
            edges.add(new GraphFigure.Edge(effect.node(), nodes.size(), FigureCell.plain("")));
            FigureCell cell = GraphItem.ofEffect(effect).stream()
                    .map(item -> index.cell("", item.kind(), item))
                    .reduce(FigureCell.plain(effect.name()), FigureCell::and);
            nodes.add(new GraphFigure.Vertex(cell, GraphFigure.Shape.BOX));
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

    private FigureCell cell(String text, String kind, SignalConditions.Signal signal, ItemIndex index) {
        return items.stream()
                .filter(item -> item.kind().equals(kind) && item.signal().equals(signal))
                .map(item -> index.cell(text, kind, item))
                .reduce(FigureCell.plain(text), FigureCell::and);
    }
}
