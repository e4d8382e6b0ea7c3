package org.coverwright.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import javax.tools.ToolProvider;
import org.coverwright.Coverage;
import org.coverwright.Coverwright;

/**
 * Takes each {@link ScaledModel} at its usual size and at ten times that through each {@link EntryPoint} that it has. The
 * time is the running thread's CPU time in a warm JVM. It may grow by half as much again as the coverage items do.
 */
public final class ScaleBenchmark {
    private static final int FACTOR = 10;
    private static final double ALLOWANCE = 1.5;
    private static final int FEWEST_ROUNDS = 3;
    /** Short jobs are repeated for this long, since they would otherwise be timed before they are compiled. */
    private static final double LEAST_SECONDS = 0.3;

    private static final double ENOUGH_SECONDS = 10;
    /** The units whose number is the size of the job, whatever the items do. */
    private static final Set<String> COUNTED = Set.of("cases", "methods", "marks", "elements");

    private static final String IMPORTS = """
            import java.util.*;
            import java.util.stream.*;
            import org.coverwright.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;
            """;

    private ScaleBenchmark() {}

    /** @param names the models and the entry points to run. Where none of a kind is named, all are run. */
    public static void main(String[] names) throws IOException, ReflectiveOperationException {
        var unused = new ArrayList<>(List.of(names));
        List<EntryPoint> entries = chosen(List.of(EntryPoint.values()), EntryPoint::toString, unused);
        List<ScaledModel> models = chosen(ScaledModel.all(), ScaledModel::name, unused);
        if (!unused.isEmpty()) {
            throw new IllegalArgumentException("No model or entry point is named " + unused);
        }
        boolean met = true;
        for (ScaledModel model : models) {
            var large = CompiledModel.of(model.members().apply(model.size() * FACTOR));
            if (entries.stream().noneMatch(entry -> entry.takes(large.type()))) {
                continue;
            }
            var small = CompiledModel.of(model.members().apply(model.size()));
            double itemGrowth = COUNTED.contains(model.unit()) ? FACTOR : (double) large.items() / small.items();
            for (EntryPoint entry : entries) {
                if (entry.takes(large.type())) {
                    met &= compare(model, entry, large, small, itemGrowth);
                }
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static <T> List<T> chosen(List<T> all, Function<T, String> nameOf, List<String> unused) {
        List<T> named =
                all.stream().filter(each -> unused.remove(nameOf.apply(each))).toList();
        return named.isEmpty() ? all : named;
    }

    private static boolean compare(
            ScaledModel model, EntryPoint entry, CompiledModel large, CompiledModel small, double itemGrowth)
            throws IOException, ReflectiveOperationException {
        // The large one goes first, so that the small one is not flattered by a cold JVM's slowness.
        double seconds = large.leastSeconds(entry);
        double growth = seconds / small.leastSeconds(entry);
        boolean met = growth <= ALLOWANCE * itemGrowth;
        System.out.printf(
                Locale.ROOT,
                "%-17s %-10s %,6d %-15s %6.3f s; items grew %5.1f times and the time %5.1f%s%n",
                model.name(),
                entry,
                model.size() * FACTOR,
                model.unit(),
                seconds,
                itemGrowth,
                growth,
                met ? "" : " MISSED");
        return met;
    }

    private record CompiledModel(Class<?> type, Path folder) {
        static CompiledModel of(String members) throws IOException, ClassNotFoundException {
            Path folder = Files.createTempDirectory("scale");
            Path source =
                    Files.writeString(folder.resolve("Scaled.java"), IMPORTS + "class Scaled {\n" + members + "\n}");
            String classPath = System.getProperty("java.class.path");
            if (ToolProvider.getSystemJavaCompiler()
                            .run(null, null, null, "-proc:none", "-parameters", "-cp", classPath, source.toString())
                    != 0) {
                throw new IllegalStateException(source + " does not compile");
            }
            return new CompiledModel(
                    new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass("Scaled"), folder);
        }

        double leastSeconds(EntryPoint entry) throws IOException, ReflectiveOperationException {
            Thread.currentThread().setContextClassLoader(type.getClassLoader());
            EntryPoint.TimedJob job = entry.job(type, folder);
            double least = Double.MAX_VALUE;
            double total = 0;
            for (int round = 0; total < LEAST_SECONDS || (round < FEWEST_ROUNDS && total < ENOUGH_SECONDS); round++) {
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                job.run();
                double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
                least = Math.min(least, seconds);
                total += seconds;
            }
            return least;
        }

        long items() {
            return Coverwright.design(type, "test").coverage().stream()
                    .mapToLong(Coverage::total)
                    .sum();
        }
    }
}
