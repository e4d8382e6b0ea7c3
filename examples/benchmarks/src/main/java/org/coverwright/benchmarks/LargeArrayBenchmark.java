package org.coverwright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Covering arrays for real feature models and for a sample of the CT Competition. Each array comes from a fresh JVM, and is
 * judged by {@link ArrayChecker}. The arguments are the folder that holds benchmarks/features.tsv, and optionally some of the
 * parts {@code features}, {@code competition}, {@code features-thorough} and {@code competition-thorough}.
 */
public final class LargeArrayBenchmark {
    private final Path folder;
    private boolean met = true;

    private LargeArrayBenchmark(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        var benchmark = new LargeArrayBenchmark(Path.of(
                arguments.length > 0 ? arguments[0] : System.getProperty("shared.dir", "../shared"), "benchmarks"));
        List<String> parts = arguments.length > 1
                ? List.of(arguments).subList(1, arguments.length)
                : List.of("features", "competition", "features-thorough", "competition-thorough");
        for (String part : parts) {
            switch (part) {
                case "features" -> benchmark.features("default", 400, 10);
                case "features-thorough" -> benchmark.features("thorough", 367, 60);
                case "competition" -> benchmark.competition("default", 16);
                case "competition-thorough" -> benchmark.competition("thorough", 6);
                default -> throw new IllegalArgumentException("There is no part " + part);
            }
        }
        System.exit(benchmark.met ? 0 : 1);
    }

    private List<String[]> runs(String table) throws IOException {
        return Files.readAllLines(folder.resolve(table)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private void features(String effort, int mostRows, int mostSeconds) throws IOException, InterruptedException {
        int rows = 0;
        for (String[] run : runs("features.tsv")) {
            ArrayRun.ArrayCost cost =
                    checked(ReferenceModel.ofDimacs(folder.resolve("features/" + run[0] + ".cnf")), 2, effort);
            rows += cost.rows();
            met &= ArrayBenchmark.report(
                    cost.seconds() <= mostSeconds && cost.megabytes() <= 1024,
                    "%-16s %d rows; CAmpactor %s; %.1f CPU s (target %d), %d MB",
                    run[0],
                    cost.rows(),
                    run[3],
                    cost.seconds(),
                    mostSeconds,
                    cost.megabytes());
        }
        met &= ArrayBenchmark.report(
                rows <= mostRows, "feature models, %s: %d rows (target %d)", effort, rows, mostRows);
    }

    private void competition(String effort, int mostLost) throws IOException, InterruptedException {
        int lost = 0;
        int won = 0;
        double slowest = 0;
        for (String[] run : runs("competition.tsv")) {
            ArrayRun.ArrayCost cost = checked(
                    ReferenceModel.ofCtWedge(folder.resolve("competition/" + run[0] + ".ctw")),
                    Integer.parseInt(run[1]),
                    effort);
            lost += cost.rows() > Integer.parseInt(run[2]) ? 1 : 0;
            won += cost.rows() < Integer.parseInt(run[2]) ? 1 : 0;
            slowest = Math.max(slowest, cost.seconds());
            met &= ArrayBenchmark.report(
                    run[5].isEmpty() || cost.rows() <= Integer.parseInt(run[5]),
                    "%-20s strength %s: %d rows; best entrant %s; CAgen %s; %.1f CPU s",
                    run[0],
                    run[1],
                    cost.rows(),
                    run[2],
                    run[5],
                    cost.seconds());
        }
        met &= ArrayBenchmark.report(
                lost <= mostLost,
                "competition, %s: %d runs lost (target %d), %d won; at most %.1f CPU s",
                effort,
                lost,
                mostLost,
                won,
                slowest);
    }

    private static ArrayRun.ArrayCost checked(ReferenceModel model, int strength, String effort)
            throws IOException, InterruptedException {
        Path file = Files.writeString(Files.createTempFile("model", ".pict"), model.inPict());
        try {
            ArrayRun.ArrayCost cost = ArrayRun.inFreshJvm(file, strength, effort);
            if (!ArrayChecker.covers(model, strength, cost.table())) {
                throw new IllegalStateException("The rows break a rule or miss a tuple");
            }
            return cost;
        } finally {
            Files.delete(file);
        }
    }
}
