package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSketch;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.design.figure.TableFigure;
import org.coverwright.internal.util.DisplayText;

/** Draws a state model as a diagram, and as a table of states by events. */
record StateSketch(StateModel flat, StateModel model, List<Case> cases, List<Criterion> criteria)
        implements CaseSketch {
    private static final String TABLE = "States by events";
    private static final int LABEL_LENGTH = 48;

    StateSketch(StateModel flat, List<Case> cases, List<Criterion> criteria) {
        this(flat, flat.outline(), cases, criteria);
    }

    @Override
    public FigureSketch showing(List<Case> others) {
        return new StateSketch(flat, others, criteria);
    }

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        var index = new ItemIndex(criteria, kinds);
        return List.of(StateChartSketch.draw(flat, cases, index), table(index));
    }

    static ModelFigure tooLarge(String title, StateModel model) {
        return OmittedFigure.tooLarge(
                title,
                DisplayText.count(model.states().size(), "state") + " and "
                        + DisplayText.count(model.transitions().size(), "transition"));
    }

    static FigureCell cell(String text, int transition, ItemIndex index) {
        return index.cell(text, TransitionTarget.KIND, transition)
                .and(index.cellIfItem(text, TransitionTarget.WAYS_OUT, transition));
    }

    private ModelFigure table(ItemIndex index) {
        var events = new ArrayList<>(flat.events());
        if (model.transitions().stream().anyMatch(each -> each.event().isEmpty())) {
            events.add("");
        }
        if ((long) events.size() * model.states().size() + model.transitions().size() > ModelFigure.MOST_CELLS) {
            return tooLarge(TABLE, model);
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
