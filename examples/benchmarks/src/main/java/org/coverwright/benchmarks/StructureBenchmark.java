package org.coverwright.benchmarks;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs the test suite of Apache Commons Lang plain, under structural coverage, under JaCoCo and under both, each in a
 * fresh JVM. The library is the published jar with its published sources. The JVM verifies each class as it gets its probes,
 * and one that fails is listed as not measured. Maven must be on the path.
 */
public final class StructureBenchmark {
    private static final String LIBRARY = "lib/commons-lang3-3.17.0";
    private static final String JACOCO = "-javaagent:lib/org.jacoco.agent-0.8.16-runtime.jar=append=false,"
            + "includes=org.apache.commons.lang3.*,destfile=";
    private static final List<String> MEASURED =
            List.of("-Dcoverwright.structure.packages=org.apache.commons.lang3", "-Dcoverwright.report.dir=report");
    private static final String FIXED_ONLY = "fixed";
    private static final String SMALL_CLASS = ".*\\.BitFieldTest";
    private static final List<String> FORKED_CLASSES =
            List.of("MutableByteTest", "MutableShortTest", "MutableIntTest", "MutableLongTest", "MutableFloatTest");

    private final Workshop shop;
    private final String tests;

    private record Outcome(double seconds, double cpuSeconds, Set<String> passed) {}

    private StructureBenchmark(Workshop shop, String tests) {
        this.shop = shop;
        this.tests = tests;
    }

