package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.engine.Launch.ids;
import static org.coverwright.internal.engine.Launch.names;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectIteration;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.Pairwise;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.ValuesFrom;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;

/** With the engine and without it, every test has the same id, descriptor type, place in the order and names. */
class SameIdentityTest {

    @Tag("outer")
    static class Everything {
        static List<String> docks() {
            return List.of("north", "south");
        }

        @Test
        @DisplayName("A plain test")
        void plain() {}

        @Pairwise
        @Tag("generated")
        void listed(boolean gift, @Values({"a", "b"}) String letter) {}

        @Pairwise
        void late(@ValuesFrom("docks") String dock) {}

        @RepeatedTest(2)
        void repeated() {}

        @ParameterizedTest
        @Pairwise
        void fed(boolean flag) {}

        @TestFactory
        List<DynamicTest> factory() {
            return List.of(DynamicTest.dynamicTest("made", () -> {}));
        }

        @Test
        @Disabled
        void disabled() {}

        @Pairwise
        private void unrunnable(boolean flag) {}

        @Nested
        class Inner {
            @Test
            void plainInside() {}

            @Pairwise
            void listedInside(boolean flag) {}
        }
    }

    @ParameterizedClass
    @ValueSource(ints = {1, 2})
    static class Template {
        Template(int number) {}

        @Pairwise
        void inTemplate(boolean flag) {}
    }

    @Suite
    @SelectClasses(Mixed.class)
    static class InSuite {}

    static class Grid {
        @AllCombinations
        void cells(@Values({"a", "b", "c"}) String row, @Values({"1", "2", "3"}) int column) {}
    }

    static class Shrinks {
        @RandomCases(count = 5)
        void fails(@Range("0..1000") int amount) {
            assertThat(amount).isLessThan(10);
        }
    }

    static class Diagnosed {
        @Pairwise
        void fails(boolean a, boolean b, boolean c, boolean d) {
            assertThat(a && b).isFalse();
        }
    }

    private static List<String> identities(Launch launch) {
        return launch.ended.stream()
                .filter(node ->
                        !node.getUniqueIdObject().getLastSegment().getType().equals("engine"))
                .map(node -> String.join(
                        " | ",
                        node.getUniqueId(),
                        node.getDisplayName(),
                        node.getLegacyReportingName(),
                        node.getType() + " " + node.getTags() + " " + node.getSource(),
                        launch.failed.containsKey(node) ? "failed" : "did not fail"))
                .toList();
    }

