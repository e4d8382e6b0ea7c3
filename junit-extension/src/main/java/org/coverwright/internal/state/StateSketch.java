package org.coverwright.internal.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.figure.Cell;
import org.coverwright.internal.design.figure.Diagram;
import org.coverwright.internal.design.figure.Figure;
import org.coverwright.internal.design.figure.ItemIndex;
import org.coverwright.internal.design.figure.Omission;
import org.coverwright.internal.design.figure.Sketch;
import org.coverwright.internal.design.figure.Tabulation;

/** Draws a flat machine as a diagram, and as a table of states by events. */
record StateSketch(StateModel model, List<Criterion> criteria) implements Sketch {
    private static final String DIAGRAM = "State diagram";
    private static final String TABLE = "States by events";
    private static final int LABEL_LENGTH = 48;

    @Override
    public List<Figure> draw(UnaryOperator<String> kinds) {
        var index = new ItemIndex(criteria, kinds);
        return List.of(diagram(index), table(index));
    }

    private Figure tooLarge(String title) {
        return Omission.tooLarge(
                title,
                Text.count(model.states().size(), "state") + " and "
                        + Text.count(model.transitions().size(), "transition"));
    }

    private Figure diagram(ItemIndex index) {
        if (model.states().size() > Diagram.MOST_NODES || model.transitions().size() > Diagram.MOST_EDGES) {
            return tooLarge(DIAGRAM);
        }
        // The dot where walks begin is node 0, so each state is the node after its number.
        var nodes = new ArrayList<>(List.of(new Diagram.Vertex(Cell.plain(""), Diagram.Shape.DOT)));
        for (int number = 0; number < model.states().size(); number++) {
            StateModel.State state = model.states().get(number);
            String text = state.name() + (state.output().isEmpty() ? "" : " / " + state.output());
            nodes.add(new Diagram.Vertex(
                    index.cell(text, States.KIND, number),
                    state.isFinal() ? Diagram.Shape.FINAL : Diagram.Shape.ROUND));
        }
        var edges = new ArrayList<Diagram.Edge>();
        model.starts().stream()
                .map(StateModel.Start::state)
                .distinct()
                .forEach(state -> edges.add(new Diagram.Edge(0, state + 1, Cell.plain(""))));
        for (int number = 0; number < model.transitions().size(); number++) {
            Transition each = model.transitions().get(number);
            edges.add(new Diagram.Edge(
                    each.from() + 1, each.to() + 1, cell(Text.cap(each.label(), LABEL_LENGTH), number, index)));
        }
        return new Diagram(DIAGRAM, "", false, nodes, edges);
    }

    private static Cell cell(String text, int transition, ItemIndex index) {
        return index.cell(text, Transitions.KIND, transition)
                .and(index.cellIfItem(text, Transitions.WAYS_OUT, transition));
    }

    private Figure table(ItemIndex index) {
        var events = new ArrayList<>(model.events());
        if (model.transitions().stream().anyMatch(each -> each.event().isEmpty())) {
            events.add("");
        }
        if ((long) events.size() * model.states().size() + model.transitions().size() > Figure.MOST_CELLS) {
            return tooLarge(TABLE);
        }
        var rows = new ArrayList<List<Cell>>();
        for (int number = 0; number < model.states().size(); number++) {
            int state = number;
            List<List<Cell>> columns =
                    events.stream().map(event -> entries(state, event, index)).toList();
            int height = columns.stream().mapToInt(List::size).max().orElse(1);
            for (int line = 0; line < height; line++) {
                var row = new ArrayList<Cell>();
                row.add(line == 0 ? index.cell(model.nameOf(state), States.KIND, state) : Cell.plain(""));
                for (List<Cell> entries : columns) {
                    row.add(line < entries.size() ? entries.get(line) : Cell.plain(""));
                }
                rows.add(row);
            }
        }
        List<String> headings = Stream.concat(
                        Stream.of("state"), events.stream().map(event -> event.isEmpty() ? "(no event)" : event))
                .toList();
        return new Tabulation(
                TABLE, "Each cell names the next state. A dash means that there is no transition.", headings, 0, rows);
    }

    /** What the event can do in the state; never nothing. */
    private List<Cell> entries(int state, String event, ItemIndex index) {
        var entries = new ArrayList<Cell>();
        for (int number : model.leaving(state)) {
            Transition each = model.transitions().get(number);
            if (each.event().equals(event)) {
                String guard = each.guard().text().isEmpty()
                        ? ""
                        : "[" + Text.cap(each.guard().text(), LABEL_LENGTH) + "] ";
                entries.add(cell(guard + model.nameOf(each.to()), number, index));
            }
        }
        if (!event.isEmpty()) {
            int candidate =
                    InvalidEvents.candidateOf(model, state, model.events().indexOf(event));
            // An event with no arrow is always refused. One with arrows is only where their guards leave a gap.
            Cell refusal = entries.isEmpty()
                    ? index.cell("refused", InvalidEvents.KIND, candidate)
                    : index.cellIfItem("refused", InvalidEvents.KIND, candidate);
            if (!refusal.isPlain()) {
                entries.add(refusal);
            }
        }
        return entries.isEmpty() ? List.of(Cell.plain("-")) : entries;
    }
}
