package org.coverwright.benchmarks;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Counts the conditions of real methods for which {@code @StructuralCases} shows MC/DC, beside those that Jazzer's inputs
 * show. The libraries are the published jars with their published sources. Maven must be on the path.
 */
public final class SearchBenchmark {
    private static final List<String> SEEDS = List.of("1", "2", "3", "4", "5");
    private static final String SEARCH = "search";
    private static final String AS_MANY_RUNS = "10000";
    private static final String TEN_TIMES_THE_RUNS = "100000";

    private static final List<SearchedMethod> ALL = Stream.concat(
                    SearchedMethod.FIRST.stream(), SearchedMethod.FURTHER.stream())
            .toList();

    private final Workshop shop;

    /** The means over the seeds, but for the time, which is the longest. */
    private record SearchFigures(
            int conditions, double shown, double cases, double seconds, double jazzer, double longJazzer) {
        SearchFigures plus(SearchFigures other) {
            return new SearchFigures(
                    conditions + other.conditions,
                    shown + other.shown,
                    cases + other.cases,
                    Math.max(seconds, other.seconds),
                    jazzer + other.jazzer,
                    longJazzer + other.longJazzer);
        }

        SearchFigures print(String name) {
            System.out.printf(
                    Locale.ROOT,
                    "%-42s %10d %7.1f %7.1f %8.2f %13.1f %14.1f%n",
                    name,
                    conditions,
                    shown,
                    cases,
                    seconds,
                    jazzer,
                    longJazzer);
            return this;
        }
    }

    private SearchBenchmark(Workshop shop) {
        this.shop = shop;
    }