    private static Launch sameWithoutTheEngine(Supplier<LauncherDiscoveryRequestBuilder> request) {
        Launch ours = Launch.of(request.get());
        assertThat(identities(ours)).isNotEmpty().isEqualTo(identities(Launch.underJupiter(request.get())));
        return ours;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyNodeEndsWithTheSameIdentityInTheSameOrder(boolean launcherFreesMemory) {
        Launch launch = sameWithoutTheEngine(() -> Launch.request(Everything.class, Template.class, Mixed.class)
                .configurationParameter(
                        "junit.platform.execution.memory.cleanup.enabled", String.valueOf(launcherFreesMemory)));

        assertThat(launch.engines).containsExactly("coverwright");
        assertThat(launch.passed).hasSize(15 + 4 + 4);
    }

    @Test
    void soDoesEveryNodeOfASuite() {
        assertThat(sameWithoutTheEngine(() -> Launch.request(InSuite.class)).passed)
                .hasSize(4);
    }

    @Test
    void aFilterIsShownJupitersOwnDescriptorsOnceEach() {
        Map<Boolean, List<String>> seen = Map.of(true, new ArrayList<>(), false, new ArrayList<>());
        for (boolean engine : List.of(true, false)) {
            PostDiscoveryFilter watcher = node -> {
                if (!node.isRoot() && !node.getUniqueId().toString().contains("listed")) {
                    seen.get(engine)
                            .add(node.getUniqueId() + " " + node.getClass().getName());
                }
                return FilterResult.included(null);
            };
            var request = Launch.request(Everything.class, Template.class).filters(watcher);
            assertThat((engine ? Launch.of(request) : Launch.underJupiter(request)).passed)
                    .hasSize(19);
        }

        assertThat(seen.get(true))
                .anyMatch(line -> line.endsWith(".TestMethodTestDescriptor"))
                .isEqualTo(seen.get(false));
    }

    @Test
    void aCaseKeepsItsNumberInAShard() {
        List<TestIdentifier> whole = Launch.of(Grid.class).passed;
        var sharded = new ArrayList<String>();
        for (String shard : List.of("1/3", "2/3", "3/3")) {
            Launch launch = sameWithoutTheEngine(
                    () -> Launch.request(Grid.class).configurationParameter("coverwright.shard", shard));
            assertThat(launch.passed).hasSize(3).isEqualTo(launch.announced);
            launch.passed.forEach(test -> sharded.add(test.getUniqueId() + test.getDisplayName()));
        }

        assertThat(sharded)
                .containsExactlyInAnyOrderElementsOf(whole.stream()
                        .map(test -> test.getUniqueId() + test.getDisplayName())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"listed, 2", "listed, 3", "late, 1"})
    void aCaseKeepsItsNumberWhenItIsNamed(String method, int index) {
        var selector = selectMethod(
                Everything.class,
                Stream.of(Everything.class.getDeclaredMethods())
                        .filter(each -> each.getName().equals(method))
                        .findFirst()
                        .orElseThrow());
        TestIdentifier wanted = Launch.of(Launch.request(selector)).passed.get(index);
        String id = Launch.caseId(Everything.class, method, wanted.getDisplayName());

        Launch launch =
                sameWithoutTheEngine(() -> Launch.request(selector).configurationParameter("coverwright.case", id));

        assertThat(launch.passed).containsExactly(wanted);
        assertThat(wanted.getUniqueId()).endsWith("#" + (index + 1) + "]");
    }

    @Test
    void casesSelectedByIterationAreListed() {
        var method = selectMethod(Grid.class, "cells", "java.lang.String, int");
        List<TestIdentifier> whole = Launch.of(Grid.class).passed;

        Launch two = sameWithoutTheEngine(() -> Launch.request(selectIteration(method, 2, 7)));
        Launch all = sameWithoutTheEngine(() -> Launch.request(selectIteration(method, 2), selectClass(Grid.class)));

        assertThat(two.announced).containsExactly(whole.get(2), whole.get(7)).isEqualTo(two.passed);
        assertThat(all.announced).isEqualTo(whole).isEqualTo(all.passed);
    }

    @Test
    void randomCasesAreListedAndOnlyShrinkingIsRegisteredLate() {
        Launch launch = sameWithoutTheEngine(() -> Launch.request(Shrinks.class));

        assertThat(launch.announced).hasSize(5);
        assertThat(ids(launch.registered)).first().asString().endsWith("#6]");
        assertThat(names(launch.registered)).last().asString().contains("amount=10");
    }

    @Test
    void diagnosedCasesAreListedAndOnlyTheExtraRunsAreRegisteredLate() {
        Launch launch = sameWithoutTheEngine(
                () -> Launch.request(Diagnosed.class).configurationParameter("coverwright.diagnose", "true"));

        assertThat(launch.announced).isNotEmpty().isEqualTo(Launch.of(Diagnosed.class).announced);
        assertThat(ids(launch.registered)).isNotEmpty().doesNotContainAnyElementsOf(ids(launch.announced));
    }

    public static class WarmUp implements TestTemplateInvocationContextProvider {
        @Override
        public boolean supportsTestTemplate(ExtensionContext context) {
            return true;
        }

        @Override
        public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
            return Stream.of(new TestTemplateInvocationContext() {});
        }
    }

    @ExtendWith(WarmUp.class)
    static class TwoProviders {
        @Pairwise
        void shifted(boolean flag) {}
    }

    @Test
    void casesWhoseNumbersAnotherExtensionShiftsAreNotListed() {
        Launch launch = sameWithoutTheEngine(() -> Launch.request(TwoProviders.class));

        assertThat(launch.announced).isEmpty();
        assertThat(names(launch.passed)).containsExactlyInAnyOrder("flag=false", "flag=true");
    }
}
