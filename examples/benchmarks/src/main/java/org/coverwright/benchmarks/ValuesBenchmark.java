package org.coverwright.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.coverwright.Boundaries;
import org.coverwright.Length;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** The time to design many boundary parameters, and the speed and memory of a soak. Times are the thread's CPU time. */
public final class ValuesBenchmark {

    private static final int INPUTS = 10_000_000;
    private static final int WARM_UP = 10;

    private ValuesBenchmark() {}

    record Ten(
            @Range("1..200") int a,
            @Range("-50..50") long b,
            @Range(">= 1") int c,
            @Range("0.01..5000.00") BigDecimal d,
            @Range("0..1") double e,
            @Range("2020-01-01..2024-12-31") LocalDate f,
            @Range("09:00..17:00") LocalTime g,
            @Length("1..30") String h,
            @Length("0..5") List<Integer> i,
            @Range("PT1S..PT1H") Duration j) {}

    /** Only designed, never run. */
    interface Wide {
        @Boundaries
        default void hundred(Ten p, Ten q, Ten r, Ten s, Ten t, Ten u, Ten v, Ten w, Ten x, Ten y) {}
    }

    /** The body only counts, and looks at the heap twice. */
    static class Soaking {
        static final long[] HEAP = new long[2];
        static int calls;

        @RandomCases(count = 1, soak = INPUTS)
        void empty(
                @Range("1..200") int count, @Range("0..1") double share, @Length("0..12") String name, DayOfWeek day) {
            if (++calls == INPUTS / 10 || calls == INPUTS) {
                ManagementFactory.getMemoryMXBean().gc();
                HEAP[calls / INPUTS] =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            }
        }
    }

    public static void main(String[] arguments) {
        System.exit(List.of(design(), soak()).contains(false) ? 1 : 0);
    }

    private static double cpuSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    private static boolean design() {
        Method method = Wide.class.getMethods()[0];
        double[] seconds = new double[2 * WARM_UP + 1];
        int cases = 0;
        for (int round = 0; round < seconds.length; round++) {
            var settings = new RunSettings(key -> Optional.empty());
            double start = cpuSeconds();
            cases = MethodPlan.of(Wide.class, method, settings, UserCodeAccess.full(List.of()))
                    .namedCases()
                    .size();
            seconds[round] = cpuSeconds() - start;
        }
        double median = Arrays.stream(seconds).skip(WARM_UP).sorted().toArray()[WARM_UP / 2];
        System.out.printf(
                Locale.ROOT,
                "%s 100 boundary parameters, %d cases: %.3f s warm (target 0.2), %.2f s cold%n",
                median < 0.2 ? "ok  " : "MISS",
                cases,
                median,
                seconds[0]);
        return median < 0.2;
    }

    private static boolean soak() {
        var summary = new SummaryGeneratingListener();
        double start = cpuSeconds();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(Soaking.class))
                                .build(),
                        summary);
        double rate = Soaking.calls / (cpuSeconds() - start);
        boolean met = summary.getSummary().getTestsSucceededCount() == 1
                && Soaking.calls == INPUTS + 1
                && rate >= 500_000
                && Soaking.HEAP[1] - Soaking.HEAP[0] < 1 << 20;
        System.out.printf(
                Locale.ROOT,
                "%s soak of %,d inputs: %,.0f a second (target 500,000); heap %.1f MB after a tenth, %.1f MB at the end%n",
                met ? "ok  " : "MISS",
                INPUTS,
                rate,
                Soaking.HEAP[0] / 1e6,
                Soaking.HEAP[1] / 1e6);
        return met;
    }
}
