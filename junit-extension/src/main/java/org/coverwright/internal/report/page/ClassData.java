package org.coverwright.internal.report.page;

import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.util.DisplayText;

/** Writes a measured class as {@code structure.js} reads it. */
final class ClassData {
    private ClassData() {}

    static JsonFields of(ClassCoverage coverage) {
        var source = new SourceData(coverage);
        return new JsonFields()
                .putObjects(
                        "measures",
                        coverage.figures().stream()
                                .filter(figure -> figure.total() > 0)
                                .toList(),
                        figure -> new JsonFields()
                                .put("name", StructureSummary.name(figure))
                                .put("covered", figure.covered())
                                .put("total", figure.total()))
                .putTexts(
                        "gaps",
                        coverage.gaps().stream()
                                .map(gap -> "Not measured: " + gap.place() + ": " + gap.reason())
                                .toList())
                .putTexts(
                        "source",
                        coverage.result()
                                .structure()
                                .source()
                                .lines()
                                .map(line -> DisplayText.visible(line.replace("\t", "    ")))
                                .toList())
                .putObjects(
                        "exclusions",
                        coverage.exclusions(),
                        each -> new JsonFields()
                                .put("first", each.firstLine())
                                .put("last", each.lastLine())
                                .put("followed", each.followed())
                                .put("text", each.description()))
                .put("narrowed", !coverage.result().selection().isWholeClass())
                .putArray("lines", source.lines(), JsonFields::json)
                .putArray("decisions", source.decisions(), JsonFields::json)
                .putObjects(
                        "cases",
                        source.cases(),
                        witness -> new JsonFields().put("name", witness.name()).put("rerun", witness.rerun()))
                .putArray("sections", ClassLists.of(coverage), JsonFields::json);
    }
}
