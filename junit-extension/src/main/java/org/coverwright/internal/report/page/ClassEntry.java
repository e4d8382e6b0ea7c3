package org.coverwright.internal.report.page;

import java.util.Comparator;
import java.util.List;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.MeasureFigure;

/** Makes a measured class's {@link OverviewEntry}. Runs without structural coverage never load this class. */
public final class ClassEntry {
    private ClassEntry() {}

    public static OverviewEntry of(ClassCoverage coverage) {
        String name = coverage.className();
        return new OverviewEntry(
                coverage.isComplete() ? "passed" : "notRun",
                "class",
                name,
                name,
                name.substring(name.lastIndexOf('.') + 1),
                "structure",
                StructureSummary.headline(coverage),
                0,
                0,
                List.of(
                        OverviewEntry.BarSegment.of("passed", coverage.figures(), MeasureFigure::covered),
                        OverviewEntry.BarSegment.of(
                                "notRun",
                                coverage.figures(),
                                each -> each.missing().size())),
                coverage.figures().stream()
                        .flatMap(each -> each.missing().stream())
                        .sorted(Comparator.comparing(each -> !each.entered()))
                        .map(each -> "not covered: " + each)
                        .distinct()
                        .limit(OverviewEntry.GAPS)
                        .toList(),
                ClassData.of(coverage));
    }
}
