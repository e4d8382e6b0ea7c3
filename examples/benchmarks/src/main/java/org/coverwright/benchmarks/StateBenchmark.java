package org.coverwright.benchmarks;

import static java.util.Objects.requireNonNull;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.WalkDesigner;
import org.coverwright.internal.technique.state.WalkGoals;
import org.coverwright.internal.technique.state.chart.ChartFlattener;
import org.coverwright.internal.technique.state.format.DiagramParser;
import org.graphwalker.core.condition.EdgeCoverage;
import org.graphwalker.core.generator.PathGenerator;
import org.graphwalker.core.generator.QuickRandomPath;
import org.graphwalker.core.generator.RandomPath;
import org.graphwalker.core.generator.SingletonRandomGenerator;
import org.graphwalker.core.machine.ExecutionContext;
import org.graphwalker.core.machine.SimpleMachine;
import org.graphwalker.core.model.Edge;
import org.graphwalker.core.model.Model;
import org.graphwalker.core.model.Vertex;

/**
 * The lengths of tours and short walks, beside GraphWalker's, and the time to plan them. A timed plan runs from the
 * diagram's text to the cases, in a fresh JVM with a heap of 512 MB. The argument is the folder that holds
 * benchmarks/tours.tsv.
 */
public final class StateBenchmark {
    private static final int SEEDS = 5;
    private static final int MOST_TRANSITIONS_FOR_GRAPHWALKER = 200;

    private boolean missed;

    /** The context in which GraphWalker looks for methods named after the elements. It has none, so it only walks. */
    public static final class Walker extends ExecutionContext {}

    /** Plans the diagram in a file at some number of switches, and prints the wall and CPU seconds. */
    public static final class Timed {
        private Timed() {}

        public static void main(String[] arguments) throws IOException {
            long start = System.nanoTime();
            design(Files.readString(Path.of(arguments[0])), Integer.parseInt(arguments[1]), false);
            var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
            System.out.println((System.nanoTime() - start) / 1e9 + " " + system.getProcessCpuTime() / 1e9);
        }
    }

    /** Asks for 5 switches on 200 states with four ways out of each, which is too much, and prints the CPU seconds. */
    public static final class Refused {
        private Refused() {}

        public static void main(String[] arguments) {
            try {
                design(randomDiagram(200, 800), 5, false);
            } catch (ModelException refusal) {
                var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
                System.out.println(system.getProcessCpuTime() / 1e9);
            }
        }
    }

