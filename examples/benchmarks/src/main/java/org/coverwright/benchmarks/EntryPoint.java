package org.coverwright.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.Constraint;
import org.coverwright.Coverwright;
import org.coverwright.EachChoice;
import org.coverwright.InputCoverage;
import org.coverwright.Pairwise;
import org.coverwright.TestCase;
import org.coverwright.TestDesign;
import org.coverwright.internal.command.JarEntryPoint;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The ways in which users reach a technique. Each makes a job out of the class of a {@link ScaledModel}. */
enum EntryPoint {
    /** A run under JUnit, from discovery to the written report. */
    ANNOTATION,
    /** {@code Coverwright.design}, and all that a {@link TestDesign} can be asked. */
    DESIGN,
    /** The same through {@code Coverwright.inputs}, with the model's values and constraints. */
    INPUTS,
    /** {@code Coverwright.report} on the folder of a run. */
    REPORT,
    /** The command {@code cases}, on the model as a PICT text. */
    CASES,
    /** The command {@code merge}, on the folder of a run. */
    MERGE;

    /** What a test throws that is meant to fail. */
    static final String SEEDED_FAULT = "seeded fault";

    private static final PrintStream SILENT =
            new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);

    @FunctionalInterface
    interface TimedJob {
        void run() throws IOException, ReflectiveOperationException;
    }

    boolean takes(Class<?> scaled) {
        Method test = testsOf(scaled).get(0);
        return switch (this) {
            case ANNOTATION, REPORT, MERGE -> true;
            case DESIGN -> !test.isAnnotationPresent(InputCoverage.class);
            case INPUTS, CASES ->
                testsOf(scaled).size() == 1
                        && (test.isAnnotationPresent(Pairwise.class) || test.isAnnotationPresent(EachChoice.class))
                        && Stream.of(test.getAnnotations())
                                .allMatch(
                                        each -> each.toString().matches("(?s).*\\.(Pairwise|EachChoice|Constraint).*"));
        };
    }

    /** @param folder where the jobs of this class keep their files */
    TimedJob job(Class<?> scaled, Path folder) throws IOException {
        Path report = folder.resolve("report");
        if ((this == REPORT || this == MERGE) && !Files.exists(report)) {
            launch(scaled, report);
        }
        return switch (this) {
            case ANNOTATION -> () -> launch(scaled, report);
            case DESIGN -> () -> testsOf(scaled).forEach(test -> askAll(Coverwright.design(scaled, test.getName())));
            case INPUTS -> new ListedModel(scaled)::design;
            case REPORT -> () -> Coverwright.report(report).coverage(scaled, "test");
            case CASES -> new ListedModel(scaled).command(folder.resolve("model.pict"));
            case MERGE ->
                () -> command("merge", "--out", folder.resolve("merged").toString(), report.toString());
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static List<Method> testsOf(Class<?> scaled) {
        return Stream.of(scaled.getDeclaredMethods())
                .filter(method -> method.getName().startsWith("test"))
                .toList();
    }

    private static void askAll(TestDesign design) {
        for (TestCase each : design.cases()) {
            each.values();
            each.violation();
        }
        design.coverage();
        design.redundantCases();
    }

    private static void command(String... words) throws ReflectiveOperationException {
        // The jar's main method would end this JVM.
        Method run = JarEntryPoint.class.getDeclaredMethod("run", List.class, PrintStream.class, PrintStream.class);
        run.setAccessible(true);
        // The status 1 says that merged results fall short, as those of a test with a seeded fault do.
        if ((int) run.invoke(null, List.of(words), SILENT, System.err) > 1) {
            throw new IllegalStateException(List.of(words) + " failed");
        }
    }

    private static void launch(Class<?> scaled, Path report) {
        var listener = new SummaryGeneratingListener();
        PrintStream console = System.out;
        System.setOut(SILENT);
        try (LauncherSession session = LauncherFactory.openSession()) {
            session.getLauncher()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClass(scaled))
                                    .configurationParameter("coverwright.report.dir", report.toString())
                                    .build(),
                            listener);
        } finally {
            System.setOut(console);
        }
        for (var failure : listener.getSummary().getFailures()) {
            if (!String.valueOf(failure.getException().getMessage()).contains(SEEDED_FAULT)) {
                throw new IllegalStateException(failure.getException());
            }
        }
    }

    /** The values that the cases of a combining test have, its constraints and its strength. */
    private record ListedModel(Map<String, Set<@Nullable Object>> values, List<String> rules, int strength) {
        ListedModel(Class<?> scaled) {
            this(
                    new LinkedHashMap<>(),
                    Stream.of(testsOf(scaled).get(0).getAnnotationsByType(Constraint.class))
                            .map(Constraint::value)
                            .toList(),
                    testsOf(scaled).get(0).isAnnotationPresent(Pairwise.class) ? 2 : 1);
            for (TestCase each : Coverwright.design(scaled, "test").cases()) {
                each.values()
                        .forEach((name, value) -> values.computeIfAbsent(name, key -> new LinkedHashSet<>())
                                .add(value));
            }
        }

        void design() {
            Coverwright.Inputs inputs = Coverwright.inputs();
            for (var parameter : values.entrySet()) {
                inputs = inputs.parameter(parameter.getKey(), new ArrayList<>(parameter.getValue()));
            }
            for (String rule : rules) {
                inputs = inputs.constraint(rule);
            }
            askAll(inputs.pairwise(strength));
        }

        TimedJob command(Path file) throws IOException {
            var lines = new ArrayList<String>();
            values.forEach((name, listed) -> lines.add(name + ": "
                    + listed.stream()
                            .map(value -> String.valueOf(value).replaceAll("\\W", ""))
                            .collect(Collectors.joining(", "))));
            rules.forEach(rule -> lines.add(
                    rule.replaceAll("(\\w+) == (\\w+) implies (\\w+) != (\\w+)", "IF [$1] = $2 THEN [$3] <> $4;")));
            Files.write(file, lines);
            return () -> EntryPoint.command("cases", file.toString(), "/o:" + strength);
        }
    }
}
