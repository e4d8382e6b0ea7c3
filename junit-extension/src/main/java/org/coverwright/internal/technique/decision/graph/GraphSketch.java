package org.coverwright.internal.technique.decision.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.GraphFigure;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.model.expression.ModelCondition;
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
        List<CauseEffectGraph.NodeConstraint> constraints = constraints();
        for (CauseEffectGraph.NodeConstraint constraint : constraints) {
            constraint
                    .nodes()
                    .forEach(node -> edges.add(new GraphFigure.FigureEdge(nodes.size(), node, FigureCell.plain(""))));
            nodes.add(new GraphFigure.FigureVertex(
                    FigureCell.plain(constraint.text()), GraphFigure.VertexShape.CONSTRAINT));
        }
        return List.of(
                edges.size() > GraphFigure.MOST_EDGES
                        ? OmittedFigure.tooLarge(TITLE, DisplayText.count(edges.size(), "link"))
                        : new GraphFigure(
                                TITLE,
                                "Causes are on the left, and effects on the right. Each cause and link must decide its effects, both on and off."
                                        + (constraints.isEmpty()
                                                ? ""
                                                : " Dashed boxes are constraints on the nodes that they are tied to."),
                                true,
                                nodes,
                                edges));
    }

    /** The graph's own constraints, and those of the method that read what a cause reads. */
    private List<CauseEffectGraph.NodeConstraint> constraints() {
        var all = new ArrayList<>(graph.constraints());
        for (ModelCondition rule : graph.inputs().rules()) {
            BitSet read = rule.term().variables();
            List<Integer> causes = IntStream.range(0, graph.nodes().size())
                    .filter(at -> graph.nodes().get(at) instanceof CauseEffectGraph.CauseNode cause
                            && cause.condition().variables().intersects(read))
                    .boxed()
                    .toList();
            if (!causes.isEmpty() && all.stream().noneMatch(each -> each.text().equals(rule.text()))) {
                all.add(new CauseEffectGraph.NodeConstraint(rule.text(), causes));
            }
        }
        return all;
    }

    private FigureCell cell(String text, String kind, SignalConditions.CircuitSignal signal, ItemIndex index) {
        return items.stream()
                .filter(item -> item.kind().equals(kind) && item.signal().equals(signal))
                .map(item -> index.cell(text, kind, item))
                .reduce(FigureCell.plain(text), FigureCell::and);
    }
}
