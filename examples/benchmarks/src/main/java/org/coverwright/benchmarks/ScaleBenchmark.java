package org.coverwright.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.ToolProvider;
import org.coverwright.Coverage;
import org.coverwright.Coverwright;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Runs each {@link ScaledModel} at its usual size and at ten times that, from discovery to the written report. The time
 * is the running thread's CPU time in a warm JVM. It may grow by half as much again as the coverage items do.
 */
public final class ScaleBenchmark {
    private static final int FACTOR = 10;
    private static final double ALLOWANCE = 1.5;
    private static final int ROUNDS = 3;
    private static final String IMPORTS = """
            import java.util.*;
            import java.util.stream.*;
            import org.coverwright.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;
            """;

    private record RunCost(long items, long cases, double seconds) {}

    private ScaleBenchmark() {}

    /** @param names the models to run, or none for all */
    public static void main(String[] names) throws IOException, ClassNotFoundException {
        boolean met = true;
        for (ScaledModel model : ScaledModel.all()) {
            if (names.length == 0 || List.of(names).contains(model.name())) {
                met &= compare(model);
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean compare(ScaledModel model) throws IOException, ClassNotFoundException {
        // The large one goes first, so that the small one is not flattered by a cold JVM's slowness.
        RunCost large = measure(model.members().apply(model.size() * FACTOR));
        RunCost small = measure(model.members().apply(model.size()));
        double itemGrowth = model.unit().equals("cases") ? FACTOR : (double) large.items() / small.items();
        double growth = large.seconds() / small.seconds();
        boolean met = growth <= ALLOWANCE * itemGrowth;
        System.out.printf(
                Locale.ROOT,
                "%-17s %,5d %-15s %,7d cases %6.2f s; items grew %5.1f times and the time %5.1f%s%n",
                model.name(),
                model.size() * FACTOR,
                model.unit(),
                large.cases(),
                large.seconds(),
                itemGrowth,
                growth,
                met ? "" : " MISSED");
        return met;
    }

    private static RunCost measure(String members) throws IOException, ClassNotFoundException {
        Path folder = Files.createTempDirectory("scale");
        Path source = Files.writeString(folder.resolve("Scaled.java"), IMPORTS + "class Scaled {\n" + members + "\n}");
        String classPath = System.getProperty("java.class.path");
        if (ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-parameters", "-cp", classPath, source.toString())
                != 0) {
            throw new IllegalStateException(source + " does not compile");
        }
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            Class<?> scaled = loader.loadClass("Scaled");
            Path report = folder.resolve("report");
            double least = Double.MAX_VALUE;
            long cases = 0;
            for (int round = 0; round < ROUNDS; round++) {
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                cases = run(scaled, report);
                least = Math.min(least, (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9);
            }
            long items = Coverwright.report(report).coverage(scaled, "test").stream()
                    .mapToLong(Coverage::total)
                    .sum();
            return new RunCost(items, cases, least);
        }
    }

    private static long run(Class<?> scaled, Path report) {
        var listener = new SummaryGeneratingListener();
        PrintStream console = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try (LauncherSession session = LauncherFactory.openSession()) {
            session.getLauncher()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClass(scaled))
                                    .configurationParameter("coverwright.report.dir", report.toString())
                                    .build(),
                            listener);
        } finally {
            System.setOut(console);
        }
        if (listener.getSummary().getTotalFailureCount() > 0) {
            throw new IllegalStateException(
                    listener.getSummary().getFailures().get(0).getException());
        }
        return listener.getSummary().getTestsSucceededCount();
    }
}
