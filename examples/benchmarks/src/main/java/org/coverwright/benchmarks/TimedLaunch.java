package org.coverwright.benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs classes as Surefire does, discovering each alone and then running all, and prints the CPU seconds of the whole JVM. */
public final class TimedLaunch {
    private TimedLaunch() {}

    /** @param arguments the number of tests that must pass; a class; optionally how many classes have that name and a number */
    public static void main(String[] arguments) {
        List<String> classes = arguments.length == 2
                ? List.of(arguments[1])
                : IntStream.range(0, Integer.parseInt(arguments[2]))
                        .mapToObj(i -> arguments[1] + i)
                        .toList();
        var summary = new SummaryGeneratingListener();
        try (LauncherSession session = LauncherFactory.openSession()) {
            List<String> withTests = classes.stream()
                    .filter(name -> session.getLauncher()
                            .discover(request(List.of(name)))
                            .containsTests())
                    .toList();
            session.getLauncher().execute(request(withTests), summary);
        }
        long passed = summary.getSummary().getTestsSucceededCount();
        if (passed != Long.parseLong(arguments[0])) {
            throw new IllegalStateException(passed + " tests passed, not " + arguments[0]);
        }
        System.out.println(
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3);
    }

    private static LauncherDiscoveryRequest request(List<String> classes) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(classes.stream().map(DiscoverySelectors::selectClass).toList())
                .build();
    }
}
