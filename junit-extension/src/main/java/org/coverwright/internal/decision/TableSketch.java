package org.coverwright.internal.decision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.figure.Cell;
import org.coverwright.internal.design.figure.Figure;
import org.coverwright.internal.design.figure.ItemIndex;
import org.coverwright.internal.design.figure.Sketch;
import org.coverwright.internal.design.figure.Tabulation;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Members;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.ValueSet;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.logic.Valuation;

/** Draws a table with a row for each rule, and one for an example of each gap. */
record TableSketch(Table table, Space space, List<Finding> findings, List<Criterion> criteria) implements Sketch {
    private static final String TITLE = "Decision table";
    private static final String ANY = "-";

    @Override
    public List<Figure> draw(UnaryOperator<String> kinds) {
        var headings = new ArrayList<>(List.of("rule"));
        table.columns().forEach(column -> headings.add(column.name()));
        int firstOutcome = headings.size();
        table.outputs().forEach(output -> headings.add(output.name()));
        if (table.outputs().isEmpty()) {
            headings.add("outcome");
        }
        var index = new ItemIndex(criteria, kinds);
        var rows = new ArrayList<List<Cell>>();
        findings.stream().filter(each -> each.kind() == Finding.Kind.GAP).forEach(gap -> rows.add(rowOf(gap)));
        int shown = Math.min(table.rules().size(), Figure.MOST_CELLS / headings.size());
        table.rules().subList(0, shown).forEach(rule -> rows.add(rowOf(rule, index)));
        String caption = "Hit policy " + table.policy() + "."
                + (rows.size() > shown ? " A gap's row is one input that no rule matches." : "")
                + (shown < table.rules().size()
                        ? " These are the first " + Text.count(shown) + " of "
                                + Text.count(table.rules().size(), "rule") + "."
                        : "");
        return List.of(new Tabulation(TITLE, caption, headings, firstOutcome, rows));
    }

    private List<Cell> rowOf(Rule rule, ItemIndex index) {
        var row = new ArrayList<>(List.of(index.cell(rule.name(), RuleCoverage.KIND, rule)));
        for (int column = 0; column < table.columns().size(); column++) {
            row.add(Cell.plain(describe(rule.cells().get(column), space.axisOfColumn(column))));
        }
        if (rule.outcome() instanceof Outcome.Returns returns) {
            returns.values().forEach(value -> row.add(Cell.plain(value.label())));
        } else {
            row.add(Cell.plain(
                    rule.outcome() instanceof Outcome.Throws thrown
                            ? "throws " + thrown.type().getSimpleName()
                            : "impossible"));
        }
        return row;
    }

    private List<Cell> rowOf(Finding gap) {
        var row = new ArrayList<>(List.of(new Cell("gap", List.of(), Cell.Tone.GAP, gap.text())));
        for (Column column : table.columns()) {
            Term subject = column.subject();
            row.add(Cell.plain(
                    subject instanceof Term.Variable variable
                            ? gap.input().get(variable.index()).label()
                            : String.valueOf(subject.evaluate(Valuation.of(gap.input())))));
        }
        row.add(Cell.plain("no rule"));
        return row;
    }

    private static String describe(ValueSet cell, Axis axis) {
        Segments chosen = axis.segmentsOf(cell);
        if (chosen.size() == axis.all().size()) {
            return ANY;
        }
        Domain domain = axis.column().like().domain();
        if (domain instanceof Domain.Unrestricted && cell instanceof Members members && members.excluded()) {
            return "not(" + labels(axis.all().minus(chosen), axis) + ")";
        }
        String onLine = domain instanceof Ranged ranged ? ranged.over(cell).describe() : "";
        String listed = labels(chosen.intersect(axis.listed()), axis);
        return onLine.isEmpty() || listed.isEmpty() ? onLine + listed : onLine + ", " + listed;
    }

    private static String labels(Segments segments, Axis axis) {
        return Arrays.stream(segments.toArray())
                .mapToObj(segment -> axis.value(segment).label())
                .collect(Collectors.joining(", "));
    }
}
