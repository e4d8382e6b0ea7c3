package org.coverwright.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.coverwright.InputCoverage;
import org.coverwright.Pairwise;
import org.coverwright.StructuralCoverage;
import org.coverwright.classes.ClassLaunch.Jars;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** A minimum fails the run, and the merge, wherever the assumption stands that keeps the cases from running. */
@ParameterizedClass
@EnumSource
record MinimumOfUnstartedTest(Jars jars) {
    private static final String MINIMUM = "coverwright.minimumCoverage=100";

    interface Generated {
        @Pairwise
        default void pairs(boolean x, boolean y) {}
    }

    interface ByHand {
        @ParameterizedTest
        @InputCoverage
        @CsvSource({"true, true", "true, false", "false, true", "false, false"})
        default void pairs(boolean x, boolean y) {}
    }

    abstract static class StopsInBeforeAll {
        @BeforeAll
        static void connect() {
            assumeTrue(false);
        }
    }

    abstract static class StopsInConstructor {
        StopsInConstructor() {
            assumeTrue(false);
        }
    }

    abstract static class StopsInBeforeEach {
        @BeforeEach
        void connect() {
            assumeTrue(false);
        }
    }

    static class NeedsDocker implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) {
            assumeTrue(false);
        }
    }

    static class InBeforeAll extends StopsInBeforeAll implements Generated {}

    static class InConstructor extends StopsInConstructor implements Generated {}

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class InSharedConstructor extends StopsInConstructor implements Generated {}

    @ExtendWith(NeedsDocker.class)
    static class InCallback implements Generated {}

    static class InEnclosingClass extends StopsInBeforeAll {
        @Nested
        class Inner implements Generated {}
    }

    @ParameterizedClass
    @ValueSource(ints = 1)
    static class InTemplate extends StopsInBeforeAll {
        @Parameter
        int version;

        @Nested
        class Inner implements Generated {}

        @Test
        void plain() {}
    }

    @ParameterizedClass
    @ValueSource(ints = {1, 2})
    record InInvocation(int version) implements Generated {
        @BeforeParameterizedClassInvocation
        static void connect(int version) {
            assumeTrue(version == 1);
        }
    }

    @ParameterizedClass
    @Pairwise
    static class OnAClass extends StopsInBeforeAll {
        OnAClass(boolean x, boolean y) {}

        @Test
        void plain() {}
    }

    static class RowsInBeforeAll extends StopsInBeforeAll implements ByHand {}

    static class RowsInConstructor extends StopsInConstructor implements ByHand {}

    static class RowsInBeforeEach extends StopsInBeforeEach implements ByHand {}

    @ParameterizedTest
    @ValueSource(
            classes = {
                InBeforeAll.class,
                InConstructor.class,
                InSharedConstructor.class,
                InCallback.class,
                InEnclosingClass.class,
                InTemplate.class,
                InInvocation.class,
                OnAClass.class,
                RowsInBeforeAll.class,
                RowsInConstructor.class,
                RowsInBeforeEach.class
            })
    void theRunAndTheMergeFail(Class<?> fixture) {
        ClassLaunch run = jars.run(fixture, MINIMUM);

        assertThat(run.failures())
                .singleElement()
                .asString()
                .contains(fixture.getSimpleName(), "is below coverwright.minimumCoverage=100", "0 of 4 pairs passed");
        assertThat(run.console()).contains("FAILED ").doesNotContain("GAPS ");
        assertThat(ClassLaunch.merge(run).failures()).containsExactly("exit 1");
        assertThat(jars.run(fixture).failures()).isEmpty();
    }

    @Test
    void shardsLeaveItToTheMerge() {
        ClassLaunch first = jars.run(InBeforeAll.class, MINIMUM, "coverwright.shard=1/2");
        ClassLaunch second = jars.run(InBeforeAll.class, MINIMUM, "coverwright.shard=2/2");
        ClassLaunch merged = ClassLaunch.merge(first, second);

        assertThat(List.of(first, second)).allMatch(shard -> shard.failures().isEmpty());
        assertThat(merged.failures()).containsExactly("exit 1");
        assertThat(merged.console()).contains("FAILED ", "0 of 4 pairs passed");
    }

    static class Slow implements Generated {
        @BeforeAll
        static void connect() throws InterruptedException {
            Thread.sleep(200);
            assumeTrue(false);
        }
    }

    @Test
    void aParallelRunWaitsForItsSlowestClass() {
        ClassLaunch run = jars.run(
                List.of(Slow.class, InBeforeAll.class),
                MINIMUM,
                "junit.jupiter.execution.parallel.enabled=true",
                "junit.jupiter.execution.parallel.mode.default=concurrent");

        assertThat(run.failures())
                .singleElement()
                .asString()
                .contains("Slow.pairs is below", "InBeforeAll.pairs is below");
    }

    static class DisabledMethod extends StopsInBeforeAll {
        @Disabled
        @Pairwise
        void pairs(boolean x, boolean y) {}
    }

    @Disabled
    static class DisabledClass implements Generated {}

    @Test
    void whatWasLeftOutOnPurposeIsNotHeldToIt() {
        ClassLaunch disabled = jars.run(List.of(DisabledMethod.class, DisabledClass.class), MINIMUM);
        ClassLaunch unselected =
                jars.select(List.of(DiscoverySelectors.selectMethod(InTemplate.class, "plain")), MINIMUM);

        assertThat(disabled.entries()).hasSize(2);
        assertThat(List.of(disabled, ClassLaunch.merge(disabled), unselected))
                .allMatch(run -> run.failures().isEmpty());
    }

    static final class Fee {
        static int of(boolean member) {
            return member ? 0 : 5;
        }
    }

    interface CoversFee {
        @Test
        default void both() {
            Fee.of(true);
            Fee.of(false);
        }
    }

    interface CoversFeeInMethod {
        @Test
        @StructuralCoverage(value = Fee.class, decisions = 100)
        default void both() {
            Fee.of(true);
            Fee.of(false);
        }
    }

    @StructuralCoverage(value = Fee.class, decisions = 100)
    static class StructureInBeforeAll extends StopsInBeforeAll implements CoversFee {}

    @StructuralCoverage(value = Fee.class, decisions = 100)
    static class StructureInBeforeEach extends StopsInBeforeEach implements CoversFee {}

    @StructuralCoverage(value = Fee.class, decisions = 100)
    static class StructureInConstructor extends StopsInConstructor implements CoversFee {}

    @ExtendWith(NeedsDocker.class)
    @StructuralCoverage(value = Fee.class, decisions = 100)
    static class StructureInCallback implements CoversFee {}

    static class StructureInEnclosingClass extends StopsInBeforeAll {
        @Nested
        @StructuralCoverage(value = Fee.class, decisions = 100)
        class Inner implements CoversFee {}
    }

    @ParameterizedClass
    @ValueSource(ints = 1)
    @StructuralCoverage(value = Fee.class, decisions = 100)
    static class StructureInTemplate extends StopsInBeforeAll implements CoversFee {
        @Parameter
        int version;
    }

    static class MethodStructureInBeforeAll extends StopsInBeforeAll implements CoversFeeInMethod {}

    static class MethodStructureInConstructor extends StopsInConstructor implements CoversFeeInMethod {}

    @ParameterizedTest
    @ValueSource(
            classes = {
                StructureInBeforeAll.class,
                StructureInBeforeEach.class,
                StructureInConstructor.class,
                StructureInCallback.class,
                StructureInTemplate.class,
                StructureInEnclosingClass.class,
                MethodStructureInBeforeAll.class,
                MethodStructureInConstructor.class
            })
    void aStructuralMinimumFailsToo(Class<?> fixture) {
        ClassLaunch shard = jars.run(fixture, "coverwright.shard=1/1");

        assertThat(jars.run(fixture).failures()).singleElement().asString().contains("Fee: 0 of 2");
        assertThat(ClassLaunch.merge(shard).failures()).containsExactly("exit 1");
    }
}
