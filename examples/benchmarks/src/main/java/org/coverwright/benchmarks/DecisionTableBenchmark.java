package org.coverwright.benchmarks;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.HitPolicy;
import org.coverwright.Range;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.reader.DecisionTableReader;

/**
 * How long a large decision table takes from its file to its cases, in a fresh JVM with a heap of 1 GB. The figure is
 * the CPU time of the designing thread, which a busy machine distorts less than the clock.
 */
public final class DecisionTableBenchmark {
    private static final int NUMBERS = 8;
    private static final int COLUMNS = 12;
    private static final int LARGEST = 9_999;

    enum Grade {
        A,
        B,
        C,
        D,
        E
    }

    /** Eight ranges, two enums, two booleans. */
    record Applicant(
            @Range("0..9999") int c0,
            @Range("0..9999") int c1,
            @Range("0..9999") int c2,
            @Range("0..9999") int c3,
            @Range("0..9999") int c4,
            @Range("0..9999") int c5,
            @Range("0..9999") int c6,
            @Range("0..9999") int c7,
            Grade c8,
            Grade c9,
            boolean c10,
            boolean c11) {}

    private DecisionTableBenchmark() {}

    @DecisionTable(file = "rules.csv")
    void unique(Applicant applicant, @Expected int score) {}

    @DecisionTable(file = "rules.csv", hitPolicy = HitPolicy.FIRST)
    void first(Applicant applicant, @Expected int score) {}

    @DecisionTable(file = "rules.csv")
    void bands(@Range("0..") int c0, @Expected int score) {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 2) {
            System.exit(measure(arguments[0], Double.parseDouble(arguments[1])) ? 0 : 1);
        }
        boolean met = true;
        for (int rules : new int[] {500, 5_000}) {
            for (String policy : List.of("unique", "first", "bands")) {
                Path folder = Files.createTempDirectory("table-benchmark");
                Path file = Files.write(
                        folder.resolve("rules.csv"),
                        policy.equals("bands")
                                ? bandsCsv(rules)
                                : csv(policy.equals("unique") ? partition(rules) : overlapping(rules)));
                String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;
                met &= new ProcessBuilder(
                                        Path.of(System.getProperty("java.home"), "bin", "java")
                                                .toString(),
                                        "-Xmx1g",
                                        "-cp",
                                        classPath,
                                        DecisionTableBenchmark.class.getName(),
                                        policy,
                                        rules == 500 || policy.equals("bands") ? "2" : "60")
                                .inheritIO()
                                .start()
                                .waitFor()
                        == 0;
                Files.delete(file);
                Files.delete(folder);
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean measure(String policy, double target) throws NoSuchMethodException {
        Method method = DecisionTableBenchmark.class.getDeclaredMethod(
                policy, policy.equals("bands") ? int.class : Applicant.class, int.class);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Design design = new DecisionTableReader()
                .design(
                        method.getAnnotation(DecisionTable.class),
                        new TestMethod(DecisionTableBenchmark.class, method),
                        DesignOptions.DEFAULT);
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
        Criterion rules = design.criteria().get(0);
        boolean decided = design.criteria().stream().allMatch(criterion -> criterion.undecided() == 0)
                && design.warnings().stream().noneMatch(warning -> warning.contains("could not be decided"));
        System.out.printf(
                Locale.ROOT,
                "%,d rules over %d columns, %s: %,d cases in %.2f s (target %.0f s and 1 GB)%s%n",
                rules.size() + rules.infeasible().size(),
                policy.equals("bands") ? 1 : COLUMNS,
                policy,
                design.cases().size(),
                seconds,
                target,
                decided ? "" : ", not all decided");
        return decided && seconds < target;
    }

    /** Each column's first and last value. */
    private static int[][] whole() {
        return IntStream.range(0, COLUMNS)
                .mapToObj(column -> new int[] {0, last(column)})
                .toArray(int[][]::new);
    }

    private static int last(int column) {
        return column < NUMBERS ? LARGEST : column < NUMBERS + 2 ? Grade.values().length - 1 : 1;
    }

    /** Complete and free of overlaps: a random rule is cut in two until there are enough. */
    private static List<int[][]> partition(int rules) {
        var random = new Random(rules);
        var boxes = new ArrayList<int[][]>();
        boxes.add(whole());
        while (boxes.size() < rules) {
            int[][] box = boxes.get(random.nextInt(boxes.size()));
            int column = random.nextInt(COLUMNS);
            int[] side = box[column];
            if (side[0] < side[1]) {
                int cut = random.nextInt(side[0], side[1]);
                int[][] other = box.clone();
                other[column] = new int[] {cut + 1, side[1]};
                box[column] = new int[] {side[0], cut};
                boxes.add(other);
            }
        }
        Collections.shuffle(boxes, random);
        return boxes;
    }

    /** Rules that each ask about six random columns, and then one for the rest. */
    private static List<int[][]> overlapping(int rules) {
        var random = new Random(rules);
        var boxes = new ArrayList<int[][]>();
        while (boxes.size() < rules - 1) {
            int[][] box = whole();
            for (int column : random.ints(0, COLUMNS).distinct().limit(6).toArray()) {
                int width = last(column) / 5;
                int from = random.nextInt(last(column) - width + 1);
                box[column] = new int[] {from, from + width};
            }
            boxes.add(box);
        }
        boxes.add(whole());
        return boxes;
    }

    /** Bands of ten values in one column. The last has no end. */
    private static List<String> bandsCsv(int rules) {
        var lines = new ArrayList<>(List.of("c0,score"));
        for (int band = 0; band < rules; band++) {
            lines.add(10 * band + ".." + (band < rules - 1 ? String.valueOf(10 * band + 9) : "") + "," + band % 97);
        }
        return lines;
    }

    private static List<String> csv(List<int[][]> boxes) {
        var lines = new ArrayList<>(List.of(IntStream.range(0, COLUMNS)
                .mapToObj(column -> "c" + column)
                .collect(Collectors.joining(",", "", ",score"))));
        for (int[][] box : boxes) {
            lines.add(IntStream.range(0, COLUMNS)
                    .mapToObj(column -> cell(column, box[column][0], box[column][1]))
                    .collect(Collectors.joining(",", "", "," + lines.size() % 20)));
        }
        return lines;
    }

    private static String cell(int column, int from, int to) {
        if (from == 0 && to == last(column)) {
            return "-";
        }
        if (column < NUMBERS) {
            return from + ".." + to;
        }
        return column < NUMBERS + 2
                ? IntStream.rangeClosed(from, to)
                        .mapToObj(i -> Grade.values()[i].name())
                        .collect(Collectors.joining(", ", "\"", "\""))
                : String.valueOf(from == 1);
    }
}
