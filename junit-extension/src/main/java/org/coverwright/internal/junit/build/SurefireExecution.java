package org.coverwright.internal.junit.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.report.BuildProcess;
import org.coverwright.internal.util.StableHash;

/** Facts about the execution of Surefire or Failsafe that started this test JVM. */
public final class SurefireExecution {
    // A fork's arguments: its folder of temporary files, the time at which the plugin was loaded, its settings' file.
    private static final Pattern FORK =
            Pattern.compile("(?:surefirebooter\\S*\\.jar|ForkedBooter) (.+) (\\S+)-jvmRun\\d+ (\\S+)");
    private static final Pattern PROFILES = Pattern.compile("(?:^|\\s)(?:-P|--activate-profiles)[\\s=]*(\\S+)");
    private static final String FAILSAFE_MOJO = "org/apache/maven/plugin/failsafe/IntegrationTestMojo.class";

    private static final Optional<MatchResult> ARGUMENTS =
            FORK.matcher(BuildTool.command()).results().findFirst();
    private static final Properties SETTINGS = readSettings();
    private static final boolean FAILSAFE =
            ARGUMENTS.isPresent() ? forkedByFailsafe() : isRunning() && calledByFailsafe();

    private SurefireExecution() {}

    private static Properties readSettings() {
        var settings = new Properties();
        if (ARGUMENTS.isPresent()) {
            try (InputStream file = Files.newInputStream(
                    Path.of(ARGUMENTS.get().group(1), ARGUMENTS.get().group(3)))) {
                settings.load(file);
            } catch (IOException | IllegalArgumentException e) {
                FaultLog.debug("read Surefire's settings", e);
                settings.clear(); // The file is no published interface. Without it, each default is Surefire's.
            }
        }
        return settings;
    }

    public static boolean isRunning() {
        return ARGUMENTS.isPresent() || System.getProperty("surefire.test.class.path") != null;
    }

    public static boolean isFailsafe() {
        return FAILSAFE;
    }

    // Both plugins start the same program, and a build may override any one default, so several signs are checked.
    private static boolean forkedByFailsafe() {
        String selection = SETTINGS.getProperty("requestedTest", "");
        return SETTINGS.getProperty("reportsDirectory", "").matches(".*failsafe-reports.*")
                || SETTINGS.stringPropertyNames().stream()
                        .anyMatch(key -> key.contains("includes")
                                && SETTINGS.getProperty(key).contains("*ITCase.java"))
                || (!selection.isEmpty()
                        && selection.equals(System.getProperty("it.test"))
                        && !selection.equals(System.getProperty("test")));
    }

    // Without a fork, the plugin's own classes are on the stack of the thread that opens the session.
    private static boolean calledByFailsafe() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(type -> type.getName().endsWith(".AbstractSurefireMojo"))
                        .anyMatch(type -> type.getResource("/" + FAILSAFE_MOJO) != null));
    }

    /** Whether this JVM is given its classes one by one, and so has not seen the later ones when it runs the first. */
    public static boolean sendsClassesOneByOne() {
        return Boolean.parseBoolean(SETTINGS.getProperty("preferTestsFromInStream"));
    }

    /** The folder of temporary files that all forks of this execution share. Empty if this JVM is no fork. */
    static Optional<Path> forksFolder() {
        return ARGUMENTS.map(fork -> Path.of(fork.group(1)));
    }

    /** The names of the test classes that this execution found for all its forks. Empty if they are unknown. */
    public static Set<String> classes() {
        return SETTINGS.stringPropertyNames().stream()
                .filter(key -> key.matches("tc\\.\\d+"))
                .map(SETTINGS::getProperty)
                .collect(Collectors.toSet());
    }

    /** An id that all forks of one plugin in one build share. Empty if this JVM is not a fork. */
    static Optional<String> runId() {
        return ARGUMENTS.map(fork -> StableHash.of(List.of(
                fork.group(2),
                // A Maven daemon loads the plugin once for many builds, so there each execution is a run of its own.
                singleBuildPid()
                        .or(() -> BuildTool.sharedRunId(Path.of(fork.group(1))))
                        .orElse(""))));
    }

    private static Optional<String> singleBuildPid() {
        return mavenProcess().filter(BuildProcess::runsOneBuild).map(maven -> Long.toString(maven.pid()));
    }

    /** Maven's process, which is this one if there is no fork. Empty if Maven did not start the tests. */
    static Optional<BuildProcess> mavenProcess() {
        Optional<ProcessHandle> process = ARGUMENTS.isEmpty() && isRunning()
                ? Optional.of(ProcessHandle.current())
                : Optional.ofNullable(SETTINGS.getProperty("pluginPid"))
                        .filter(pid -> pid.matches("\\d{1,18}"))
                        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)));
        return process.map(maven -> BuildProcess.of(
                maven,
                maven.info()
                        .commandLine()
                        .filter(line -> line.contains("m2.conf") && !line.contains("mvnd"))
                        .isPresent()));
    }

    /** The profiles on Maven's command line, without which a rerun may not have the plugin at all. */
    public static List<String> profiles() {
        String line = isRunning() ? System.getenv().getOrDefault("MAVEN_CMD_LINE_ARGS", "") : "";
        return PROFILES.matcher(line).results().map(found -> found.group(1)).toList();
    }
}
