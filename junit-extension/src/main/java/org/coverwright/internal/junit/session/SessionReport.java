package org.coverwright.internal.junit.session;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.coverwright.ModelException;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.junit.build.BuildTool;
import org.coverwright.internal.junit.build.PitDetection;
import org.coverwright.internal.junit.classes.ClassFailure;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.coverwright.internal.report.ConsoleSummary;
import org.coverwright.internal.report.ReportFolder;
import org.coverwright.internal.report.SessionMarker;
import org.coverwright.internal.result.CaseShard;
import org.coverwright.internal.result.CoverageMinimum;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Writes one session's results to one report folder. Failures here are printed, and change no test's result. */
final class SessionReport {
    private final RunSettings settings;
    private final Queue<Supplier<MethodResult>> methods = new ConcurrentLinkedQueue<>();
    private @Nullable ReportFolder folder;
    private @Nullable SessionMarker marker;
    private @Nullable Exception failure;
    private @Nullable SessionMeasurement structure;

    /** Starts the report, naming the methods that the session plans to run. */
    SessionReport(RunSettings settings, String runId, List<String> planned) {
        this.settings = settings;
        if (PitDetection.isRunning()) {
            return; // What passes on a mutant is no coverage, and must not replace the report of a real run.
        }
        try {
            folder = folderOf(settings, runId);
            marker = folder.begin(planned);
        } catch (IOException | RuntimeException e) {
            logFailure("write its report", e);
            failure = e;
        }
    }

    private static ReportFolder folderOf(RunSettings settings, String runId) {
        Path path = Path.of(settings.reportDir()).toAbsolutePath().normalize();
        return BuildTool.spansSessions() && runId.equals(BuildTool.runId())
                ? new ReportFolder(path, BuildTool.runId(), BuildTool.process())
                : new ReportFolder(path, runId);
    }

    /** Notes further methods that the session will run, so that the report names them if this JVM is killed. */
    synchronized void expect(List<String> planned) {
        try {
            if (folder != null && marker != null) {
                folder.expect(marker, planned);
            }
        } catch (IOException | RuntimeException e) {
            logFailure("bring its report up to date", e);
        }
    }

    private static void logFailure(String task, Exception cause) {
        if (cause instanceof IOException
                || cause instanceof UncheckedIOException
                || cause instanceof InvalidPathException) {
            FaultLog.failure(task, cause);
        } else {
            FaultLog.bug(task, cause);
        }
    }

    /** Deletes an earlier run's report, which would be mistaken for that of a session with nothing to report. */
    static void clearEarlierRuns(RunSettings settings, String runId) {
        try {
            folderOf(settings, runId).clearEarlierRuns();
        } catch (IOException | RuntimeException e) {
            logFailure("delete an earlier run's report", e);
            System.out.println(DisplayText.inert(
                    "Coverwright: an earlier run's report may be left in " + settings.reportDir() + ": " + e));
        }
    }

    void add(Supplier<MethodResult> method) {
        methods.add(method);
    }

    synchronized SessionMeasurement structure() {
        if (structure == null) {
            structure = new SessionMeasurement(settings);
        }
        return structure;
    }

    /** Writes the reports, and returns the lines for the console. */
    synchronized List<String> finish(Collection<ClassFailure> classFailures) {
        var problems = new ArrayList<String>();
        var ended = new ArrayList<MethodResult>();
        methods.forEach(method ->
                computeOrNoteProblem("a method's results", method, problems).ifPresent(ended::add));
        ended.replaceAll(method -> method.withClassFailures(classFailures.stream()
                .filter(each -> each.concerns(method.id()))
                .map(ClassFailure::description)
                .toList()));
        SessionMeasurement measured = structure;
        var results = new RunResult(
                ended,
                measured == null
                        ? List.of()
                        : computeOrNoteProblem("the structural coverage", measured::finish, problems)
                                .orElse(List.of()),
                List.of(settingOrDefault(settings::shard, CaseShard.WHOLE)),
                settingOrDefault(settings::minimum, CoverageMinimum.NONE),
                problems);
        try {
            if (folder != null && marker != null) {
                results = folder.finish(marker, results, measured == null ? null : measured.cache());
            }
        } catch (IOException | RuntimeException e) {
            logFailure("write its report", e);
            failure = e;
        }
        var lines = new ArrayList<>(List.of("", settingOrDefault(this::heading, "Coverwright")));
        lines.addAll(ConsoleSummary.lines(results));
        if (structure != null) {
            structure.notes().forEach(note -> lines.add("  " + note));
        }
        var unknown = new LinkedHashSet<>(settings.caseIds());
        if (!unknown.isEmpty()) {
            results.methods().forEach(method -> method.cases().forEach(each -> unknown.remove(each.id())));
        }
        if (!unknown.isEmpty()) {
            lines.add("  None of these methods has a case with the id " + DisplayText.list(unknown) + ".");
        }
        lines.add("  " + ConsoleSummary.total(results)
                + (failure == null
                        ? " Report: " + requireNonNull(folder).page()
                        : " No report was written to " + settings.reportDir() + " (coverwright.report.dir): "
                                + failure));
        return lines;
    }

    /** Computes one result. A bug of ours is added to the report's problems, so that the other results survive it. */
    private static <T> Optional<T> computeOrNoteProblem(String what, Supplier<T> work, List<String> problems) {
        try {
            return Optional.of(work.get());
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            FaultLog.bug("work out " + what, e);
            problems.add("Coverwright failed to work out " + what + ", which this report lacks: "
                    + DisplayText.visible(DisplayText.cap(e.toString(), 300)));
            return Optional.empty();
        }
    }

    private String heading() {
        return "Coverwright"
                + (settings.hasRandomSeed() ? " (coverwright.seed=" + settings.seed() + ")" : "")
                + (settings.shard().count() > 1 ? " (shard " + settings.shard() + ")" : "");
    }

    // An invalid setting has already failed each method, so the report goes on with the default.
    private static <T> T settingOrDefault(Supplier<T> setting, T otherwise) {
        try {
            return setting.get();
        } catch (ModelException e) {
            return otherwise;
        }
    }
}
