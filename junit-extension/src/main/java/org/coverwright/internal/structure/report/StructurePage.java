package org.coverwright.internal.structure.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.structure.result.CaseCoverage;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ConditionIndependence;
import org.coverwright.internal.structure.result.MeasureFigure;

/** The lists that the page shows under a measured class's source. */
public final class StructurePage {
    private static final int ROWS = 200;

    public record StructureList(String heading, List<StructureListRow> rows, int unlisted) {}

    public record StructureListRow(String tag, String item, String note) {}

    private StructurePage() {}

    public static List<StructureList> of(ClassCoverage coverage) {
        var sections = new ArrayList<StructureList>();
        for (MeasureFigure figure : coverage.figures()) {
            String heading = DisplayText.count(figure.covered()) + " of " + DisplayText.count(figure.total()) + " "
                    + StructureSummary.name(figure);
            List<ConditionIndependence> conditions = coverage.independence(figure.measure()).stream()
                    .sorted(Comparator.comparing(ConditionIndependence::isShown))
                    .toList();
            if (!conditions.isEmpty()) {
                sections.add(section(
                        heading,
                        conditions,
                        each -> new StructureListRow(
                                "line " + each.condition().line(),
                                each.condition().text(),
                                each.explanation())));
            } else if (figure.total() > 0) {
                sections.add(section(
                        heading,
                        figure.missing(),
                        each -> new StructureListRow("line " + each.line(), each.text(), "missing")));
            }
        }
        add(
                "Anomalies",
                coverage.anomalies(),
                each -> new StructureListRow("", StructureSummary.describe(each), ""),
                sections);
        if (!coverage.figures().isEmpty()) {
            Stream<CaseCoverage> outside = Stream.of(coverage.unattributed())
                    .filter(each -> !each.covered().isEmpty());
            add(
                    "By case",
                    Stream.concat(outside, coverage.cases().stream()).toList(),
                    StructurePage::caseRow,
                    sections);
        }

        return sections;
    }

    private static StructureListRow caseRow(CaseCoverage each) {
        String lines = each.lines().isEmpty()
                ? ""
                : "lines "
                        + DisplayText.list(
                                each.lines().stream().map(String::valueOf).toList());
        return new StructureListRow(
                each.added() == 0 ? "adds nothing" : "adds " + DisplayText.count(each.added(), "item"),
                each.name(),
                lines);
    }

    private static <T> void add(
            String heading, List<T> all, Function<T, StructureListRow> row, List<StructureList> sections) {
        if (!all.isEmpty()) {
            sections.add(section(heading, all, row));
        }
    }

    private static <T> StructureList section(String heading, List<T> all, Function<T, StructureListRow> row) {
        return new StructureList(heading, all.stream().limit(ROWS).map(row).toList(), Math.max(0, all.size() - ROWS));
    }
}
