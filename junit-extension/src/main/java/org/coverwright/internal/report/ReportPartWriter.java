package org.coverwright.internal.report;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.report.stored.PartIndex;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.jspecify.annotations.Nullable;

/** Writes a {@link ReportPart}: a numbered folder for each method and each measured class, and then the index. */
final class ReportPartWriter {
    // The present time would load the time zone database.
    private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ReportPartWriter() {}

    /** Returns the sections that were rendered, so that the caller need not read them back. */
    static RenderedSections write(RunResult run, Path file, @Nullable FileCache cache) throws IOException {
        var texts = new MethodTexts(run.methods());
        var sections = new RenderedSections();
        var methods = new ArrayList<PartIndex.IndexedMethod>();
        var classes = new ArrayList<PartIndex.IndexedClass>();
        int format = PartIndex.FORMAT;
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (MethodResult method : run.methods()) {
                int number = methods.size();
                boolean complete = method.isComplete();
                methods.add(new PartIndex.IndexedMethod(number, method.id(), complete));
                sections.methods.put(method.id(), putFolder(zip, number, complete, texts.of(number)));
            }
            for (ClassCoverage coverage : run.structure()) {
                int number = methods.size() + classes.size();
                RenderedClass content = RenderedClass.of(coverage, cache);
                boolean complete = content.complete();
                classes.add(new PartIndex.IndexedClass(
                        number,
                        coverage.className(),
                        complete,
                        coverage.result().selection().isWholeClass()
                                ? coverage.result().structure().fingerprint()
                                : ""));
                sections.classes.put(coverage.className(), putFolder(zip, number, content));
                format = content.sections().get(0).packed() ? PartIndex.PACKED_FORMAT : format;
            }
            var index = new PartIndex(run.shards(), run.minimum(), run.problems(), methods, classes);
            put(zip, ReportPart.INDEX, index.write(format).toString());
        }
        return sections;
    }

    /** @param texts as {@link MethodTexts#of} gives them */
    private static RenderedSections.MethodSections putFolder(
            ZipOutputStream zip, int number, boolean complete, List<String> texts) throws IOException {
        put(zip, number + "/" + ReportPart.RESULT, texts.get(0));
        List<String> sections = List.copyOf(texts.subList(1, texts.size() - 1));
        for (int i = 0; i < sections.size(); i++) {
            put(zip, number + "/" + ReportFiles.FORMATS.get(i).fileName(), sections.get(i));
        }
        String story = texts.get(texts.size() - 1);
        if (!story.isEmpty()) {
            put(zip, number + "/" + ReportPart.STORY, story);
        }
        return new RenderedSections.MethodSections(complete, sections, story);
    }

    private static RenderedSections.ClassSections putFolder(ZipOutputStream zip, int number, RenderedClass content)
            throws IOException {
        List<ClassSection> all = content.sections();
        put(zip, number + "/" + ReportPart.RESULT, all.get(0));
        for (int i = 1; i < all.size(); i++) {
            put(zip, number + "/" + ReportFiles.FORMATS.get(i - 1).fileName(), all.get(i));
        }
        return new RenderedSections.ClassSections(content.complete(), all.subList(1, all.size()));
    }

    private static void put(ZipOutputStream zip, String name, ClassSection section) throws IOException {
        var entry = new ZipEntry(section.packed() ? name + ReportPart.PACKED : name);
        if (section.packed()) {
            var checksum = new CRC32();
            checksum.update(section.bytes());
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(section.bytes().length);
            entry.setCrc(checksum.getValue());
        }
        put(zip, entry, section.bytes());
    }

    private static void put(ZipOutputStream zip, String name, String text) throws IOException {
        put(zip, new ZipEntry(name), text.getBytes(StandardCharsets.UTF_8));
    }

    private static void put(ZipOutputStream zip, ZipEntry entry, byte[] bytes) throws IOException {
        entry.setTimeLocal(NO_TIME);
        zip.putNextEntry(entry);
        zip.write(bytes);
    }
}