    /** @param arguments optionally the folder of an earlier run, whose figures for Jazzer are then used again */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        var shop = new Workshop(
                arguments.length > 0
                        ? Path.of(arguments[0]).toAbsolutePath()
                        : Files.createTempDirectory("search-benchmark"));
        System.out.println("Working in " + shop.folder());
        var benchmark = new SearchBenchmark(shop);
        benchmark.prepare();
        for (String seed : SEEDS) {
            benchmark.launch(seed, SEARCH, ALL);
            benchmark.fuzz(
                    seed,
                    ALL.stream()
                            .filter(method -> fuzzedSeeds(method).contains(seed))
                            .toList());
        }
        System.out.printf("%-42s Conditions   Shown   Cases  Seconds Jazzer 10,000 Jazzer 100,000%n", "Method");
        SearchFigures first = benchmark.table(SearchedMethod.FIRST).print("The first four");
        benchmark.table(SearchedMethod.FURTHER).print("The further ten");
        List<Boolean> met = List.of(
                Workshop.report(
                        first.shown >= 105, "Conditions shown in the first four: %.1f (target: 105)", first.shown),
                Workshop.report(
                        first.shown > first.longJazzer,
                        "Jazzer with ten times the runs: %.1f (target: fewer)",
                        first.longJazzer),
                Workshop.report(first.seconds < 1, "Longest time: %.2f s (target: 1)", first.seconds),
                Workshop.report(
                        first.cases <= 1.5 * first.shown,
                        "Cases for each condition shown: %.2f (target: 1.5)",
                        first.cases / first.shown));
        System.exit(met.contains(false) ? 1 : 0);
    }

    static String logOf(String name, String seed) {
        return "fuzzed/" + name + "-" + seed;
    }

    static String reportOf(String name, String seed, String run) {
        return "reports/" + name + "-" + seed + "-" + run;
    }

    private void prepare() throws IOException, InterruptedException {
        if (!Files.exists(shop.folder().resolve("src"))) {
            shop.fetch("searched-libraries.xml");
            try (Stream<Path> jars = Files.list(shop.folder().resolve("lib"))) {
                for (Path jar : jars.filter(each -> each.toString().endsWith("-sources.jar"))
                        .toList()) {
                    shop.unpack(jar.toString(), "src/main/java");
                    Files.delete(jar);
                }
            }
            Files.deleteIfExists(shop.folder().resolve("src/main/java/module-info.java"));
        }
        Files.createDirectories(shop.folder().resolve("fuzzed"));
        var command = new ArrayList<>(
                List.of(Workshop.JAVA + "c", "-parameters", "-proc:none", "-d", "classes", "-cp", classPath()));
        for (SearchedMethod method : ALL) {
            command.add(Files.writeString(shop.folder().resolve(method.name() + ".java"), method.source())
                    .toString());
        }
        shop.run("compile.log", command);
    }

    private static String classPath() {
        return String.join(File.pathSeparator, "classes", "lib/*", System.getProperty("java.class.path"));
    }

    private void launch(String seed, String run, List<SearchedMethod> methods)
            throws IOException, InterruptedException {
        var command = new ArrayList<>(
                List.of(Workshop.JAVA, "-Xmx2g", "-cp", classPath(), SearchLaunch.class.getName(), seed, run));
        methods.forEach(method -> command.add(method.name()));
        shop.run(run + "-" + seed + ".log", command);
    }

    /** The fuzzer takes most of the time, so the further methods get it with one seed. */
    private static List<String> fuzzedSeeds(SearchedMethod method) {
        return SearchedMethod.FIRST.contains(method) ? SEEDS : SEEDS.subList(0, 1);
    }

    private void fuzz(String seed, List<SearchedMethod> methods) throws IOException, InterruptedException {
        if (Files.exists(shop.folder()
                .resolve(reportOf(methods.get(methods.size() - 1).name(), seed, TEN_TIMES_THE_RUNS)))) {
            return;
        }
        for (SearchedMethod method : methods) {
            shop.run(
                    "jazzer.log",
                    List.of(
                            Workshop.JAVA,
                            "-Xmx2g",
                            "-Dlog=" + logOf(method.name(), seed),
                            "-cp",
                            classPath(),
                            "com.code_intelligence.jazzer.Jazzer",
                            "--target_class=" + method.name(),
                            "--instrumentation_includes=org.apache.commons.**:com.google.**",
                            "-use_value_profile=1",
                            "-max_len=64",
                            "-seed=" + seed,
                            "-runs=" + TEN_TIMES_THE_RUNS));
        }
        launch(seed, AS_MANY_RUNS, methods);
        launch(seed, TEN_TIMES_THE_RUNS, methods);
    }

    private SearchFigures table(List<SearchedMethod> rows) throws IOException {
        var sum = new SearchFigures(0, 0, 0, 0, 0, 0);
        for (SearchedMethod method : rows) {
            var row = new SearchFigures(mcdc(method, SEEDS.get(0), SEARCH, "total"), 0, 0, 0, 0, 0);
            double seeds = SEEDS.size();
            for (String seed : SEEDS) {
                String folder = reportOf(method.name(), seed, SEARCH);
                row = row.plus(new SearchFigures(
                        0,
                        mcdc(method, seed, SEARCH, "covered") / seeds,
                        Workshop.objects(shop.json(folder + "/coverage.json"), "tests")
                                        .get(0)
                                        .getAsJsonArray("cases")
                                        .size()
                                / seeds,
                        Double.parseDouble(Files.readString(shop.folder().resolve(folder + "/seconds"))),
                        0,
                        0));
            }
            double fuzzed = fuzzedSeeds(method).size();
            for (String seed : fuzzedSeeds(method)) {
                row = row.plus(new SearchFigures(
                        0,
                        0,
                        0,
                        0,
                        mcdc(method, seed, AS_MANY_RUNS, "covered") / fuzzed,
                        mcdc(method, seed, TEN_TIMES_THE_RUNS, "covered") / fuzzed));
            }
            sum = sum.plus(row.print(method.name().replace('_', '.')));
        }
        return sum;
    }

    private int mcdc(SearchedMethod method, String seed, String run, String field) throws IOException {
        JsonObject report = shop.json(reportOf(method.name(), seed, run) + "/coverage.json");
        return Workshop.kind(Workshop.objects(report, "structure").get(0), "mcdc")
                .orElseThrow()
                .get(field)
                .getAsInt();
    }
}
