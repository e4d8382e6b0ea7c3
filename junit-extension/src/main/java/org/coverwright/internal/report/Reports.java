package org.coverwright.internal.report;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.stored.JsonFields;

/**
 * The report files of one run. Any fork may be the last, so each leaves them whole. It moves them out of sight, adds its
 * sections, and moves them back, so that nobody sees half a file and its cost does not depend on the forks before it.
 *
 * @param work where the drafts and the ledger lie
 */
record Reports(Path folder, Path work, String run) {
    private static final List<GrowingSheet> GROWING = List.of(new CoverageJson(), new HtmlPage());
    private static final MarkdownSummary SUMMARY = new MarkdownSummary();
    private static final String METHODS = "\0";

    // So many forks write the reports anew, sorted, and need no ledger. Beyond that there is a fork for each class.
    static final int SORTING_FORKS = 16;

    static final List<Sheet> SHEETS = List.of(GROWING.get(0), GROWING.get(1), SUMMARY);

    /** Takes the reports away, so that a JVM that dies leaves none that looks like its own. */
    void withdraw() throws IOException {
        for (Sheet sheet : SHEETS) {
            Path file = folder.resolve(sheet.fileName());
            if (Files.exists(file)) {
                Files.move(file, draft(sheet), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    /** The ledger, if the drafts are as it says. It is deleted, so that after a JVM that dies the next starts from the parts. */
    Optional<Ledger> takeLedger() throws IOException {
        if (!Files.exists(ledgerFile())) {
            return Optional.empty();
        }
        byte[] text = Files.readAllBytes(ledgerFile());
        Files.delete(ledgerFile());
        try {
            return Optional.of(Ledger.read(JsonFields.parse(new String(text, StandardCharsets.UTF_8))))
                    .filter(ledger -> GROWING.stream().allMatch(sheet -> isIntact(sheet, ledger)));
        } catch (JsonParseException | IllegalStateException cutShort) {
            FaultLog.debug("read the ledger that an earlier fork left", cutShort);
            return Optional.empty();
        }
    }

    private boolean isIntact(Sheet sheet, Ledger ledger) {
        Ledger.Extent extent = ledger.files().get(sheet.fileName());
        return extent != null && draft(sheet).toFile().length() == extent.whole();
    }

    /** Adds the methods' sections to those that the ledger records, and writes the classes' and the problems anew. */
    void publish(Ledger before, Sections sections, int parts, List<String> problems) throws IOException {
        Map<String, Ledger.Extent> files = new HashMap<>();
        for (GrowingSheet sheet : GROWING) {
            files.put(sheet.fileName(), extend(sheet, before, sections, problems));
        }
        MarkdownSummary.Rows rows = before.rows().plus(Sections.of(SUMMARY, sections.methods));
        MarkdownSummary.Rows classRows = MarkdownSummary.Rows.NONE.plus(Sections.of(SUMMARY, sections.classes));
        Files.write(draft(SUMMARY), SUMMARY.text(rows, classRows, problems).getBytes(StandardCharsets.UTF_8));
        if (parts >= SORTING_FORKS) {
            var methods = new HashSet<>(before.methods());
            sections.methods.keySet().forEach(id -> methods.add(Ledger.hash(id)));
            var ledger = new Ledger(parts, files, methods, rows, sections.partOfClass);
            Files.write(ledgerFile(), ledger.write().toString().getBytes(StandardCharsets.UTF_8));
        }
        for (Sheet sheet : SHEETS) {
            Files.move(draft(sheet), folder.resolve(sheet.fileName()), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private Ledger.Extent extend(GrowingSheet sheet, Ledger before, Sections sections, List<String> problems)
            throws IOException {
        List<String> classes = Sections.of(sheet, sections.classes).stream()
                .map(Sheet.Section::text)
                .toList();
        String frame = sheet.frame(METHODS, classes, problems);
        int split = frame.indexOf(METHODS);
        Ledger.Extent kept = before.files().get(sheet.fileName());
        if (kept == null) {
            // Someone may still be reading the last run's file.
            Files.deleteIfExists(draft(sheet));
        }
        try (var file = FileChannel.open(draft(sheet), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            OutputStream out = Channels.newOutputStream(file);
            if (kept == null) {
                write(frame.substring(0, split), out);
            } else {
                file.truncate(kept.sections()).position(kept.sections());
            }
            String separator = before.methods().isEmpty() ? "" : sheet.separator();
            for (Sheet.Section section : Sections.of(sheet, sections.methods)) {
                write(separator, out);
                write(section.text(), out);
                separator = sheet.separator();
            }
            long end = file.position();
            write(frame.substring(split + METHODS.length()), out);
            return new Ledger.Extent(end, file.position());
        }
    }

    private static void write(String text, OutputStream out) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private Path draft(Sheet sheet) {
        return work.resolve(run + "-" + sheet.fileName());
    }

    private Path ledgerFile() {
        return work.resolve(run + "-ledger.json");
    }
}
