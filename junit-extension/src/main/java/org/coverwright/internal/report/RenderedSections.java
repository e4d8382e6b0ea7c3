package org.coverwright.internal.report;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.result.MethodId;

/** The sections for the report files. A later part's section replaces an earlier one, whose results it includes. */
final class RenderedSections {
    final Map<MethodId, MethodSections> methods = new TreeMap<>();
    final Map<String, ClassSections> classes = new TreeMap<>();
    final Map<String, Integer> partOfClass = new TreeMap<>();

    /**
     * A method's section in each of the {@link ReportFiles#FORMATS}, and whether it is fully covered.
     *
     * @param story its failures as {@code summary.md} tells them, or empty
     */
    record MethodSections(boolean complete, List<String> sections, String story) {
        String in(ReportFormat format) {
            return sections.get(ReportFiles.FORMATS.indexOf(format));
        }
    }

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
}
