package org.coverwright.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * The sizes and costs of covering arrays on the public benchmarks. Each array comes from a fresh JVM, and is judged by
 * the independent check_array.py. The arguments are the folder that holds benchmarks/arrays.tsv, and optionally some of
 * the parts {@code pairs}, {@code thorough}, {@code triples}, {@code shuffled} and {@code scale}.
 */
public final class ArrayBenchmark {
    private final Path folder;
    private boolean missed;

    private record Model(String name, int strength, int pictRows) {
        String family() {
            return name.split("-", -1)[0];
        }
    }

    private ArrayBenchmark(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        var benchmark = new ArrayBenchmark(Path.of(
                arguments.length > 0 ? arguments[0] : System.getProperty("shared.dir", "../shared"), "benchmarks"));
        List<String> parts = arguments.length > 1
                ? List.of(arguments).subList(1, arguments.length)
                : List.of("pairs", "thorough", "triples", "shuffled", "scale");
        for (String part : parts) {
            switch (part) {
                case "pairs" -> benchmark.pairs();
                case "thorough" ->
                    benchmark.sizes(2, "thorough", Map.of("casa", 1_048, "ibm", 1_426, "classic", 531), 5);
                case "triples" -> benchmark.sizes(3, "default", Map.of("casa", 6_414, "ibm", 12_716), 10);
                case "shuffled" -> benchmark.shuffled();
                case "scale" -> benchmark.missed |= !ArrayScale.holds();
                default -> throw new IllegalArgumentException("There is no part " + part);
            }
        }
        System.exit(benchmark.missed ? 1 : 0);
    }

    private List<Model> models(int strength) throws IOException {
        return Files.readAllLines(folder.resolve("arrays.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(cells -> cells[1].equals(String.valueOf(strength)))
                .map(cells -> new Model(
                        cells[0],
                        strength,
                        cells[8].equals("timeout") ? Integer.MAX_VALUE : Integer.parseInt(cells[8])))
                .toList();
    }

    private Path file(Model model) {
        return folder.resolve("arrays/" + model.name() + ".pict");
    }

    private void pairs() throws IOException, InterruptedException {
        var totals = new TreeMap<String, Integer>();
        double ours = 0;
        double theirs = 0;
        int theirRows = 0;
        for (Model model : models(2)) {
            ours += measure(model, "default", 5, totals).seconds();
            ArrayRun.ArrayCost peer = ArrayRun.inFreshJvm(file(model), model.strength(), "coffee4j");
            theirs += peer.seconds();
            theirRows += peer.rows();
        }
        compare("strength 2, default", totals, Map.of("casa", 1_064, "ibm", 1_427, "classic", 532));
        missed |= !report(
                ours <= 0.6 * theirs,
                "%.1f CPU s, and coffee4j %.1f for its %d rows: %.2f times (target 0.6)",
                ours,
                theirs,
                theirRows,
                ours / theirs);
    }

    private void sizes(int strength, String effort, Map<String, Integer> targets, int mostSeconds)
            throws IOException, InterruptedException {
        var totals = new TreeMap<String, Integer>();
        double slowest = 0;
        long largest = 0;
        for (Model model : models(strength)) {
            ArrayRun.ArrayCost result = measure(model, effort, mostSeconds, totals);
            slowest = Math.max(slowest, result.seconds());
            largest = Math.max(largest, result.megabytes());
        }
        compare("strength " + strength + ", " + effort, totals, targets);
        missed |= !report(
                slowest <= mostSeconds && largest <= 1024,
                "at most %.1f CPU s (target %d) and %d MB (target 1024) a model",
                slowest,
                mostSeconds,
                largest);
    }

    /** The same models with their parameters and values in another order, which no tuning has seen. */
    private void shuffled() throws IOException {
        var random = new Random(1);
        var totals = new TreeMap<String, Integer>();
        for (Model model : models(2)) {
            var parameters = new ArrayList<String>();
            var constraints = new ArrayList<String>();
            for (String line : Files.readAllLines(file(model))) {
                if (line.contains("NOT")) {
                    constraints.add(line);
                } else if (line.contains(":") && !line.startsWith("#")) {
                    List<String> values =
                            Arrays.asList(line.substring(line.indexOf(':') + 1).split(",", -1));
                    Collections.shuffle(values, random);
                    parameters.add(line.substring(0, line.indexOf(':') + 1) + String.join(",", values));
                }
            }
            Collections.shuffle(parameters, random);
            Collections.shuffle(constraints, random);
            parameters.addAll(constraints);
            totals.merge(
                    model.family(),
                    ArrayRun.design(String.join("\n", parameters), 2, false)
                            .cases()
                            .size(),
                    Integer::sum);
        }
        compare("strength 2, shuffled", totals, Map.of("casa", 1_075, "ibm", 1_428, "classic", 560));
    }

    private ArrayRun.ArrayCost measure(Model model, String effort, int mostSeconds, Map<String, Integer> totals)
            throws IOException, InterruptedException {
        ArrayRun.ArrayCost result = ArrayRun.inFreshJvm(file(model), model.strength(), effort);
        totals.merge(model.family(), result.rows(), Integer::sum);
        Process checker = new ProcessBuilder(
                        "python3",
                        folder.resolve("check_array.py").toString(),
                        file(model).toString(),
                        String.valueOf(model.strength()),
                        "-")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var input = checker.outputWriter()) {
            input.write(result.table());
        }
        String verdict = new String(checker.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        missed |= !report(
                checker.waitFor() == 0 && result.rows() <= model.pictRows() && result.seconds() <= mostSeconds,
                "%-28s %s; PICT %s; %.2f CPU s, %d MB",
                model.name(),
                verdict,
                model.pictRows() == Integer.MAX_VALUE ? "times out" : model.pictRows(),
                result.seconds(),
                result.megabytes());
        return result;
    }

    private void compare(String title, Map<String, Integer> totals, Map<String, Integer> targets) {
        new TreeMap<>(targets).forEach((family, most) -> {
            int rows = totals.getOrDefault(family, Integer.MAX_VALUE);
            missed |= !report(rows <= most, "%s, %s: %d rows (target %d)", title, family, rows, most);
        });
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static boolean report(boolean met, String format, Object... values) {
        System.out.println((met ? "ok   " : "MISS ") + String.format(Locale.ROOT, format, values));
        return met;
    }
}
