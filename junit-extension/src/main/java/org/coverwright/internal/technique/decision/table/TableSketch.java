package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.TableFigure;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.DisplayText;

/** Draws a table with a row for each rule, and one for an example of each gap. */
record TableSketch(RuleTable table, TableInputSpace space, List<TableFinding> findings, List<Criterion> criteria)
        implements FigureSketch {
    private static final String TITLE = "Decision table";
    private static final String ANY = "-";

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        var headings = new ArrayList<>(List.of("rule"));
        var shownColumns = new ArrayList<List<Integer>>();
        for (int index = 0; index < table.columns().size(); index++) {
            ConditionColumn column = table.columns().get(index);
            // The columns that stand for cells follow that of their heading, and are drawn as one with it.
            if (column.cell() == null
                    || index == 0
                    || !table.columns().get(index - 1).heading().equals(column.heading())) {
                headings.add(column.heading());
                shownColumns.add(new ArrayList<>());
            }
            shownColumns.get(shownColumns.size() - 1).add(index);
        }
        int firstOutcome = headings.size();
        table.outputs().forEach(output -> headings.add(output.name()));
        if (table.outputs().isEmpty()) {
            headings.add("outcome");
        }
        var index = new ItemIndex(criteria, kinds);
        var rows = new ArrayList<List<FigureCell>>();
        findings.stream()
                .filter(each -> each.kind() == TableFinding.FindingKind.GAP)
                .forEach(gap -> rows.add(rowOf(gap, shownColumns)));
        int shown = Math.min(table.rules().size(), ModelFigure.MOST_CELLS / headings.size());
        table.rules().subList(0, shown).forEach(rule -> rows.add(rowOf(rule, shownColumns, index)));
        String caption = "Hit policy " + table.policy() + "."
                + (rows.size() > shown ? " A gap's row is one input that no rule matches." : "")
                + (shown < table.rules().size()
                        ? " These are the first " + DisplayText.count(shown) + " of "
                                + DisplayText.count(table.rules().size(), "rule") + "."
                        : "");
        return List.of(new TableFigure(TITLE, caption, headings, firstOutcome, rows));
    }

    private List<FigureCell> rowOf(TableRule rule, List<List<Integer>> shownColumns, ItemIndex index) {
        var row = new ArrayList<>(List.of(index.cell(rule.name(), RuleCoverage.KIND, rule)));
        for (List<Integer> columns : shownColumns) {
            row.add(FigureCell.plain(columns.stream()
                    .map(column ->
                            describe(rule.cells().get(column), space.axes().get(space.axisOf(column))))
                    .filter(text -> !text.equals(ANY))
                    .findFirst()
                    .orElse(ANY)));
        }
        if (rule.outcome() instanceof RuleOutcome.Returns returns) {
            returns.values().forEach(value -> row.add(FigureCell.plain(value.label())));
        } else {
            row.add(FigureCell.plain(
                    rule.outcome() instanceof RuleOutcome.Throws thrown
                            ? "throws " + thrown.type().getSimpleName()
                            : "impossible"));
        }
        return row;
    }

    private List<FigureCell> rowOf(TableFinding gap, List<List<Integer>> shownColumns) {
        var row = new ArrayList<>(List.of(new FigureCell("gap", List.of(), FigureCell.CellTone.GAP, gap.text())));
        for (List<Integer> columns : shownColumns) {
            ConditionColumn column = table.columns().get(columns.get(0));
            Term subject = column.subject();
            row.add(FigureCell.plain(
                    subject instanceof Term.Variable variable
                            ? gap.input().get(variable.index()).label()
                            : column.cell() != null
                                    ? ""
                                    : String.valueOf(subject.evaluate(ParameterValuation.of(gap.input())))));
        }
        row.add(FigureCell.plain("no rule"));
        return row;
    }

    private static String describe(ValueSet cell, ColumnAxis axis) {
        SegmentSet chosen = axis.segmentsOf(cell);
        if (chosen.size() == axis.all().size()) {
            return ANY;
        }
        ConditionColumn.WrittenCell written = axis.column().cell();
        if (written != null) {
            return written.text();
        }
        Domain domain = axis.column().parameter().domain();
        if (domain instanceof Domain.Unrestricted && cell instanceof MemberSet members && members.excluded()) {
            return "not(" + labels(axis.all().minus(chosen), axis) + ")";
        }
        String onLine =
                domain instanceof RangedDomain ranged ? ranged.over(cell).describe() : "";
        String listed = labels(chosen.intersect(axis.listed()), axis);
        return onLine.isEmpty() || listed.isEmpty() ? onLine + listed : onLine + ", " + listed;
    }

    private static String labels(SegmentSet segments, ColumnAxis axis) {
        return Arrays.stream(segments.toArray())
                .mapToObj(segment -> axis.value(segment).label())
                .collect(Collectors.joining(", "));
    }
}
