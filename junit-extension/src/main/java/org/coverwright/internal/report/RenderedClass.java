package org.coverwright.internal.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.cache.CodeDigest;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.cache.PackedBytes;
import org.coverwright.internal.report.stored.StoredClass;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.jspecify.annotations.Nullable;

/**
 * What a report part holds of a measured class.
 *
 * @param sections the stored result, followed by a section in each of the {@link ReportFiles#FORMATS}
 */
record RenderedClass(boolean complete, List<ClassSection> sections) {
    private static final String RENDERER = CodeDigest.of(RenderedClass.class) + HtmlPage.resource("entry.mustache");

    /** A class in which nothing ran reads the same in every run, so its sections are cached, and packed. */
    static RenderedClass of(ClassCoverage coverage, @Nullable FileCache cache) {
        if (cache == null || !coverage.result().isBlank()) {
            return of(coverage.isComplete(), render(coverage), false);
        }
        ClassStructure structure = coverage.result().structure();
        String name = "blank report of " + coverage.className();
        String key = RENDERER + structure.fingerprint() + structure.gaps();
        List<byte[]> packed = cache.read(name, key).orElse(null);
        if (packed == null) {
            packed = render(coverage).stream().map(PackedBytes::pack).toList();
            cache.write(name, key, packed);
        }
        return of(coverage.isComplete(), packed, true);
    }

    private static RenderedClass of(boolean complete, List<byte[]> pieces, boolean packed) {
        var sections = new ArrayList<ClassSection>();
        for (byte[] piece : pieces) {
            sections.add(new ClassSection(piece, packed));
        }
        return new RenderedClass(complete, sections);
    }

    private static List<byte[]> render(ClassCoverage coverage) {
        var texts = new ArrayList<byte[]>();
        texts.add(StoredClass.write(coverage.result()).toString().getBytes(StandardCharsets.UTF_8));
        for (ReportFormat format : ReportFiles.FORMATS) {
            texts.add(format.section(coverage).getBytes(StandardCharsets.UTF_8));
        }
        return texts;
    }
}
