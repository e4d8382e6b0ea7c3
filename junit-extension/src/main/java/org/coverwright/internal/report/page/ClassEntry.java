package org.coverwright.internal.report.page;

import java.util.List;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.structure.result.ClassCoverage;

/** Makes a measured class's {@link OverviewEntry}. Runs without structural coverage never load this class. */
public final class ClassEntry {
    private ClassEntry() {}

    public static OverviewEntry of(ClassCoverage coverage) {
        String name = coverage.className();
        return new OverviewEntry(
                coverage.isComplete() ? "passed" : "notRun",
                "class",
                name,
                name.substring(name.lastIndexOf('.') + 1),
                "structure",
                StructureSummary.headline(coverage),
                0,
                List.of(
                        new OverviewEntry.Share(
                                "passed",
                                coverage.figures().stream()
                                        .mapToLong(each -> each.covered())
                                        .sum()),
                        new OverviewEntry.Share(
                                "notRun",
                                coverage.figures().stream()
                                        .mapToLong(each -> each.missing().size())
                                        .sum())),
                coverage.figures().stream()
                        .flatMap(each -> each.missing().stream())
                        .map(each -> "not covered: " + each)
                        .distinct()
                        .limit(OverviewEntry.GAPS)
                        .toList(),
                PageJson.of(ClassData.of(coverage)));
    }
}
