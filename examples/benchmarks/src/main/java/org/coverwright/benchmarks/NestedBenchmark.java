package org.coverwright.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.coverwright.Coverwright;

/**
 * Designs the cases of a request object that is four records deep. Each record has five leaves, and all but the innermost
 * hold further records, of which every third may be null and every third is in an {@code Optional}. The time is the
 * designing thread's CPU time in a warm JVM, from the annotations to the named cases.
 */
public final class NestedBenchmark {
    private static final double SECONDS = 0.5;
    private static final double GROWTH = 15;
    private static final int ROUNDS = 12;
    private static final int LEAVES_BELOW_THE_TOP = 65;
    private static final String LEAVES =
            "@Range(\"1..99\") int count, @Length(\"1..30\") String name, Tier tier, boolean gift, @Range(\"0.01..500.00\") BigDecimal price";

    private NestedBenchmark() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        double small = measure(3, "boundaries");
        double pairwise = measure(3, "pairwise");
        double large = measure(31, "boundaries");
        System.out.printf(Locale.ROOT, "Ten times the leaves cost %.1f times as much.%n", large / small);
        System.out.printf(
                Locale.ROOT, "Target: under %.1f s for 200 leaves, and at most %.0f times%n", SECONDS, GROWTH);
        System.exit(small < SECONDS && pairwise < SECONDS && large / small <= GROWTH ? 0 : 1);
    }

    /** @param branches how many records the outermost one holds */
    private static double measure(int branches, String method) throws IOException, ClassNotFoundException {
        Path folder = Files.createTempDirectory("nested");
        Path source = Files.writeString(folder.resolve("Requests.java"), source(branches));
        String classPath = System.getProperty("java.class.path");
        if (ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-g", "-cp", classPath, source.toString())
                != 0) {
            throw new IllegalStateException("The request classes do not compile");
        }
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Class<?> requests = loader.loadClass("Requests");
            double least = Double.MAX_VALUE;
            int cases = 0;
            for (int round = 0; round < ROUNDS; round++) {
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                cases = Coverwright.design(requests, method).cases().size();
                least = Math.min(least, (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9);
            }
            System.out.printf(
                    Locale.ROOT,
                    "%,5d leaves, %-10s %,7d cases in %.3f s%n",
                    5 + branches * LEAVES_BELOW_THE_TOP,
                    method,
                    cases,
                    least);
            return least;
        }
    }

    private static String source(int branches) {
        return """
                import java.lang.annotation.*;
                import java.math.BigDecimal;
                import java.util.Optional;
                import org.coverwright.*;

                public class Requests {
                    @Retention(RetentionPolicy.RUNTIME) @interface Nullable {}
                    enum Tier { BASIC, SILVER, GOLD }
                    record Fourth(%1$s) {}
                    record Third(%1$s, %2$s) {}
                    record Second(%1$s, %3$s) {}
                    record First(%1$s, %4$s) {}
                    @Boundaries void boundaries(First request) {}
                    @Pairwise void pairwise(First request) {}
                }
                """.formatted(LEAVES, parts("Fourth", 3), parts("Third", 3), parts("Second", branches));
    }

    private static String parts(String type, int count) {
        return IntStream.range(0, count)
                .mapToObj(i ->
                        (i % 3 == 0 ? type : i % 3 == 1 ? "@Nullable " + type : "Optional<" + type + ">") + " part" + i)
                .collect(Collectors.joining(", "));
    }
}
