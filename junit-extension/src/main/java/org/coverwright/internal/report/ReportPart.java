package org.coverwright.internal.report;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.report.stored.PartIndex;
import org.coverwright.internal.report.stored.StoredClass;
import org.coverwright.internal.report.stored.StoredMethod;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.structure.result.ClassCoverage;

/**
 * A report part: a zip file with one session's results, item by item. It also keeps each method's and each class's rendered sections, so
 * that later forks copy them and need not read the results.
 */
final class ReportPart implements AutoCloseable {
    // The present time would load the time zone database.
    private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final String INDEX = "index.json";
    private static final String RESULT = "result.json";

    private final Path file;
    private final Map<String, String> known;
    private final ZipFile zip;
    private final PartIndex index;

    ReportPart(Path file) throws IOException {
        this(file, Map.of());
    }

    /** @param known what {@link #write} returned for this file, which then need not be read back */
    ReportPart(Path file, Map<String, String> known) throws IOException {
        this.file = file;
        this.known = known;
        try {
            this.zip = new ZipFile(file.toFile());
        } catch (IOException e) {
            throw damaged(file, e);
        }
        try {
            int format = json(INDEX, PartIndex::formatOf);
            if (format != PartIndex.FORMAT) {
                throw new IOException("The report part " + file + " is in format " + format
                        + ", and this version reads format " + PartIndex.FORMAT + ". Use the version that wrote it.");
            }
            this.index = json(INDEX, PartIndex::read);
        } catch (IOException e) {
            zip.close();
            throw e;
        }
    }

    /** Returns the methods' sections, by the names of their entries. */
    static Map<String, String> write(RunResult run, Path file) throws IOException {
        var sections = new HashMap<String, String>();
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            var entries = new ArrayList<PartIndex.MethodEntry>();
            for (MethodResult method : run.methods()) {
                entries.add(new PartIndex.MethodEntry(entries.size(), method.id(), method.isComplete()));
            }
            // Rendering is most of a report's cost, and the tests have left the other cores idle.
            List<Content> contents = entries.stream()
                    .flatMap(entry -> renderings(entry.number(), run.methods().get(entry.number())))
                    .toList()
                    .parallelStream()
                    .map(Supplier::get)
                    .toList();
            for (Content content : contents) {
                put(zip, content.name(), content.text());
                if (!content.name().endsWith(RESULT)) {
                    sections.put(content.name(), content.text());
                }
            }
            var classes = new ArrayList<PartIndex.ClassEntry>();
            for (ClassCoverage coverage : run.structure()) {
                int number = entries.size() + classes.size();
                put(
                        zip,
                        number + "/" + RESULT,
                        StoredClass.write(coverage.result()).toString());
                for (ReportFormat sheet : ReportFiles.SHEETS) {
                    put(zip, number + "/" + sheet.fileName(), sheet.section(coverage));
                }
                classes.add(new PartIndex.ClassEntry(number, coverage.className(), coverage.isComplete()));
            }
            put(
                    zip,
                    INDEX,
                    new PartIndex(run.shards(), run.minimum(), run.problems(), entries, classes)
                            .write()
                            .toString());
        }
        return sections;
    }

    private record Content(String name, String text) {}

    private static Stream<Supplier<Content>> renderings(int number, MethodResult method) {
        return Stream.<Supplier<Content>>concat(
                Stream.of(() -> new Content(
                        number + "/" + RESULT, StoredMethod.write(method).toString())),
                ReportFiles.SHEETS.stream()
                        .map(sheet -> () -> new Content(number + "/" + sheet.fileName(), sheet.section(method))));
    }

    private static void put(ZipOutputStream zip, String name, String text) throws IOException {
        var entry = new ZipEntry(name);
        entry.setTimeLocal(NO_TIME);
        zip.putNextEntry(entry);
        zip.write(text.getBytes(StandardCharsets.UTF_8));
    }

    List<PartIndex.MethodEntry> entries() {
        return index.methods();
    }

    List<PartIndex.ClassEntry> classEntries() {
        return index.classes();
    }

    /** The part's results, with only the methods and classes that the predicates accept. */
    RunResult read(Predicate<MethodId> wanted, Predicate<String> wantedClass) throws IOException {
        var methods = new ArrayList<MethodResult>();
        for (PartIndex.MethodEntry entry : entries()) {
            if (wanted.test(entry.id())) {
                methods.add(json(entry.number() + "/" + RESULT, StoredMethod::read));
            }
        }
        var structure = new ArrayList<ClassCoverage>();
        for (PartIndex.ClassEntry entry : classEntries()) {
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
                    ReportFiles.SHEETS.forEach(sheet -> sheet.section(method));
                });
                run.structure().forEach(coverage -> {
                    coverage.result().shortfalls();
                    ReportFiles.SHEETS.forEach(sheet -> sheet.section(coverage));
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

    /** The section in each report format of the method or class with this number. */
    Map<ReportFormat, ReportFormat.Section> sections(int number, boolean complete) throws IOException {
        var sections = new HashMap<ReportFormat, ReportFormat.Section>();
        for (ReportFormat sheet : ReportFiles.SHEETS) {
            sections.put(sheet, new ReportFormat.Section(complete, text(number + "/" + sheet.fileName())));
        }
        return sections;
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
        String text = known.get(name);
        return text != null ? text : inflated(name);
    }

    private String inflated(String name) throws IOException {
        try {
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
            return new String(bytes, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw damaged(file, e);
        }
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
