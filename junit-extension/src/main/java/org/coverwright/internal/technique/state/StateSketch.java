package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.GraphFigure;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.design.figure.TableFigure;
import org.coverwright.internal.util.DisplayText;

/** Draws a flat machine as a diagram, and as a table of states by events. */
record StateSketch(StateModel flat, StateModel model, List<Criterion> criteria) implements FigureSketch {
    private static final String DIAGRAM = "State diagram";
    private static final String TABLE = "States by events";
    private static final int LABEL_LENGTH = 48;

    StateSketch(StateModel flat, List<Criterion> criteria) {
        this(flat, flat.outline(), criteria);
    }

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        var index = new ItemIndex(criteria, kinds);
        return List.of(diagram(index), table(index));
    }

    private ModelFigure tooLarge(String title) {
        return OmittedFigure.tooLarge(
                title,
                DisplayText.count(model.states().size(), "state") + " and "
                        + DisplayText.count(model.transitions().size(), "transition"));
    }

    private ModelFigure diagram(ItemIndex index) {
        if (model.states().size() > GraphFigure.MOST_NODES
                || model.transitions().size() > GraphFigure.MOST_EDGES) {
            return tooLarge(DIAGRAM);
        }
        // Node 0 is the dot where walks begin, so state n is node n + 1.
        var nodes = new ArrayList<>(
                List.of(new GraphFigure.FigureVertex(FigureCell.plain(""), GraphFigure.VertexShape.DOT)));
        for (int number = 0; number < model.states().size(); number++) {
            StateModel.FlatState state = model.states().get(number);
            String text = state.name() + (state.output().isEmpty() ? "" : " / " + state.output());
            nodes.add(new GraphFigure.FigureVertex(
                    index.cellIfItem(text, StateTarget.KIND, number),
                    state.isFinal() ? GraphFigure.VertexShape.FINAL : GraphFigure.VertexShape.ROUND));
        }
        var edges = new ArrayList<GraphFigure.FigureEdge>();
        model.starts().stream()
                .map(StateModel.ModelStart::state)
                .distinct()
                .forEach(state -> edges.add(new GraphFigure.FigureEdge(0, state + 1, FigureCell.plain(""))));
        for (int number = 0; number < model.transitions().size(); number++) {
            StateTransition each = model.transition(number);
            edges.add(new GraphFigure.FigureEdge(
                    each.from() + 1, each.to() + 1, cell(DisplayText.cap(each.label(), LABEL_LENGTH), number, index)));
        }
        return new GraphFigure(DIAGRAM, "", false, nodes, edges);
    }

    private static FigureCell cell(String text, int transition, ItemIndex index) {
        return index.cell(text, TransitionTarget.KIND, transition)
                .and(index.cellIfItem(text, TransitionTarget.WAYS_OUT, transition));
    }

    private ModelFigure table(ItemIndex index) {
        var events = new ArrayList<>(flat.events());
        if (model.transitions().stream().anyMatch(each -> each.event().isEmpty())) {
            events.add("");
        }
        if ((long) events.size() * model.states().size() + model.transitions().size() > ModelFigure.MOST_CELLS) {
            return tooLarge(TABLE);
        }
        var rows = new ArrayList<List<FigureCell>>();
        for (int number = 0; number < model.states().size(); number++) {
            int state = number;
            if (!flat.drawn().isState(state) && model.leaving(state).isEmpty()) {
                continue;
            }
            List<List<FigureCell>> columns =
                    events.stream().map(event -> entries(state, event, index)).toList();
            int height = columns.stream().mapToInt(List::size).max().orElse(1);
            for (int line = 0; line < height; line++) {
                var row = new ArrayList<FigureCell>();
                row.add(
                        line == 0
                                ? index.cellIfItem(model.nameOf(state), StateTarget.KIND, state)
                                : FigureCell.plain(""));
                for (List<FigureCell> entries : columns) {
                    row.add(line < entries.size() ? entries.get(line) : FigureCell.plain(""));
                }
                rows.add(row);
            }
        }
        List<String> headings = Stream.concat(
                        Stream.of("state"), events.stream().map(event -> event.isEmpty() ? "(no event)" : event))
                .toList();
        return new TableFigure(
                TABLE, "Each cell names the next state. A dash means that there is no transition.", headings, 0, rows);
    }

    /** The table's entries for an event in a state: the next states, a refusal, or else a dash. */
    private List<FigureCell> entries(int state, String event, ItemIndex index) {
        var entries = new ArrayList<FigureCell>();
        for (int number : model.leaving(state)) {
            StateTransition each = model.transition(number);
            if (each.event().equals(event)) {
                String guard = each.guard().text().isEmpty()
                        ? ""
                        : "[" + DisplayText.cap(each.guard().text(), LABEL_LENGTH) + "] ";
                entries.add(cell(guard + model.nameOf(each.to()), number, index));
            }
        }
        if (!event.isEmpty()) {
            int candidate =
                    InvalidEventTarget.candidateOf(flat, state, flat.events().indexOf(event));
            // An event with no arrow is always refused. An event with arrows is refused only if their guards leave a
            // gap.
            FigureCell refusal = entries.isEmpty() && flat.equals(model)
                    ? index.cell("refused", InvalidEventTarget.KIND, candidate)
                    : index.cellIfItem("refused", InvalidEventTarget.KIND, candidate);
            if (!refusal.isPlain()) {
                entries.add(refusal);
            }
        }
        return entries.isEmpty() ? List.of(FigureCell.plain("-")) : entries;
    }
}
