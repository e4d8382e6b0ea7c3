package org.coverwright.internal.report.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.structure.result.CaseCoverage;
import org.coverwright.internal.structure.result.CaseCredits;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ConditionIndependence;
import org.coverwright.internal.structure.result.MeasureFigure;
import org.coverwright.internal.util.DisplayText;

/** The lists that the page shows under a measured class's source. */
final class ClassLists {
    private static final int ROWS = 200;

    private ClassLists() {}

    static List<JsonFields> of(ClassCoverage coverage) {
        var sections = new ArrayList<JsonFields>();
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
                        each -> row(
                                "line " + each.condition().line(),
                                each.condition().text(),
                                each.explanation())));
            } else if (figure.total() > 0) {
                sections.add(section(
                        heading,
                        figure.nearestFirst(),
                        each -> row(
                                "line " + each.line(),
                                each.text(),
                                each.entered() ? "missing" : "its method never ran")));
            }
        }
        add(
                "Methods that never ran",
                coverage.membersNotEntered(),
                each -> row("", each.className() + ", " + each.signature(), ""),
                sections);
        add("Anomalies", coverage.anomalies(), each -> row("", StructureSummary.describe(each), ""), sections);
        if (!coverage.figures().isEmpty()) {
            var credits = new CaseCredits(coverage);
            Stream<CaseCoverage> outside = Stream.of(credits.unattributed())
                    .filter(each -> !each.covered().isEmpty());
            add("By case", Stream.concat(outside, credits.cases().stream()).toList(), ClassLists::caseRow, sections);
        }

        return sections;
    }

    private static JsonFields caseRow(CaseCoverage each) {
        String lines = each.lines().isEmpty()
                ? ""
                : "lines "
                        + DisplayText.list(
                                each.lines().stream().map(String::valueOf).toList());
        return row(
                each.added() == 0 ? "adds nothing" : "adds " + DisplayText.count(each.added(), "item"),
                each.name(),
                lines);
    }

    private static <T> void add(String heading, List<T> all, Function<T, JsonFields> row, List<JsonFields> sections) {
        if (!all.isEmpty()) {
            sections.add(section(heading, all, row));
        }
    }

    private static <T> JsonFields section(String heading, List<T> all, Function<T, JsonFields> row) {
        return new JsonFields()
                .put("heading", heading)
                .putObjects("rows", all.subList(0, Math.min(ROWS, all.size())), row)
                .put("unlisted", Math.max(0, all.size() - ROWS));
    }

    private static JsonFields row(String tag, String item, String note) {
        return new JsonFields().put("tag", tag).put("item", item).put("note", note);
    }
}
