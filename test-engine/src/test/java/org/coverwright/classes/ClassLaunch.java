package org.coverwright.classes;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.report.MergeCommand;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * One run of fixture classes in a launcher of its own.
 *
 * @param log what the fixtures wrote to {@link #LOG}
 * @param failures each failure's message, followed by those of its causes
 */
record ClassLaunch(List<String> log, List<String> failures, String console, Path reportDir) {
    static final List<String> LOG = new CopyOnWriteArrayList<>();

    /** What a build has on its class path. */
    enum Jars {
        EXTENSION,
        ENGINE;

        ClassLaunch run(Class<?> fixture, String... settings) {
            return run(List.of(fixture), settings);
        }

        ClassLaunch run(List<Class<?>> fixtures, String... settings) {
            return select(fixtures.stream().map(DiscoverySelectors::selectClass).toList(), settings);
        }

        /** @param settings each as {@code key=value} */
        ClassLaunch select(List<? extends DiscoverySelector> selectors, String... settings) {
            Path folder = Path.of("target/runs", UUID.randomUUID().toString());
            LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                    .selectors(selectors)
                    .configurationParameter("coverwright.report.dir", folder.toString());
            Stream.of(settings)
                    .map(setting -> setting.split("=", 2))
                    .forEach(pair -> request.configurationParameter(pair[0], pair[1]));
            if (this == EXTENSION) {
                request.filters(EngineFilter.excludeEngines("coverwright"));
            }
            var failures = new CopyOnWriteArrayList<String>();
            var listener = new TestExecutionListener() {
                @Override
                public void executionFinished(TestIdentifier node, TestExecutionResult result) {
                    if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                        failures.add(messages(result.getThrowable().orElseThrow()));
                    }
                }
            };
            LOG.clear();
            PrintStream original = System.out;
            var console = new ByteArrayOutputStream();
            System.setOut(new PrintStream(console, true, StandardCharsets.UTF_8));
            try {
                LauncherFactory.create().execute(request.build(), listener);
            } finally {
                System.setOut(original);
            }
            return new ClassLaunch(List.copyOf(LOG), failures, console.toString(StandardCharsets.UTF_8), folder);
        }
    }

    private static String messages(Throwable thrown) {
        return thrown.getMessage() + (thrown.getCause() == null ? "" : "\nCaused by: " + messages(thrown.getCause()));
    }

    /** The summary's first line for each entry, in the order of their names, without the test class around the fixtures. */
    List<String> entries() {
        return console.lines()
                .filter(line -> line.matches("  ([A-Z]+ )?\\w+Test\\$.*"))
                .map(line -> line.replaceFirst("  ([A-Z]+ )?", "").replaceAll("\\w+Test\\$", ""))
                .sorted(Comparator.comparing(line -> line.split(": ")[0]))
                .toList();
    }

    /** The {@code coverwright.case} setting in the rerun command of the first failure. */
    String rerunSetting() {
        Matcher setting = Pattern.compile("coverwright\\.case=[\\w,]+").matcher(failures.get(0));
        return setting.results().findFirst().orElseThrow().group();
    }

    /** The outcome of the {@code merge} command over the runs' folders: its exit code is the one failure, if not 0. */
    static ClassLaunch merge(ClassLaunch... runs) {
        Path out = Path.of("target/runs", UUID.randomUUID().toString());
        var arguments = new ArrayList<>(List.of("merge", "--out", out.toString()));
        Stream.of(runs).forEach(run -> arguments.add(run.reportDir.toString()));
        var console = new ByteArrayOutputStream();
        int exit = MergeCommand.run(arguments, new PrintStream(console, true, StandardCharsets.UTF_8));
        return new ClassLaunch(
                Stream.of(runs).flatMap(run -> run.log.stream()).toList(),
                exit == 0 ? List.of() : List.of("exit " + exit),
                console.toString(StandardCharsets.UTF_8),
                out);
    }
}
