package org.coverwright.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.syntax.Grammar;
import org.coverwright.internal.technique.syntax.SyntaxDesigner;
import org.coverwright.internal.technique.syntax.SyntaxModel;
import org.coverwright.internal.technique.syntax.format.AbnfParser;
import org.coverwright.internal.util.DisplayText;

/**
 * Designs four published grammars, and has hostile ones refused. Each runs in a fresh JVM with a heap of 256 MB, so the
 * time includes loading and warming up. The time is the designing thread's CPU time.
 */
public final class SyntaxBenchmark {
    private static final double SECONDS = 2;
    private static final int CASES = 2_000;
    private static final List<String> PUBLISHED =
            List.of("json:JSON-text", "rfc3339-date-time:date-time", "rfc3986-uri:URI-reference", "toml:toml");
    private static final List<String> HOSTILE =
            List.of("huge-count", "nested-counts", "doubling", "chain", "brackets", "ambiguity");

    private SyntaxBenchmark() {}

    /** @param args the shared folder, unless the property shared.dir gives it */
    public static void main(String[] args) throws IOException, InterruptedException {
        String shared = args.length > 0 ? args[0] : System.getProperty("shared.dir", "../shared");
        if (args.length == 2) {
            System.exit(measure(Path.of(shared), args[1]) ? 0 : 1);
        }
        System.out.printf(
                Locale.ROOT,
                "Target: under %.0f s and 256 MB each, and at most %,d cases or a refusal%n",
                SECONDS,
                CASES);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        boolean met = true;
        for (String name : Stream.concat(PUBLISHED.stream(), HOSTILE.stream()).toList()) {
            var child = new ProcessBuilder(
                    java,
                    "-Xmx256m",
                    "-cp",
                    System.getProperty("java.class.path"),
                    SyntaxBenchmark.class.getName(),
                    shared,
                    name);
            met &= child.inheritIO().start().waitFor() == 0;
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean measure(Path shared, String name) throws IOException {
        boolean published = PUBLISHED.contains(name);
        String[] fileAndStart = name.split(":", -1);
        String text = published
                ? Files.readString(shared.resolve("corpus/abnf/" + fileAndStart[0] + ".abnf"))
                : hostile(name);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadCpuTime();
        String result;
        boolean met;
        try {
            Grammar grammar = AbnfParser.read(new ModelSource(text, new ModelLocation(name)));
            Design design = SyntaxDesigner.design(
                    SyntaxModel.of(grammar, published ? fileAndStart[1] : "r0"), "text", DesignOptions.DEFAULT);
            long valid = design.cases().stream().filter(Case::valid).count();
            result = DisplayText.count(design.cases().size(), "case") + ", " + DisplayText.count(valid) + " valid";
            met = published && design.cases().size() <= CASES;
        } catch (ModelException e) {
            result = "refused: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElseThrow();
            met = !published;
        }
        double seconds = (threads.getCurrentThreadCpuTime() - before) / 1e9;
        met &= seconds < SECONDS;
        System.out.printf(
                Locale.ROOT, "%-4s %-18s %5.2f s  %s%n", met ? "ok" : "MISS", fileAndStart[0], seconds, result);
        return met;
    }

    private static String hostile(String name) {
        return switch (name) {
            case "huge-count" -> "r0 = 1*4000000000DIGIT";
            case "nested-counts" -> "r0 = 1000(1000(1000DIGIT))";
            case "doubling" -> chain(200, 2);
            case "chain" -> chain(20_000, 1);
            case "brackets" -> "r0 = " + "(".repeat(100_000) + "DIGIT" + ")".repeat(100_000);
            case "ambiguity" -> "r0 = 5000a\na = a a / DIGIT";
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static String chain(int length, int uses) {
        return IntStream.range(0, length)
                        .mapToObj(i -> "r" + i + " = DIGIT" + (" r" + (i + 1)).repeat(uses) + "\n")
                        .collect(Collectors.joining())
                + "r" + length + " = DIGIT";
    }
}
