package org.coverwright.internal.report;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.coverwright.internal.result.MethodId;

/** The sections for the report files. A later part's section replaces an earlier one, whose results it includes. */
final class RenderedSections {
    final Map<MethodId, Map<ReportFormat, ReportFormat.ReportSection>> methods = new TreeMap<>();
    final Map<String, ClassSections> classes = new TreeMap<>();
    final Map<String, Integer> partOfClass = new TreeMap<>();

    /** A measured class's section in each of the {@link ReportFiles#FORMATS}, and whether it is fully covered. */
    record ClassSections(boolean complete, List<ClassSection> sections) {
        ClassSection in(ReportFormat format) {
            return sections.get(ReportFiles.FORMATS.indexOf(format));
        }
    }

    /** Adds the sections of a part that has just been written under this number. */
    void addAll(RenderedSections part, int partNumber) {
        methods.putAll(part.methods);
        classes.putAll(part.classes);
        part.classes.keySet().forEach(name -> partOfClass.put(name, partNumber));
    }

    static List<ReportFormat.ReportSection> of(
            ReportFormat format, Map<?, Map<ReportFormat, ReportFormat.ReportSection>> rows) {
        return rows.values().stream()
                .map(row -> Objects.requireNonNull(row.get(format)))
                .toList();
    }
}
