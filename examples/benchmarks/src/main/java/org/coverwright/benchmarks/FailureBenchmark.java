package org.coverwright.benchmarks;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What failing cases cost beside the same rows through {@code @ParameterizedTest}. Each figure is the CPU time of a
 * fresh JVM, as the median of runs that take turns. The report must tell of every failure.
 */
public final class FailureBenchmark {
    private static final double TARGET = 1.5;

    private FailureBenchmark() {}

    /** @param arguments the number of rounds, by default 3; and of cases, 10000 or by default 100000 */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        int rounds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 3;
        int cases = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100_000;
        Path work = Files.createTempDirectory("failure-benchmark");
        String withUs = System.getProperty("java.class.path");
        String withoutUs = Stream.of(withUs.split(File.pathSeparator))
                .filter(entry -> !entry.matches(".*(junit-extension|test-engine).*"))
                .collect(Collectors.joining(File.pathSeparator));
        double[] fed = new double[rounds];
        double[] generated = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            fed[round] = seconds(work, withoutUs, "Fed", cases);
            generated[round] = seconds(work, withUs, "Generated", cases);
            requireReport(work.resolve("target/coverwright"), cases);
        }
        double ratio = median(generated) / median(fed);
        System.out.printf(
                Locale.ROOT,
                "%,d failing cases, engine / @ParameterizedTest: %.1f s / %.1f s = %.2f (target %.1f)%s%n",
                cases,
                median(generated),
                median(fed),
                ratio,
                TARGET,
                ratio <= TARGET ? "" : " MISSED");
        System.exit(ratio <= TARGET ? 0 : 1);
    }

    private static double seconds(Path work, String classPath, String fixture, int cases)
            throws IOException, InterruptedException {
        return EngineBenchmark.secondsOf(
                List.of(
                        "-Xmx1g",
                        "-cp",
                        classPath,
                        FailingLaunch.class.getName(),
                        Integer.toString(cases),
                        FailingFixtures.class.getName() + "$" + fixture + cases),
                work);
    }

    private static void requireReport(Path folder, int cases) throws IOException {
        JsonElement test = JsonParser.parseString(Files.readString(folder.resolve("coverage.json")))
                .getAsJsonObject()
                .getAsJsonArray("tests")
                .get(0);
        int told = test.getAsJsonObject().getAsJsonArray("diagnosis").asList().stream()
                .mapToInt(
                        group -> group.getAsJsonObject().getAsJsonArray("cases").size())
                .sum();
        if (told != cases || !Files.readString(folder.resolve("index.html")).contains("Generated" + cases)) {
            throw new IllegalStateException("The report tells of " + told + " failures, not " + cases);
        }
    }

    private static double median(double[] seconds) {
        return Arrays.stream(seconds).sorted().toArray()[seconds.length / 2];
    }
}
