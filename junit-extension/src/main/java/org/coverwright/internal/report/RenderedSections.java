package org.coverwright.internal.report;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.coverwright.internal.report.stored.PartIndex;
import org.coverwright.internal.result.MethodId;

/** The sections for the report files. A later part's section replaces an earlier one, whose results it includes. */
final class RenderedSections {
    final Map<MethodId, Map<ReportFormat, ReportFormat.Section>> methods = new TreeMap<>();
    final Map<String, Map<ReportFormat, ReportFormat.Section>> classes = new TreeMap<>();
    final Map<String, Integer> partOfClass = new TreeMap<>();

    void addMethods(ReportPart part) throws IOException {
        for (PartIndex.MethodEntry entry : part.entries()) {
            methods.put(entry.id(), part.sections(entry.number(), entry.complete()));
        }
    }

    void addClasses(ReportPart part, int partNumber) throws IOException {
        for (PartIndex.ClassEntry entry : part.classEntries()) {
            classes.put(entry.name(), part.sections(entry.number(), entry.complete()));
            partOfClass.put(entry.name(), partNumber);
        }
    }

    static List<ReportFormat.Section> of(ReportFormat sheet, Map<?, Map<ReportFormat, ReportFormat.Section>> rows) {
        return rows.values().stream()
                .map(row -> Objects.requireNonNull(row.get(sheet)))
                .toList();
    }
}
