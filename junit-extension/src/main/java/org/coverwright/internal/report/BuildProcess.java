package org.coverwright.internal.report;

import java.time.Instant;
import org.coverwright.internal.report.stored.JsonFields;

/**
 * The process that starts a run's test JVMs, such as Maven's. While this process lives, another fork may follow.
 *
 * @param startMillis when the process started, or 0 if the system does not say
 * @param runsOneBuild false for a daemon, which outlives its builds
 */
public record BuildProcess(long pid, long startMillis, boolean runsOneBuild) {
    // Two JVMs may compute start times for the same process that differ by a second.
    private static final long START_TOLERANCE_MILLIS = 2_000;

    public static BuildProcess of(ProcessHandle process, boolean runsOneBuild) {
        long start = process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
        return new BuildProcess(process.pid(), start, runsOneBuild);
    }

    /** Whether both are the same process, running one build. Equal pids are not enough: containers reuse them. */
    boolean isSameBuildAs(BuildProcess other) {
        return runsOneBuild
                && other.runsOneBuild
                && pid == other.pid
                && startMillis > 0
                && Math.abs(startMillis - other.startMillis) <= START_TOLERANCE_MILLIS;
    }

    static boolean isAlive(long pid) {
        return ProcessHandle.of(pid).filter(ProcessHandle::isAlive).isPresent();
    }

    JsonFields write() {
        return new JsonFields().put("pid", pid).put("startMillis", startMillis).put("runsOneBuild", runsOneBuild);
    }

    static BuildProcess read(JsonFields json) {
        return new BuildProcess(json.longNumber("pid"), json.longNumber("startMillis"), json.flag("runsOneBuild"));
    }
}
