package org.coverwright.internal.report;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.result.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * The folder that all JVMs of one run report into, one at a time.
 *
 * <p>A JVM that is killed cannot report that itself. So a session {@linkplain #begin begins} by leaving a marker, and
 * by publishing reports which say that its results are missing. When the session {@linkplain #finish finishes}, it adds
 * a part and withdraws that warning. Both steps first take the folder over from any other run.
 *
 * @param run the run's id, in letters and digits, which all of its JVMs share
 * @param process the process that starts those JVMs; null if the run is one session
 */
public record ReportFolder(Path path, String run, @Nullable BuildProcess process) {
    // A string literal is one object in all class loaders. Maven without forks loads this class once for each module.
    private static final Object JVM_WIDE_LOCK = "org.coverwright report folder";

    private interface LockedStep<T> {
        T run() throws IOException;
    }

    /** The folder for a run that has only one session. */
    public ReportFolder(Path path, String run) {
        this(path, run, null);
    }

    public Path page() {
        return path.resolve("index.html");
    }

    /**
     * Starts a session.
     *
     * @param methods the methods that the session is known to run, each as {@code CheckoutTest.checkout}
     */
    public SessionMarker begin(Collection<String> methods) throws IOException {
        return locked(() -> {
            RunFiles own = ownFiles();
            takeOver(own);
            SessionMarker marker = SessionMarker.create(own);
            marker.add(methods);
            republish(own);
            return marker;
        });
    }

    /** Notes further methods that a session will run. */
    public void expect(SessionMarker marker, Collection<String> methods) throws IOException {
        locked(() -> {
            RunFiles own = resume(marker);
            marker.add(methods);
            republish(own);
            return marker;
        });
    }

    /**
     * Removes an earlier run's reports for a session that runs tests but has nothing to report, so that nobody takes
     * the old reports for new ones. Never creates the folder.
     */
    public void clearEarlierRuns() throws IOException {
        if (new RunFiles(path, run).ownsFolder() || RunFiles.in(path).isEmpty()) {
            return;
        }
        locked(() -> {
            RunFiles own = ownFiles();
            if (RunFiles.in(path).contains(own)) {
                takeOver(own);
                republish(own);
            } else if (RunFiles.markersIn(path).stream().allMatch(SessionMarker::isAbandoned)) {
                displaceOthers(own);
            }
            return own;
        });
    }

    /** This run's files. A plugin or module of the same build may have begun the run under another id. */
    private RunFiles ownFiles() throws IOException {
        var own = new RunFiles(path, run);
        if (process != null && process.runsOneBuild() && !own.ownsFolder()) {
            for (RunFiles other : RunFiles.in(path)) {
                if (other.process().filter(process::isSameBuildAs).isPresent()) {
                    return other;
                }
            }
        }
        return own;
    }

    private RunFiles resume(SessionMarker marker) throws IOException {
        RunFiles own = RunFiles.ownerOf(path, marker.file());
        if (process != null && !Files.exists(marker.file())) {
            own.noteLoss();
        }
        takeOver(own);
        return own;
    }

    private void takeOver(RunFiles own) throws IOException {
        if (!own.ownsFolder()) {
            displaceOthers(own);
            own.bringBack();
            if (process != null) {
                own.recordProcess(process);
            }
        }
    }

    private void displaceOthers(RunFiles own) throws IOException {
        new ReportFiles(own).delete();
        for (RunFiles other : RunFiles.in(path)) {
            if (!other.equals(own)) {
                other.makeWayFor(process);
            }
        }
    }

    /** Brings the problems in the reports up to date. */
    private void republish(RunFiles own) throws IOException {
        var reports = new ReportFiles(own);
        var earlier = EarlierParts.read(own, reports.ledger().orElse(AppendLedger.EMPTY), RunResult.merge(List.of()));
        List<String> problems = earlier.joined()
                .withProblems(RunFiles.problemsIn(path, marker -> true))
                .problems();
        reports.publish(earlier.ledger(), earlier.sections(), earlier.count(), problems);
    }

    /**
     * Adds a session's results, and returns them merged with the run's earlier results for the same methods and
     * classes. The returned problems leave out the JVMs that are still running.
     */
    public RunResult finish(SessionMarker marker, RunResult results) throws IOException {
        return finish(marker, results, null);
    }

    /** @param cache holds the sections of the measured classes in which nothing ran */
    public RunResult finish(SessionMarker marker, RunResult results, @Nullable FileCache cache) throws IOException {
        return locked(() -> {
            RunFiles own = resume(marker);
            var reports = new ReportFiles(own);
            AppendLedger ledger = reports.ledger()
                    .filter(each -> each.allowsAppending(results))
                    .orElse(AppendLedger.EMPTY);
            var earlier = EarlierParts.read(own, ledger, results);
            int number = earlier.count();
            Path draft = own.workFile("part");
            earlier.sections().addAll(ReportPartWriter.write(earlier.joined(), draft, cache), number);
            reports.deleteLedger();
            Files.move(draft, own.part(number), StandardCopyOption.ATOMIC_MOVE);
            Files.deleteIfExists(marker.file());
            RunResult published = earlier.joined().withProblems(RunFiles.problemsIn(path, each -> true));
            reports.publish(ledger, earlier.sections(), number + 1, published.problems());
            return earlier.joined().withProblems(RunFiles.problemsIn(path, SessionMarker::isAbandoned));
        });
    }

    /** Reads all the results in a report folder, whichever machine or run wrote them. */
    public static RunResult read(Path folder) throws IOException {
        List<String> problems = RunFiles.problemsIn(folder, marker -> true);
        List<Path> parts = RunFiles.partsIn(folder);
        if (problems.isEmpty() && parts.isEmpty()) {
            throw new IOException(
                    folder + " holds no report parts. Name a whole report folder, such as target/coverwright.");
        }
        var runs = new ArrayList<RunResult>();
        for (Path file : parts) {
            try (var part = new ReportPart(file)) {
                runs.add(part.read(method -> true, className -> true));
            }
        }
        return RunResult.merge(runs).withProblems(problems);
    }

    private <T> T locked(LockedStep<T> step) throws IOException {
        Files.createDirectories(RunFiles.workFolder(path));
        // A file lock keeps other processes out, but not other threads of this one.
        synchronized (JVM_WIDE_LOCK) {
            try (var lock = FileChannel.open(
                    RunFiles.partsFolder(path).resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                return step.run();
            }
        }
    }
}