    /** @param arguments optionally a pattern for the test classes to run, in place of all; or {@code fixed}, for only the fixed costs */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        var shop = new Workshop(Files.createTempDirectory("structure-benchmark"));
        System.out.println("Working in " + shop.folder());
        var benchmark = new StructureBenchmark(shop, arguments.length > 0 ? arguments[0] : ".*Test");
        benchmark.fetch();
        benchmark.measureFixedCosts();
        System.exit(benchmark.tests.equals(FIXED_ONLY) || benchmark.measure() ? 0 : 1);
    }

    private void fetch() throws IOException, InterruptedException {
        shop.fetch("commons-lang.xml");
        shop.unpack(LIBRARY + "-sources.jar", "src/main/java");
        shop.unpack(LIBRARY + "-test-sources.jar", "src/test/resources"); // Some tests read their data from there.
    }

    private void measureFixedCosts() throws IOException, InterruptedException {
        Outcome cold = launch("analysis", SMALL_CLASS, MEASURED);
        Outcome warm = launch("cached", SMALL_CLASS, MEASURED);
        System.out.printf(
                Locale.ROOT,
                "One small test class, with the whole library analysed: %.1f s of CPU; from the cache: %.1f s; plain: %.1f s%n",
                cold.cpuSeconds,
                warm.cpuSeconds,
                launch("small", SMALL_CLASS, List.of()).cpuSeconds);
        System.out.printf(
                Locale.ROOT,
                "A later fork of one run, with the whole library measured: %.1f s of CPU; with only its own package: %.1f s%n",
                laterFork("library", MEASURED),
                laterFork("package", List.of(MEASURED.get(0) + ".mutable", "-Dcoverwright.report.dir=package-report")));
    }

    /** The mean CPU time of the forks after the first, each with one test class. They pass for the workers of a Gradle task. */
    private double laterFork(String build, List<String> measured) throws IOException, InterruptedException {
        Path worker = Files.createDirectories(shop.folder().resolve(build + "/tmp/test/work"));
        Files.createDirectories(shop.folder().resolve(build + "/test-results/test/binary"));
        var options = new ArrayList<>(measured);
        options.addAll(List.of("-Dorg.gradle.test.worker=1", "-Dorg.gradle.internal.worker.tmpdir=" + worker));
        var seconds = new ArrayList<Double>();
        for (String name : FORKED_CLASSES) {
            seconds.add(launch(build + "-" + name, ".*\\." + name, options).cpuSeconds);
        }
        return seconds.stream().skip(1).mapToDouble(each -> each).average().orElseThrow();
    }

    private boolean measure() throws IOException, InterruptedException {
        Outcome plain = launch("plain", tests, List.of());
        Outcome measured = launch("measured", tests, MEASURED);
        Outcome jacoco = launch("jacoco", tests, List.of(JACOCO + "alone.exec"));
        Outcome both = launch(
                "both",
                tests,
                Stream.concat(MEASURED.stream(), Stream.of(JACOCO + "both.exec"))
                        .toList());
        shop.run(
                "jacoco-report.log",
                List.of(
                        Workshop.JAVA,
                        "-jar",
                        "lib/org.jacoco.cli-0.8.16-nodeps.jar",
                        "report",
                        "both.exec",
                        "--classfiles",
                        LIBRARY + ".jar",
                        "--xml",
                        "jacoco.xml"));
        List<JsonObject> classes = Workshop.objects(shop.json("report/coverage.json"), "structure");
        System.out.println(time("JaCoCo", jacoco, plain));
        System.out.println(time("Both", both, plain));
        List<Boolean> met = List.of(
                Workshop.report(
                        measured.cpuSeconds <= 1.5 * plain.cpuSeconds,
                        "%s (target: CPU 1.5)",
                        time("Coverwright", measured, plain)),
                stillPass("measured", plain, measured),
                stillPass("measured beside JaCoCo", jacoco, both),
                new JacocoComparison(classes, shop.folder().resolve("jacoco.xml")).report());
        return !met.contains(false);
    }

    private static String time(String what, Outcome outcome, Outcome plain) {
        return String.format(
                Locale.ROOT,
                "%s: CPU %.1f s / %.1f s plain = %.2f; wall %.1f s / %.1f s = %.2f",
                what,
                outcome.cpuSeconds,
                plain.cpuSeconds,
                outcome.cpuSeconds / plain.cpuSeconds,
                outcome.seconds,
                plain.seconds,
                outcome.seconds / plain.seconds);
    }

    private static boolean stillPass(String what, Outcome without, Outcome with) {
        List<String> lost = without.passed.stream()
                .filter(id -> !with.passed.contains(id))
                .sorted()
                .toList();
        lost.stream().limit(20).forEach(id -> System.out.println("  no longer " + id));
        return Workshop.report(
                lost.isEmpty() && !without.passed.isEmpty(),
                "Of %,d tests and containers that pass without us, %,d pass when %s (target: all)",
                without.passed.size(),
                without.passed.size() - lost.size(),
                what);
    }

    private Outcome launch(String name, String pattern, List<String> options) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(Workshop.JAVA, "-Xmx1g", "-cp", classPath()));
        Stream.of("lang", "lang.reflect", "util", "time", "time.chrono")
                .forEach(opened -> command.add("--add-opens=java.base/java." + opened + "=ALL-UNNAMED"));
        command.addAll(options);
        command.addAll(List.of(SuiteLaunch.class.getName(), name + ".txt", LIBRARY + "-tests.jar", pattern));
        shop.run(name + ".log", command);
        List<String> lines = Files.readAllLines(shop.folder().resolve(name + ".txt"));
        return new Outcome(
                Long.parseLong(lines.get(0)) / 1e3,
                Long.parseLong(lines.get(1)) / 1e3,
                lines.stream().filter(line -> line.startsWith("SUCCESSFUL")).collect(Collectors.toSet()));
    }

    /** The library's own JUnit, and of ours only the extension, Byte Buddy and the launching class. */
    private String classPath() throws IOException {
        Stream<String> ours = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.matches(".*(classes|(coverwright-junit-extension|byte-buddy)[^/\\\\]*)"));
        try (Stream<Path> jars = Files.list(shop.folder().resolve("lib"))) {
            Stream<String> its = jars.filter(
                            jar -> !jar.getFileName().toString().matches(".*(sources|jacoco).*"))
                    .map(Path::toString)
                    .sorted();
            return Stream.concat(ours, its).collect(Collectors.joining(File.pathSeparator));
        }
    }
}
