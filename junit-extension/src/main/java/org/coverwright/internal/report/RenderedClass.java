package org.coverwright.internal.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.cache.CodeDigest;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.report.stored.StoredClass;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.util.StableHash;
import org.jspecify.annotations.Nullable;

/**
 * What a report part holds of a measured class.
 *
 * @param texts the stored result, followed by a section in each report format
 */
record RenderedClass(boolean complete, List<String> texts) {
    private static final String RENDERER =
            CodeDigest.of(RenderedClass.class) + StableHash.of(List.of(HtmlPage.resource("entry.mustache")));

    /** A class in which nothing ran reads the same in every run, so its texts are cached. */
    static RenderedClass of(ClassCoverage coverage, @Nullable FileCache cache) {
        if (cache == null || !coverage.result().isBlank()) {
            return render(coverage);
        }
        ClassStructure structure = coverage.result().structure();
        String name = "blank report of " + coverage.className();
        String key = StableHash.of(
                List.of(RENDERER, structure.fingerprint(), structure.gaps().toString()));
        Optional<List<byte[]>> cached = cache.read(name, key);
        if (cached.isPresent()) {
            List<String> texts = cached.get().stream()
                    .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                    .toList();
            return new RenderedClass(Boolean.parseBoolean(texts.get(0)), texts.subList(1, texts.size()));
        }
        RenderedClass rendered = render(coverage);
        cache.write(
                name,
                key,
                Stream.concat(Stream.of(String.valueOf(rendered.complete)), rendered.texts.stream())
                        .map(text -> text.getBytes(StandardCharsets.UTF_8))
                        .toList());
        return rendered;
    }

    private static RenderedClass render(ClassCoverage coverage) {
        var texts = new ArrayList<String>();
        texts.add(StoredClass.write(coverage.result()).toString());
        ReportFiles.FORMATS.forEach(format -> texts.add(format.section(coverage)));
        return new RenderedClass(coverage.isComplete(), texts);
    }
}
