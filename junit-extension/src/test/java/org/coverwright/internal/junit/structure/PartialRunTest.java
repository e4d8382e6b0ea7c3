package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectIteration;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import java.util.List;
import java.util.stream.Stream;
import org.coverwright.StructuralCoverage;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** No fixture here reaches its minimum, so a run fails exactly if the minimum is applied. */
class PartialRunTest {

    static class Sign {
        static int of(int number) {
            if (number < 0) {
                return -1;
            }
            return 1;
        }
    }

    @StructuralCoverage(value = Sign.class, statements = 100)
    static class OnClass {
        @Test
        void one() {
            Sign.of(1);
        }

        @Test
        @Disabled
        void parked() {}

        @Nested
        class Inner {
            @Test
            @Tag("slow")
            void two() {
                Sign.of(2);
            }
        }
    }

    static class OnMethods {
        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        @StructuralCoverage(value = Sign.class, statements = 100)
        void rows(int number) {
            Sign.of(number);
        }

        @TestFactory
        @StructuralCoverage(value = Sign.class, statements = 100)
        Stream<DynamicTest> made() {
            return Stream.of(1, 2).map(number -> DynamicTest.dynamicTest("of " + number, () -> Sign.of(number)));
        }
    }

    private static DiscoverySelector inMethods(String id) {
        return selectUniqueId("[engine:junit-jupiter]/[class:" + OnMethods.class.getName() + "]/" + id);
    }

    static Stream<DiscoverySelector> parts() {
        return Stream.of(
                selectMethod(OnClass.class, "one"),
                selectClass(OnClass.Inner.class),
                inMethods("[test-template:rows(int)]/[test-template-invocation:#1]"),
                inMethods("[test-factory:made()]/[dynamic-test:#2]"),
                selectIteration(selectMethod(OnMethods.class, "rows", "int"), 0));
    }

    @ParameterizedTest
    @MethodSource("parts")
    void aPartialRunAppliesNoMinimumAndSaysSo(DiscoverySelector selector) {
        Run run = Run.of(List.of(selector));

        assertThat(run.passed()).hasSize(1);
        assertThat(run.failures()).isEmpty();
        assertThat(run.console()).contains("were not checked, since this is a partial run");
    }

    static Stream<List<DiscoverySelector>> wholes() {
        return Stream.of(
                List.of(selectClass(OnClass.class)),
                List.of(
                        selectMethod(OnClass.class, "one"),
                        selectMethod(OnClass.class, "parked"),
                        selectClass(OnClass.Inner.class)),
                List.of(selectMethod(OnMethods.class, "rows", "int")),
                List.of(selectClass(OnClass.class), inMethods("[test-factory:made()]/[dynamic-test:#2]")));
    }

    @ParameterizedTest
    @MethodSource("wholes")
    void aRunOfAllTheTestsUnderAnAnnotationAppliesItsMinimum(List<DiscoverySelector> selectors) {
        assertThat(Run.of(selectors).failures()).singleElement().asString().contains("below the minimum");
    }

    @ParameterizedTest
    @CsvSource({"slow, 0", "other, 1"})
    void aTagFilterMakesARunPartialOnlyIfItLeavesATestOut(String excluded, int failures) {
        var summary = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(OnClass.class))
                                .filters(TagFilter.excludeTags(excluded))
                                .configurationParameter("coverwright.report.dir", "target/runs/without-" + excluded)
                                .build(),
                        summary);

        assertThat(summary.getSummary().getFailures()).hasSize(failures);
    }
}
