package org.coverwright.internal.decision.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.figure.Cell;
import org.coverwright.internal.design.figure.Diagram;
import org.coverwright.internal.design.figure.Figure;
import org.coverwright.internal.design.figure.ItemIndex;
import org.coverwright.internal.design.figure.Omission;
import org.coverwright.internal.design.figure.Sketch;

/** Draws a graph from its causes, through its gates, to its effects. */
record GraphSketch(Graph graph, List<Demand> demands, List<Criterion> criteria) implements Sketch {
    private static final String TITLE = "Cause-effect graph";

    @Override
    public List<Figure> draw(UnaryOperator<String> kinds) {
        int size = graph.nodes().size() + graph.effects().size();
        if (size > Diagram.MOST_NODES) {
            return List.of(Omission.tooLarge(TITLE, Text.count(size, "node")));
        }
        var index = new ItemIndex(criteria, kinds);
        var nodes = new ArrayList<Diagram.Vertex>();
        var edges = new ArrayList<Diagram.Edge>();
        for (Graph.Node node : graph.nodes()) {
            int at = nodes.size();
            if (node instanceof Graph.Gate gate) {
                // A gate without a name is known by its expression, which its inputs show already.
                boolean named = gate.name().matches("\\S+")
                        && graph.effects().stream().noneMatch(effect -> effect.node() == at);
                nodes.add(new Diagram.Vertex(
                        Cell.plain((named ? gate.name() + ": " : "") + gate.logic()), Diagram.Shape.ROUND));
                for (int i = 0; i < gate.inputs().size(); i++) {
                    var link = new Circuit.Signal(gate.inputs().get(i), at, i);
                    edges.add(new Diagram.Edge(link.node(), at, cell("", Demand.LINKS, link, index)));
                }
            } else if (node instanceof Graph.Cause cause) {
                String text = cause.text().equals(cause.name()) ? cause.name() : cause.name() + ": " + cause.text();
                nodes.add(
                        new Diagram.Vertex(cell(text, Demand.CAUSES, Circuit.Signal.of(at), index), Diagram.Shape.BOX));
            }
        }
        for (Graph.Effect effect : graph.effects()) {
            edges.add(new Diagram.Edge(effect.node(), nodes.size(), Cell.plain("")));
            Cell cell = Demand.ofEffect(effect).stream()
                    .map(demand -> index.cell("", demand.kind(), demand.text()))
                    .reduce(Cell.plain(effect.name()), Cell::and);
            nodes.add(new Diagram.Vertex(cell, Diagram.Shape.BOX));
        }
        return List.of(
                edges.size() > Diagram.MOST_EDGES
                        ? Omission.tooLarge(TITLE, Text.count(edges.size(), "link"))
                        : new Diagram(
                                TITLE,
                                "Causes are on the left, and effects on the right. Each cause and link must decide its effects, both on and off.",
                                true,
                                nodes,
                                edges));
    }

    private Cell cell(String text, String kind, Circuit.Signal signal, ItemIndex index) {
        return demands.stream()
                .filter(demand -> demand.kind().equals(kind) && demand.signal().equals(signal))
                .map(demand -> index.cell(text, kind, demand.text()))
                .reduce(Cell.plain(text), Cell::and);
    }
}
