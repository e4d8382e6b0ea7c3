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
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.result.MethodId;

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
        Files.deleteIfExists(tableFile());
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
            AppendLedger ledger = AppendLedger.read(JsonFields.parse(text));
            return isIntact(ledger) ? Optional.of(ledger) : Optional.empty();
        } catch (JsonParseException | IllegalStateException cutShort) {
            FaultLog.debug("read the ledger that an earlier fork left", cutShort);
            return Optional.empty();
        }
    }

    private boolean isIntact(AppendLedger ledger) {
        for (AppendableFormat format : APPENDABLE) {
            AppendLedger.FileExtent extent = ledger.files().get(format.fileName());
            if (extent == null || published(format).toFile().length() != extent.whole()) {
                return false;
            }
        }
        return published(SUMMARY).toFile().length() == ledger.summary().whole()
                && (ledger.summary().table() == 0
                        || tableFile().toFile().length() == ledger.summary().table());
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
        AppendLedger.SummaryExtent summary = draftSummary(before, sections, parts, problems);
        for (ReportFormat format : FORMATS) {
            Files.move(draft(format), published(format), StandardCopyOption.ATOMIC_MOVE);
        }
        var methods = new HashSet<>(before.methods());
        for (MethodId id : sections.methods.keySet()) {
            methods.add(AppendLedger.hash(id));
        }
        var ledger = new AppendLedger(
                parts,
                files,
                methods,
                summary,
                keepsClasses(before, sections) ? before.classes() : sections.partOfClass);
        Files.write(ledgerFile(), ledger.write().toString().getBytes(StandardCharsets.UTF_8));
    }

    private static boolean keepsClasses(AppendLedger before, RenderedSections sections) {
        return !before.classes().isEmpty() && sections.methods.isEmpty() && sections.classes.isEmpty();
    }

    /** Where only the problems change, the summary's body is copied. Otherwise it is made from the tables. */
    private AppendLedger.SummaryExtent draftSummary(
            AppendLedger before, RenderedSections sections, int parts, List<String> problems) throws IOException {
        AppendLedger.SummaryExtent old = before.summary();
        int complete = old.complete();
        int tableBytes = old.table();
        byte[] body;
        if (old.whole() > 0 && sections.methods.isEmpty() && sections.classes.isEmpty()) {
            body = Arrays.copyOfRange(Files.readAllBytes(published(SUMMARY)), old.head(), old.whole());
        } else {
            var rows = new ArrayList<SummaryRow>();
            for (RenderedSections.MethodSections each : sections.methods.values()) {
                rows.add(SummaryRow.of(each.in(SUMMARY), each.story()));
                complete += each.complete() ? 1 : 0;
            }
            SummaryTable table = (tableBytes == 0
                            ? SummaryTable.NONE
                            : SummaryTable.fromBytes(Files.readAllBytes(tableFile())))
                    .plus(rows);
            body = MarkdownSummary.body(table, classTable(sections)).getBytes(StandardCharsets.UTF_8);
            tableBytes = leave(table, parts);
        }
        int methods = old.methods() + sections.methods.size();
        byte[] head = MarkdownSummary.head(methods, complete, problems).getBytes(StandardCharsets.UTF_8);
        if (old.whole() > 0) {
            Files.move(published(SUMMARY), draft(SUMMARY), StandardCopyOption.ATOMIC_MOVE);
        }
        overwrite(draft(SUMMARY), head, body);
        return new AppendLedger.SummaryExtent(methods, complete, head.length, head.length + body.length, tableBytes);
    }

    /** Stores the methods' table if the next fork may append to it, and returns its length in bytes. */
    private int leave(SummaryTable table, int parts) throws IOException {
        if (parts < SORTING_FORKS) {
            return 0;
        }
        byte[] bytes = table.toBytes();
        overwrite(tableFile(), bytes);
        return bytes.length;
    }

    private static void overwrite(Path path, byte[]... pieces) throws IOException {
        try (var file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            for (byte[] piece : pieces) {
                Channels.newOutputStream(file).write(piece);
            }
            cutHere(file);
        }
    }

    private static SummaryTable classTable(RenderedSections sections) throws IOException {
        var rows = new ArrayList<SummaryRow>();
        for (RenderedSections.ClassSections each : sections.classes.values()) {
            rows.add(SummaryRow.of(each.in(SUMMARY).text(), ""));
        }
        return SummaryTable.NONE.plus(rows);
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
                file.position(kept.classes());
                write(frame[2], out);
                return new AppendLedger.FileExtent(kept.sections(), kept.classes(), cutHere(file));
            } else {
                file.position(kept.sections());
            }
            String separator = before.methods().isEmpty() ? "" : format.separator();
            for (RenderedSections.MethodSections each : sections.methods.values()) {
                write(separator, out);
                write(each.in(format), out);
                separator = format.separator();
            }
            long end = file.position();
            write(frame[1], out);
            long endOfClasses = end;
            if (!classes.isEmpty()) {
                writeClasses(sections, format, out);
                endOfClasses = file.position();
                write(frame[2], out);
            }
            return new AppendLedger.FileExtent(end, endOfClasses, cutHere(file));
        }
    }

    /** Cuts off what is left of the old content, and returns the length. To overwrite a file is cheaper than to make it anew. */
    private static long cutHere(FileChannel file) throws IOException {
        return file.truncate(file.position()).size();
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

    private static void write(String text, OutputStream out) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private Path published(ReportFormat format) {
        return run.folder().resolve(format.fileName());
    }

    private Path draft(ReportFormat format) {
        return run.workFile(format.fileName());
    }

    private Path tableFile() {
        return run.workFile("table");
    }

    private Path ledgerFile() {
        return run.workFile("ledger.json");
    }
}
