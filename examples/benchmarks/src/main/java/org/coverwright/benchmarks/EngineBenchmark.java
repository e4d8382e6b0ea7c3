package org.coverwright.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * What the engine costs. Every figure is the CPU time of a fresh JVM that discovers, runs and reports, as the
 * median of runs that take turns.
 */
public final class EngineBenchmark {
    private static final int ROUNDS = 7;
    private static final int PLAIN_CLASSES = 2_000;

    private EngineBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path work = Files.createTempDirectory("engine-benchmark");
        String withUs = System.getProperty("java.class.path") + File.pathSeparator + work;
        String withoutUs = Stream.of(withUs.split(File.pathSeparator))
                .filter(entry -> !Path.of(entry).getFileName().toString().startsWith("coverwright-"))
                .collect(Collectors.joining(File.pathSeparator));
        compilePlainSuite(work, withoutUs);
        String fixtures = EngineFixtures.class.getName() + "$";
        List<Double> seconds = medians(
                work,
                List.of(
                        launch(withoutUs, "9", fixtures + "SmallParameterized"),
                        launch(withUs, "9", fixtures + "Small"),
                        launch(withoutUs, "10000", fixtures + "Parameterized"),
                        launch(withUs, "10000", fixtures + "TenThousand"),
                        launch(withUs, "100000", fixtures + "HundredThousand"),
                        launch(withoutUs, "10000", "plain.Suite", "" + PLAIN_CLASSES),
                        launch(withUs, "10000", "plain.Suite", "" + PLAIN_CLASSES)));
        List<Boolean> met = List.of(
                ratio("9 cases, engine / @ParameterizedTest", seconds.get(1), seconds.get(0), 1.2),
                ratio("10,000 cases, engine / @ParameterizedTest", seconds.get(3), seconds.get(2), 1.2),
                ratio("100,000 cases / 10,000 cases", seconds.get(4), seconds.get(3), 12),
                ratio("2,000 plain classes, with our jars / without", seconds.get(6), seconds.get(5), 1.1));
        System.exit(met.contains(false) ? 1 : 0);
    }

    private static List<String> launch(String classPath, String... arguments) {
        return Stream.concat(Stream.of("-Xmx512m", "-cp", classPath, TimedLaunch.class.getName()), Stream.of(arguments))
                .toList();
    }

    private static void compilePlainSuite(Path work, String classPath) throws IOException {
        var source = new StringBuilder("package plain; import org.junit.jupiter.api.*;\n");
        for (int i = 0; i < PLAIN_CLASSES; i++) {
            source.append("class Suite").append(i).append(" {");
            for (int test = 0; test < 5; test++) {
                source.append(" @Test void test").append(test).append("() { Assertions.assertEquals(4, 2 + 2); }");
            }
            source.append(" }\n");
        }
        Path file = Files.writeString(work.resolve("Suite.java"), source);
        if (ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, "-d", work.toString(), file.toString())
                != 0) {
            throw new IllegalStateException("The plain suite does not compile");
        }
    }

    private static List<Double> medians(Path work, List<List<String>> commands)
            throws IOException, InterruptedException {
        double[][] times = new double[commands.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < commands.size(); i++) {
                times[i][round] = secondsOf(commands.get(i), work);
            }
        }
        return Stream.of(times)
                .map(each -> Arrays.stream(each).sorted().toArray()[ROUNDS / 2])
                .toList();
    }

    /** Starts a JVM with these arguments, and returns the number that it prints last. */
    static double secondsOf(List<String> arguments, Path work) throws IOException, InterruptedException {
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(output);
        }
        return Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
    }

    private static boolean ratio(String what, double ours, double base, double target) {
        boolean met = ours / base <= target;
        System.out.printf(
                Locale.ROOT,
                "%-46s %.2f s / %.2f s = %.2f (target %.1f)%s%n",
                what,
                ours,
                base,
                ours / base,
                target,
                met ? "" : " MISSED");
        return met;
    }
}
