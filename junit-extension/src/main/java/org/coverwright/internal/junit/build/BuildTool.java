package org.coverwright.internal.junit.build;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.BuildProcess;
import org.coverwright.internal.util.StableHash;
import org.jspecify.annotations.Nullable;

/** Facts about the build that started this test JVM: its tool, its folders, and the id of its test run. */
public final class BuildTool {
    public static final String CONSOLE_LAUNCHER = "org.junit.platform.console.ConsoleLauncher";

    private static final Pattern CONSOLE_JAR = Pattern.compile("\\S*junit-platform-console-standalone\\S*\\.jar ");
    private static final String JVM_ID = uniqueId();

    // Computed once, because a forked JVM belongs to one run for its whole life.
    private static @Nullable String runId;

    private BuildTool() {}

    /** Letters and digits that no other call on this machine returns. */
    public static String uniqueId() {
        return StableHash.of(LongStream.of(
                        System.currentTimeMillis(),
                        System.nanoTime(),
                        ProcessHandle.current().pid())
                .mapToObj(Long::toString)
                .toList());
    }

    public static boolean isGradle() {
        return System.getProperty("org.gradle.test.worker") != null;
    }

    /** This JVM's command line: the main class or jar, and its arguments. */
    static String command() {
        return System.getProperty("sun.java.command", "");
    }

    /** Whether this JVM is JUnit's console launcher, started from the class path. */
    public static boolean isConsoleLauncher() {
        return command().startsWith(CONSOLE_LAUNCHER)
                || CONSOLE_JAR.matcher(command()).lookingAt();
    }

    /** Whether one run may open many sessions: for each fork, for each retry or, in Eclipse, for each class. */
    public static boolean spansSessions() {
        return SurefireExecution.isRunning()
                || isGradle()
                || command().startsWith("org.eclipse.jdt.internal.junit.runner.RemoteTestRunner");
    }

    /** The default report folder. Each Gradle task has its own, as has Failsafe, since each can run alone. */
    public static String reportDir() {
        if (!isGradle()) {
            return SurefireExecution.isFailsafe() ? "target/coverwright-failsafe" : "target/coverwright";
        }
        String task = gradleTaskFolder()
                .map(folder -> folder.getFileName().toString())
                .orElse("test");
        return task.equals("test") ? "build/coverwright" : "build/coverwright-" + task;
    }

    /** Whether the Maven module under test is one of several, so that a rerun meets modules without its class. */
    public static boolean isMavenModule() {
        Path parent = Path.of("").toAbsolutePath().getParent();
        return parent != null && Files.exists(parent.resolve("pom.xml"));
    }

    /** An id that all forks of one Maven plugin or Gradle task share. Outside a build, it is this JVM's own id. */
    public static synchronized String runId() {
        if (runId == null) {
            runId = SurefireExecution.runId()
                    .or(() -> gradleResults().flatMap(BuildTool::sharedRunId))
                    .orElse(JVM_ID);
        }
        return runId;
    }

    /** The process that lasts at least as long as the run: Maven, Gradle's daemon, or else this JVM. */
    public static BuildProcess process() {
        return SurefireExecution.mavenProcess().orElseGet(() -> {
            ProcessHandle own = ProcessHandle.current();
            return BuildProcess.of(isGradle() ? own.parent().orElse(own) : own, false);
        });
    }

    /** The folder build/tmp/TASK, in which Gradle puts each worker's temporary folder. */
    public static Optional<Path> gradleTaskFolder() {
        return Optional.ofNullable(System.getProperty("org.gradle.internal.worker.tmpdir"))
                .map(work -> Path.of(work).getParent());
    }

    /** The folder that Gradle empties when a test task starts. */
    static Optional<Path> gradleResults() {
        return gradleTaskFolder()
                .map(task -> task.resolve("../../test-results")
                        .resolve(task.getFileName())
                        .resolve("binary")
                        .normalize());
    }

    public static long randomSeed() {
        return HexFormat.fromHexDigitsToLong(PitDetection.isRunning() ? PitDetection.runId() : runId(), 0, 8);
    }

    /** Reads the run's id from a folder that lasts for one run. The first fork to ask writes its own id there. */
    static Optional<String> sharedRunId(Path folder) {
        try (var file = FileChannel.open(
                folder.resolve("coverwright-run"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE)) {
            file.lock();
            if (file.size() == 0) {
                file.write(StandardCharsets.UTF_8.encode(JVM_ID), 0);
            }
            var token = ByteBuffer.allocate(JVM_ID.length());
            file.read(token, 0);
            return Optional.of(StandardCharsets.UTF_8.decode(token.flip()).toString());
        } catch (IOException e) {
            FaultLog.debug("leave the run's id in " + folder, e);
            return Optional.empty();
        }
    }
}