    private StateBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(
                arguments.length > 0 ? arguments[0] : System.getProperty("shared.dir", "../shared"), "benchmarks");
        var benchmark = new StateBenchmark();
        for (String row :
                Files.readAllLines(folder.resolve("tours.tsv")).stream().skip(1).toList()) {
            String[] cells = row.split("\t", -1);
            String diagram = Files.readString(folder.resolve("tours/" + cells[0] + ".mmd"));
            benchmark.lengths(cells[0] + ", transitions", diagram, 0, Integer.parseInt(cells[3]));
            benchmark.lengths(cells[0] + ", pairs", diagram, 1, Integer.parseInt(cells[5]));
            StateModel model = model(diagram);
            graphWalker("quick_random", model, () -> new QuickRandomPath(new EdgeCoverage(100)));
            if (model.transitions().size() <= MOST_TRANSITIONS_FOR_GRAPHWALKER) {
                graphWalker("random", model, () -> new RandomPath(new EdgeCoverage(100)));
            }
        }
        benchmark.time("2,000 transitions at 1-switch", folder.resolve("tours/random-500.mmd"), 1, 2);
        Path large = Files.writeString(Files.createTempFile("states", ".mmd"), randomDiagram(5_000, 20_000));
        benchmark.time("20,000 transitions at 0-switch", large, 0, 10);
        Files.delete(large);
        String refusal = inFreshJvm(Refused.class);
        benchmark.report(
                !refusal.isEmpty() && Double.parseDouble(refusal) <= 2,
                "5 switches on 200 states: refused after %s s of CPU with the JVM's start (target 2)",
                refusal);
        System.exit(benchmark.missed ? 1 : 0);
    }

    private static StateModel model(String diagram) {
        return ChartFlattener.of(
                        DiagramParser.read(new ModelSource(diagram, new ModelLocation("diagram"))),
                        List.of(),
                        List.of(),
                        List.of())
                .model();
    }

    private static Design design(String diagram, int switches, boolean tour) {
        var goals = new WalkGoals(true, switches + 1, false, 0, List.of(), List.of(), false, tour);
        return WalkDesigner.design(model(diagram), goals, DesignOptions.DEFAULT, "walk", trail -> {
            throw new IllegalStateException("The walks are only planned");
        });
    }

    private static int steps(Design design) {
        return design.cases().stream()
                .mapToInt(walk -> ((PlannedWalk)
                                requireNonNull(walk.inputs().get(0).value().sample()))
                        .size())
                .sum();
    }

    private void lengths(String name, String diagram, int switches, int shortest) {
        long start = System.nanoTime();
        int tour = steps(design(diagram, switches, true));
        double seconds = (System.nanoTime() - start) / 1e9;
        Design walks = design(diagram, switches, false);
        report(
                tour == shortest && steps(walks) <= 2 * shortest,
                "%s: a tour of %d steps (shortest %d) in %.2f s; %d short walks of %d steps, %.2f times the tour (target 2)",
                name,
                tour,
                shortest,
                seconds,
                walks.cases().size(),
                steps(walks),
                (double) steps(walks) / shortest);
    }

    private static void graphWalker(String name, StateModel ours, Supplier<PathGenerator<?>> generator) {
        int seeds = ours.transitions().size() <= MOST_TRANSITIONS_FOR_GRAPHWALKER ? SEEDS : 1;
        long steps = 0;
        long start = System.nanoTime();
        for (int seed = 1; seed <= seeds; seed++) {
            SingletonRandomGenerator.setSeed(seed);
            List<Vertex> vertices = ours.states().stream()
                    .map(state -> new Vertex().setId(state.name()))
                    .toList();
            var model = new Model();
            ours.transitions()
                    .forEach(each -> model.addEdge(new Edge()
                            .setId(each.event())
                            .setSourceVertex(vertices.get(each.from()))
                            .setTargetVertex(vertices.get(each.to()))));
            var walker = new Walker();
            // A diagram's first state is the one that its first line starts in.
            walker.setModel(model.build()).setPathGenerator(generator.get()).setNextElement(vertices.get(0));
            for (var machine = new SimpleMachine(walker); machine.hasNextStep(); ) {
                steps += machine.getNextStep().getCurrentElement() instanceof Edge.RuntimeEdge ? 1 : 0;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "     GraphWalker %s, transitions: %.1f steps in %.2f s (mean of %d)%n",
                name,
                (double) steps / seeds,
                (System.nanoTime() - start) / 1e9 / seeds,
                seeds);
    }

    /** A ring through all states, so that each is reachable, and then arrows at random. */
    private static String randomDiagram(int states, int transitions) {
        var random = new Random(1);
        var text = new StringBuilder("[*] --> S0\n");
        for (int i = 0; i < transitions; i++) {
            int from = i < states ? i : random.nextInt(states);
            int to = i < states ? (i + 1) % states : random.nextInt(states);
            text.append("S" + from + " --> S" + to + " : e" + i + "\n");
        }
        return text.toString();
    }

    /** What the class prints, or nothing if it fails. */
    private static String inFreshJvm(Class<?> main, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(
                List.of(java, "-Xmx512m", "-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        return process.waitFor() == 0 ? printed : "";
    }

    private void time(String name, Path diagram, int switches, int target) throws IOException, InterruptedException {
        String[] seconds =
                inFreshJvm(Timed.class, diagram.toString(), "" + switches).split(" ", -1);
        if (seconds.length < 2) {
            report(false, "%s: the JVM failed", name);
        } else {
            double wall = Double.parseDouble(seconds[0]);
            report(
                    wall < target,
                    "%s: %.2f s (target %d); %.2f s of CPU with the JVM's start",
                    name,
                    wall,
                    target,
                    Double.parseDouble(seconds[1]));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void report(boolean met, String format, Object... figures) {
        System.out.println((met ? "ok   " : "MISS ") + String.format(Locale.ROOT, format, figures));
        missed |= !met;
    }
}
