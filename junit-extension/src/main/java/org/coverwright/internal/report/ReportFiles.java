package org.coverwright.internal.report;

import com.google.gson.JsonParseException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.stored.JsonFields;

/**
 * The report files of one run: {@code coverage.json}, {@code index.html} and {@code summary.md}. Any fork may be the
 * last, so each fork leaves them complete. {@link ReportFolder} holds the folder's lock and takes these steps:
 *
 * <ol>
 * <li>Read the {@link #ledger}, which says where the methods' sections end in each file. Without a ledger, the sections
 *     are gathered from all the parts.
 * <li>Call {@link #deleteLedger} before adding a part, so that if this JVM dies the next starts from the parts.
 * <li>Call {@link #publish}. It moves each file to the work folder, appends the new sections, moves the file back and
 *     writes a new ledger. So nobody sees half a file, and a fork's cost does not grow with the forks before it.
 * </ol>
 */
record ReportFiles(RunFiles run) {
    private static final List<AppendableFormat> APPENDABLE = List.of(new CoverageJson(), new HtmlPage());
    private static final MarkdownSummary SUMMARY = new MarkdownSummary();
    private static final String PLACEHOLDER = "\0";

    private static final int BUFFER = 1 << 18;
    // The first 16 forks rewrite the reports in sorted order. Later forks append, because rewriting is quadratic under
    // reuseForks=false.
    static final int SORTING_FORKS = 16;

    static final List<ReportFormat> FORMATS = List.of(APPENDABLE.get(0), APPENDABLE.get(1), SUMMARY);

    /** Deletes the reports, whichever run wrote them. */
    void delete() throws IOException {
        for (ReportFormat format : FORMATS) {
            Files.deleteIfExists(published(format));
        }
    }

    void deleteDrafts() throws IOException {
        deleteLedger();
        for (ReportFormat format : FORMATS) {
            Files.deleteIfExists(draft(format));
        }
    }

    boolean hasLedger() {
        return Files.exists(ledgerFile());
    }

    void deleteLedger() throws IOException {
        Files.deleteIfExists(ledgerFile());
    }

    /** The ledger, or empty if it is missing or damaged, or the files' lengths differ from those that it records. */
    Optional<AppendLedger> ledger() throws IOException {
        if (!hasLedger()) {
            return Optional.empty();
        }
        String text = new String(Files.readAllBytes(ledgerFile()), StandardCharsets.UTF_8);
        try {
            return Optional.of(AppendLedger.read(JsonFields.parse(text)))
                    .filter(ledger -> APPENDABLE.stream().allMatch(format -> isIntact(format, ledger)));
        } catch (JsonParseException | IllegalStateException cutShort) {
            FaultLog.debug("read the ledger that an earlier fork left", cutShort);
            return Optional.empty();
        }
    }

    private boolean isIntact(ReportFormat format, AppendLedger ledger) {
        AppendLedger.FileExtent extent = ledger.files().get(format.fileName());
        return extent != null && published(format).toFile().length() == extent.whole();
    }

    /**
     * Appends the methods' sections to the files that the ledger describes, and rewrites the classes and problems. With
     * no sections at all, only the problems are rewritten.
     */
    void publish(AppendLedger before, RenderedSections sections, int parts, List<String> problems) throws IOException {
        deleteLedger();
        Map<String, AppendLedger.FileExtent> files = new HashMap<>();
        for (AppendableFormat format : APPENDABLE) {
            files.put(format.fileName(), extend(format, before, sections, problems));
        }
        MarkdownSummary.SummaryTable rows = before.rows().plus(RenderedSections.of(SUMMARY, sections.methods));
        boolean keepsClasses = keepsClasses(before, sections);
        MarkdownSummary.SummaryTable classRows = keepsClasses ? before.classRows() : classRows(sections);
        Files.write(draft(SUMMARY), SUMMARY.text(rows, classRows, problems).getBytes(StandardCharsets.UTF_8));
        for (ReportFormat format : FORMATS) {
            Files.move(draft(format), published(format), StandardCopyOption.ATOMIC_MOVE);
        }
        var methods = new HashSet<>(before.methods());
        sections.methods.keySet().forEach(id -> methods.add(AppendLedger.hash(id)));
        var ledger = new AppendLedger(
                parts, files, methods, rows, classRows, keepsClasses ? before.classes() : sections.partOfClass);
        Files.write(ledgerFile(), ledger.write().toString().getBytes(StandardCharsets.UTF_8));
    }

