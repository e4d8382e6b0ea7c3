package org.coverwright.internal.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.coverwright.internal.cache.PackedBytes;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.report.stored.PartIndex;
import org.coverwright.internal.report.stored.StoredClass;
import org.coverwright.internal.report.stored.StoredMethod;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.util.DisplayText;

/**
 * Reads a report part: a zip file with one session's results, item by item, that {@link ReportPartWriter} wrote. It
 * also holds the rendered sections of each method and class, which later forks copy without reading the results.
 */
final class ReportPart implements AutoCloseable {
    static final String INDEX = "index.json";
    static final String RESULT = "result.json";
    /** The entry with what {@code summary.md} tells of a method's failures. Only a method with failures has one. */
    static final String STORY = "story.md";

    static final String PACKED = ".gz";

    private final Path file;
    private final ZipFile zip;
    private final PartIndex index;

    ReportPart(Path file) throws IOException {
        this.file = file;
        try {
            this.zip = new ZipFile(file.toFile());
        } catch (IOException e) {
            throw damaged(file, e);
        }
        try {
            int format = json(INDEX, PartIndex::formatOf);
            if (format != PartIndex.FORMAT && format != PartIndex.PACKED_FORMAT) {
                throw new IOException("The report part " + file + " is in format " + format
                        + ", and this version reads formats up to " + PartIndex.PACKED_FORMAT
                        + ". Use the version that wrote it.");
            }
            this.index = json(INDEX, PartIndex::read);
        } catch (IOException e) {
            zip.close();
            throw e;
        }
    }

    /** The part's results, with only the methods and classes that the predicates accept. */
    RunResult read(Predicate<MethodId> wanted, Predicate<String> wantedClass) throws IOException {
        var methods = new ArrayList<MethodResult>();
        for (PartIndex.IndexedMethod entry : index.methods()) {
            if (wanted.test(entry.id())) {
                methods.add(json(entry.number() + "/" + RESULT, StoredMethod::read));
            }
        }
        var structure = new ArrayList<ClassCoverage>();
        for (PartIndex.IndexedClass entry : index.classes()) {
            if (wantedClass.test(entry.name())) {
                structure.addAll(ClassCoverage.of(List.of(json(entry.number() + "/" + RESULT, StoredClass::read))));
            }
        }
        return new RunResult(methods, structure, index.shards(), index.minimum(), index.problems());
    }

    /** Merges and renders the part's results, which throws if a field is missing or contradicts another. */
    void requireSound() throws IOException {
        try {
            RunResult alone = read(method -> true, className -> true);
            for (RunResult run : List.of(alone, RunResult.merge(List.of(alone, alone)))) {
                ConsoleSummary.lines(run);
                run.methods().forEach(method -> {
                    run.minimum().shortfall(method);
                    ReportFiles.FORMATS.forEach(format -> format.section(method));
                    MarkdownSummary.storyOf(method);
                });
                run.structure().forEach(coverage -> {
                    coverage.result().shortfalls();
                    ReportFiles.FORMATS.forEach(format -> format.section(coverage));
                });
            }
        } catch (RuntimeException e) {
            FaultLog.failure("use the report part " + file, e);
            throw new IOException(
                    "The report part " + file + " is damaged, or Coverwright has a fault: the log has the trace of "
                            + DisplayText.cap(e.toString(), 300) + ". Run its tests again.",
                    e);
        }
    }

    /** Adds the sections of the methods that no later part has given. */
    void addMethodSections(RenderedSections into) throws IOException {
        for (PartIndex.IndexedMethod entry : index.methods()) {
            if (!into.methods.containsKey(entry.id())) {
                into.methods.put(entry.id(), sections(entry.number(), entry.complete()));
            }
        }
    }

    List<PartIndex.IndexedClass> classes() {
        return index.classes();
    }

    void addClassSections(PartIndex.IndexedClass entry, RenderedSections into, int partNumber) throws IOException {
        var sections = new ArrayList<ClassSection>();
        for (ReportFormat format : ReportFiles.FORMATS) {
            String name = entry.number() + "/" + format.fileName();
            try {
                boolean packed = isPacked(name);
                sections.add(new ClassSection(bytes(packed ? name + PACKED : name), packed));
            } catch (IOException e) {
                throw damaged(file, e);
            }
        }
        into.classes.put(entry.name(), new RenderedSections.ClassSections(entry.complete(), sections));
        into.partOfClass.put(entry.name(), partNumber);
    }

    private RenderedSections.MethodSections sections(int number, boolean complete) throws IOException {
        var sections = new ArrayList<String>();
        for (ReportFormat format : ReportFiles.FORMATS) {
            sections.add(text(number + "/" + format.fileName()));
        }
        String story = number + "/" + STORY;
        return new RenderedSections.MethodSections(complete, sections, zip.getEntry(story) == null ? "" : text(story));
    }

    private <T> T json(String name, Function<JsonFields, T> reader) throws IOException {
        String text = text(name);
        try {
            return reader.apply(JsonFields.parse(text));
        } catch (RuntimeException e) {
            throw damaged(file, e);
        }
    }

    private String text(String name) throws IOException {
        try {
            return new String(
                    isPacked(name) ? PackedBytes.unpack(bytes(name + PACKED)) : bytes(name), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw damaged(file, e);
        }
    }

    private boolean isPacked(String name) {
        return zip.getEntry(name + PACKED) != null;
    }

    private byte[] bytes(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException(name + " is missing");
        }
        byte[] bytes = zip.getInputStream(entry).readAllBytes();
        // ZipFile does not verify checksums itself.
        var checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != entry.getCrc()) {
            throw new IOException(name + " has a wrong checksum");
        }
        return bytes;
    }

    private static IOException damaged(Path file, Exception cause) {
        return new IOException(
                "The report part " + file + " is damaged (" + DisplayText.cap(String.valueOf(cause.getMessage()), 300)
                        + "). Run its tests again.",
                cause);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
