package org.coverwright.benchmarks.bugs;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs each tool's models with the seeds from 0, and prints with how many of them it finds each bug. */
public final class BugFindingBenchmark {

    private static final int SEEDS = 5;
    private static final int BUGS_BY_DEFAULT = 8;
    private static final int BUGS_WITH_SOAK = 12;

    private record ToolScore(Map<KnownBug, Integer> seedsByBug, double bugs, double executions) {}

    private BugFindingBenchmark() {}

    /** @param arguments optionally, the number of seeds */
    public static void main(String[] arguments) {
        int seeds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : SEEDS;
        List<ToolScore> scores = List.of(
                score(CoverwrightModels.Default.class, seeds),
                score(CoverwrightModels.Soaked.class, seeds),
                score(JqwikModels.class, seeds));
        System.out.println("| Seeds that find it, of " + seeds + " | Coverwright | With `soak = 900` | jqwik |");
        System.out.println("|---|---|---|---|");
        for (KnownBug bug : KnownBug.values()) {
            printRow(
                    bug.description,
                    scores,
                    score -> score.seedsByBug().getOrDefault(bug, 0).toString());
        }
        printRow("Mean bugs a seed", scores, score -> String.format(Locale.ROOT, "%.1f", score.bugs()));
        printRow("Executions a seed", scores, score -> String.format(Locale.ROOT, "%,.0f", score.executions()));
        boolean met = scores.get(0).bugs() >= BUGS_BY_DEFAULT && scores.get(1).bugs() >= BUGS_WITH_SOAK;
        System.out.println((met ? "ok  " : "MISS") + " targets: " + BUGS_BY_DEFAULT + " and " + BUGS_WITH_SOAK);
        System.exit(met ? 0 : 1);
    }

    private static void printRow(String heading, List<ToolScore> scores, Function<ToolScore, String> cell) {
        System.out.println(scores.stream().map(cell).collect(Collectors.joining(" | ", "| " + heading + " | ", " |")));
    }

    private static ToolScore score(Class<?> models, int seeds) {
        var seedsByBug = new EnumMap<KnownBug, Integer>(KnownBug.class);
        int bugs = 0;
        LibraryChecks.executions = 0;
        for (int seed = 0; seed < seeds; seed++) {
            LibraryChecks.FOUND.clear();
            run(models, seed);
            LibraryChecks.FOUND.forEach(bug -> seedsByBug.merge(bug, 1, Integer::sum));
            bugs += LibraryChecks.FOUND.size();
        }
        return new ToolScore(seedsByBug, (double) bugs / seeds, (double) LibraryChecks.executions / seeds);
    }

    private static void run(Class<?> models, int seed) {
        JqwikModels.seed = seed;
        var listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(models))
                                .configurationParameter("coverwright.seed", Integer.toString(seed))
                                .configurationParameter("coverwright.report.dir", "target/bug-finding")
                                .configurationParameter("jqwik.database", "")
                                .configurationParameter("jqwik.reporting.onlyfailures", "true")
                                .build(),
                        listener);
        if (!listener.getSummary().getFailures().isEmpty()) {
            throw new IllegalStateException(
                    "A check threw what no known bug explains",
                    listener.getSummary().getFailures().get(0).getException());
        } else if (listener.getSummary().getTestsSucceededCount() == 0) {
            throw new IllegalStateException("No test of " + models.getSimpleName() + " ran");
        }
    }
}