    private static boolean keepsClasses(AppendLedger before, RenderedSections sections) {
        return !before.classes().isEmpty() && sections.methods.isEmpty() && sections.classes.isEmpty();
    }

    private static MarkdownSummary.SummaryTable classRows(RenderedSections sections) throws IOException {
        var rows = new ArrayList<ReportFormat.ReportSection>();
        for (RenderedSections.ClassSections each : sections.classes.values()) {
            rows.add(new ReportFormat.ReportSection(
                    each.complete(), each.in(SUMMARY).text()));
        }
        return MarkdownSummary.SummaryTable.NONE.plus(rows);
    }

    private AppendLedger.FileExtent extend(
            AppendableFormat format, AppendLedger before, RenderedSections sections, List<String> problems)
            throws IOException {
        List<String> classes =
                sections.classes.isEmpty() && before.classes().isEmpty() ? List.of() : List.of(PLACEHOLDER);
        // The text before the methods, before the classes if there are any, and after them.
        String[] frame = format.frame(PLACEHOLDER, classes, problems).split(PLACEHOLDER, 2 + classes.size());
        AppendLedger.FileExtent kept = before.files().get(format.fileName());
        if (kept == null) {
            Files.deleteIfExists(draft(format));
        } else {
            Files.move(published(format), draft(format), StandardCopyOption.ATOMIC_MOVE);
        }
        try (var file = FileChannel.open(draft(format), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            OutputStream out = Channels.newOutputStream(file);
            if (kept == null) {
                write(frame[0], out);
            } else if (keepsClasses(before, sections)) {
                file.truncate(kept.classes()).position(kept.classes());
                write(frame[2], out);
                return new AppendLedger.FileExtent(kept.sections(), kept.classes(), file.position());
            } else {
                file.truncate(kept.sections()).position(kept.sections());
            }
            write(
                    RenderedSections.of(format, sections.methods),
                    !before.methods().isEmpty(),
                    format,
                    out);
            long end = file.position();
            write(frame[1], out);
            long endOfClasses = end;
            if (!classes.isEmpty()) {
                writeClasses(sections, format, out);
                endOfClasses = file.position();
                write(frame[2], out);
            }
            return new AppendLedger.FileExtent(end, endOfClasses, file.position());
        }
    }

    private static void writeClasses(RenderedSections sections, AppendableFormat format, OutputStream file)
            throws IOException {
        var out = new BufferedOutputStream(file, BUFFER);
        String separator = "";
        for (RenderedSections.ClassSections each : sections.classes.values()) {
            write(separator, out);
            each.in(format).writeTo(out);
            separator = format.separator();
        }
        out.flush();
    }

    private static void write(
            List<ReportFormat.ReportSection> sections, boolean continues, AppendableFormat format, OutputStream out)
            throws IOException {
        String separator = continues ? format.separator() : "";
        for (ReportFormat.ReportSection section : sections) {
            write(separator, out);
            write(section.text(), out);
            separator = format.separator();
        }
    }

    private static void write(String text, OutputStream out) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private Path published(ReportFormat format) {
        return run.folder().resolve(format.fileName());
    }

    private Path draft(ReportFormat format) {
        return run.workFile(format.fileName());
    }

    private Path ledgerFile() {
        return run.workFile("ledger.json");
    }
}
