package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.structure.shop.Dial;
import org.coverwright.internal.junit.structure.shop.Gate;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;

class AttributionTest {
    private static final String[] PARALLEL = {
        "junit.jupiter.execution.parallel.enabled", "true",
        "junit.jupiter.execution.parallel.mode.default", "concurrent",
        "junit.jupiter.execution.parallel.config.strategy", "fixed",
        "junit.jupiter.execution.parallel.config.fixed.parallelism", "6"
    };

    @StructuralCoverage(Dial.class)
    static class Many {
        static IntStream numbers() {
            return IntStream.range(0, 1000).map(i -> i % 3);
        }

        @ParameterizedTest(name = "{index}:{0}")
        @MethodSource("numbers")
        void names(int number) {
            Thread.yield();
            Dial.name(number);
        }
    }

    static class Bystander {
        @RepeatedTest(1000)
        void names() {
            Dial.name(7);
        }
    }

    @Test
    void parallelCasesGetTheirOwnLinesAndNoOthers() {
        Run run = Run.of(
                Stream.of(Bystander.class, Many.class)
                        .map(DiscoverySelectors::selectClass)
                        .toList(),
                PARALLEL);
        Measured dial = Measured.of(run, Dial.class);

        assertThat(dial.cases("lines")).hasSize(1000).allSatisfy((name, lines) -> {
            int number = name.charAt(name.length() - 2) - '0';
            assertThat(lines).isEqualTo("[8," + (9 + number) + "]");
        });
        assertThat(dial.cases("adds").values().stream().skip(3)).containsOnly("0");
        assertThat(dial.ratio("decisions")).isEqualTo("3/4");
    }

    @StructuralCoverage({Dial.class, Gate.class})
    static class Awkward {
        @BeforeAll
        static void setUp() {
            Dial.name(0);
        }

        @Test
        void throwing() {
            new Gate(1).admit(2);
        }

        @Test
        @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
        void moved() {
            Dial.name(1);
        }

        @Test
        void pooled() {
            ExecutorService pool = Executors.newSingleThreadExecutor();
            CompletableFuture.runAsync(() -> Dial.name(2), pool).join();
            pool.shutdown();
        }
    }

    @Test
    void aCaseKeepsWhatItRanBeforeThrowingAndOtherThreadsAreUnattributed() {
        Run run = Run.of(Awkward.class);

        assertThat(Measured.of(run, Gate.class).cases("lines"))
                .containsEntry("AttributionTest$Awkward.throwing", "[8,16,17]");
        assertThat(Measured.of(run, Dial.class).cases("lines"))
                .containsEntry("AttributionTest$Awkward.moved", "[8,10]")
                .containsEntry("AttributionTest$Awkward.pooled", "[]");
        assertThat(Measured.of(run, Dial.class).unattributedLines()).isEqualTo("[8,9,11]");
        assertThat(run.console()).contains("Dial: covered 4 of 6 statements");
    }

    @Order(1)
    static class First {
        @Test
        void initialises() {
            Rates.of(1);
        }
    }

    @Order(2)
    @StructuralCoverage(value = Rates.class, statements = 100, decisions = 100)
    static class Second extends First {}

    @Test
    void anInitialiserCountsThoughATestThatIsNotMeasuredSetItOff() {
        Run run = Run.of(
                Stream.of(First.class, Second.class)
                        .map(DiscoverySelectors::selectClass)
                        .toList(),
                "junit.jupiter.testclass.order.default",
                ClassOrderer.OrderAnnotation.class.getName());

        assertThat(run.failures()).isEmpty();
        assertThat(Measured.of(run, Rates.class).ratio("statements")).isEqualTo("5/5");
    }

    @StructuralCoverage(value = Band.class, statements = 100, decisions = 100)
    static class OfAnEnum {
        @AllCombinations
        void rates(Band band) {
            band.rate();
        }
    }

    static class Unmeasured {
        @AllCombinations
        void rates(Band band) {}
    }

    @Test
    void anEnumIsMeasuredThoughAnotherClassMadeCasesOfItFirst() throws Exception {
        MethodPlan.of(
                Unmeasured.class,
                Unmeasured.class.getDeclaredMethod("rates", Band.class),
                new RunSettings(key -> Optional.empty()),
                UserCodeAccess.full(List.of()));
        Run run = Run.of(OfAnEnum.class);

        assertThat(run.failures()).isEmpty();
        assertThat(Measured.of(run, Band.class).ratio("decisions")).isEqualTo("2/2");
    }

    @StructuralCoverage(Gate.class)
    static class Hot {
        @Test
        void allocatesNothing() {
            var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
            Gate.opens(true, true, true);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 5_000_000; i++) {
                Gate.opens((i & 1) == 0, (i & 2) == 0, (i & 4) == 0);
            }
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        }
    }

    @Test
    void memoryDoesNotGrowWithEvaluations() {
        Run run = Run.of(Hot.class);

        assertThat(run.failures()).isEmpty();
        assertThat(Measured.of(run, Gate.class).ratio("condition-combinations")).isEqualTo("5/7");
    }
}
