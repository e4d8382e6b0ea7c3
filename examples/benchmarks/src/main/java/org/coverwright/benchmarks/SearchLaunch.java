package org.coverwright.benchmarks;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs one test of each {@link SearchedMethod}'s class in this JVM, each with a report folder of its own. */
public final class SearchLaunch {
    private SearchLaunch() {}

    /** @param arguments the seed; {@code search}, or how many of the fuzzer's inputs to replay; the classes */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        String seed = arguments[0];
        String test = arguments[1].equals("search") ? "search" : "replay";
        System.setProperty("replayed", arguments[1]);
        for (String name : List.of(arguments).subList(2, arguments.length)) {
            System.setProperty("log", SearchBenchmark.logOf(name, seed));
            Class<?> type = Class.forName(name);
            String folder = SearchBenchmark.reportOf(name, seed, arguments[1]);
            var timer = new MethodTimer();
            var summary = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(Stream.of(type.getDeclaredMethods())
                                            .filter(method -> method.getName().equals(test))
                                            .map(method -> DiscoverySelectors.selectMethod(type, method))
                                            .toList())
                                    .configurationParameter("coverwright.seed", seed)
                                    .configurationParameter("coverwright.report.dir", folder)
                                    .configurationParameter("coverwright.structure.cache", "analysis")
                                    .build(),
                            timer,
                            summary);
            summary.getSummary().printFailuresTo(new PrintWriter(System.out, true, StandardCharsets.UTF_8));
            Files.writeString(Path.of(folder, "seconds"), String.valueOf(timer.nanoseconds / 1e9));
        }
    }

    /** Takes the CPU time of the test's thread from the start of its class to the end. The analysis comes before that. */
    private static final class MethodTimer implements TestExecutionListener {
        private long nanoseconds;

        @Override
        public void executionStarted(TestIdentifier node) {
            nanoseconds -= timeIfClass(node);
        }

        @Override
        public void executionFinished(TestIdentifier node, TestExecutionResult result) {
            nanoseconds += timeIfClass(node);
        }

        private static long timeIfClass(TestIdentifier node) {
            return node.getSource().orElse(null) instanceof ClassSource
                    ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()
                    : 0;
        }
    }
}
