package org.coverwright.internal.jupiter;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.coverwright.ModelException;
import org.coverwright.internal.coverage.MethodResult;
import org.coverwright.internal.coverage.Minimum;
import org.coverwright.internal.coverage.RunResult;
import org.coverwright.internal.coverage.Shard;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.jupiter.structure.Measurement;
import org.coverwright.internal.report.ConsoleSummary;
import org.coverwright.internal.report.ReportFolder;
import org.jspecify.annotations.Nullable;

/** A session's way into one report folder. Whatever goes wrong here is said on the console, and changes no test's result. */
final class SessionReport {
    private final Settings settings;
    private final Queue<Supplier<MethodResult>> methods = new ConcurrentLinkedQueue<>();
    private @Nullable ReportFolder folder;
    private @Nullable Path marker;
    private @Nullable Exception failure;
    private @Nullable Measurement structure;

    SessionReport(Settings settings, String run) {
        this.settings = settings;
        if (Pit.isRunning()) {
            return; // What passes on a mutant is no coverage, and must not replace the report of a real run.
        }
        try {
            folder = folderOf(settings, run);
            marker = folder.begin();
        } catch (IOException | RuntimeException e) {
            FaultLog.failure("write its report", e);
            failure = e;
        }
    }

    private static ReportFolder folderOf(Settings settings, String run) {
        return new ReportFolder(Path.of(settings.reportDir()).toAbsolutePath().normalize(), run);
    }

    /** For a session that ran tests and has nothing to report. An earlier report would pass for its own. */
    static void clearEarlierRuns(Settings settings, String run) {
        try {
            folderOf(settings, run).clearEarlierRuns();
        } catch (IOException | RuntimeException e) {
            System.out.println(
                    "Coverwright: an earlier run's report may be left in " + settings.reportDir() + ": " + e);
        }
    }

    void add(Supplier<MethodResult> method) {
        methods.add(method);
    }

    synchronized Measurement structure() {
        if (structure == null) {
            structure = settings.newMeasurement();
        }
        return structure;
    }

    /** Writes the reports, and returns the lines for the console. */
    synchronized List<String> finish() {
        var results = new RunResult(
                methods.stream().map(Supplier::get).toList(),
                structure == null ? List.of() : structure.finish(),
                List.of(unlessBad(settings::shard, Shard.WHOLE)),
                unlessBad(settings::minimum, Minimum.NONE),
                List.of());
        try {
            if (folder != null && marker != null) {
                results = folder.finish(marker, results);
            }
        } catch (IOException | RuntimeException e) {
            FaultLog.failure("write its report", e);
            failure = e;
        }
        var lines = new ArrayList<>(List.of("", unlessBad(this::heading, "Coverwright")));
        lines.addAll(ConsoleSummary.lines(results));
        if (structure != null) {
            structure.notes().forEach(note -> lines.add("  " + note));
        }
        var unknown = new LinkedHashSet<>(settings.caseIds());
        results.methods().forEach(method -> method.cases().forEach(each -> unknown.remove(each.id())));
        if (!unknown.isEmpty()) {
            lines.add("  None of these methods has a case with the id " + Text.list(unknown) + ".");
        }
        lines.add(
                failure == null
                        ? "  Report: " + requireNonNull(folder).page()
                        : "  No report was written to " + settings.reportDir() + " (coverwright.report.dir): "
                                + failure);
        return lines;
    }

    private String heading() {
        return "Coverwright"
                + (settings.hasRandomSeed() ? " (coverwright.seed=" + settings.seed() + ")" : "")
                + (settings.shard().count() > 1 ? " (shard " + settings.shard() + ")" : "");
    }

    // A bad setting has failed each method already.
    private static <T> T unlessBad(Supplier<T> setting, T otherwise) {
        try {
            return setting.get();
        } catch (ModelException e) {
            return otherwise;
        }
    }
}
