package org.coverwright.internal.junit.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.TestCase;
import org.coverwright.Values;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Coverage is what ran. */
class CoverageOfRunsTest {

    static class Outcomes {
        @Pairwise
        void grid(@Values({"a", "b"}) String row, @Values({"1", "2", "3"}) int column) {
            Assumptions.assumeFalse(row.equals("a") && column == 1);
            assertThat(row + column).isNotEqualTo("b2");
        }
    }

    private static String idOf(Class<?> fixture, String method, String name) {
        return Designs.of(fixture, method).cases().stream()
                .filter(each -> each.describe().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    @Test
    void failedAbortedAndFilteredCasesAddUp() {
        String allButOne = Stream.of(
                        "row=a, column=1", "row=a, column=2", "row=a, column=3", "row=b, column=1", "row=b, column=2")
                .map(name -> idOf(Outcomes.class, "grid", name))
                .collect(Collectors.joining(","));
        Run run = Run.of(Outcomes.class, "coverwright.case", allButOne);

        assertThat(run.outcomes()).hasSize(5);
        assertThat(run.coverage("grid", "pairs"))
                .isEqualTo("total=6 passed=3 failed=1 notRun=2 undecided=0 infeasible=0");
        assertThat(run.console())
                .contains(
                        "partial run, 1 of 5 cases failed, 1 did not run, 1 left out; 3 of 6 pairs passed",
                        "case: row=b, column=2");
        assertThat(run.file("coverage.json")).contains("row=b, column=3");
        assertThat(Run.of(Outcomes.class).console()).contains("not run: row=a, column=1");
    }

    @Test
    void anUnknownIdIsAnErrorWhereOneMethodIsSelected() {
        Run run = Run.ofMethod(Outcomes.class, "grid", "coverwright.case", "0123456789ab");

        assertThat(run.failures()).singleElement().asString().contains("no case with the id 0123456789ab");
    }

    static class Two {
        @Pairwise
        void first(@Values({"a", "b"}) String letter) {}

        @Pairwise
        void second(boolean flag) {}

        @Pairwise
        @Disabled
        void disabled(boolean x, boolean y) {}
    }

    @Test
    void methodsWithoutTheCaseAreSkippedAndReportedAsNotRun() {
        Run run = Run.of(Two.class, "coverwright.case", idOf(Two.class, "first", "letter=b"));

        assertThat(run.passed()).containsExactly("letter=b");
        assertThat(run.failures()).isEmpty();
        assertThat(run.console()).contains("second: 2 cases skipped");
        assertThat(run.coverage("disabled", "pairs")).startsWith("total=4 passed=0 failed=0 notRun=4");
    }

    @Test
    void anIdThatMatchesNothingAnywhereIsSaid() {
        assertThat(Run.of(Two.class, "coverwright.case", "0123456789ab").console())
                .contains("has a case with the id 0123456789ab");
    }

    static class FailsAround {
        @AfterEach
        void after(TestCase testCase) {
            assertThat(testCase.values()).isNotEqualTo(Map.of("x", true, "y", true));
        }

        @Pairwise
        void body(boolean x, boolean y) {}
    }

    @Test
    void aFailureAfterTheBodyFailsItsItems() {
        Run run = Run.of(FailsAround.class);

        assertThat(run.coverage("body", "pairs")).startsWith("total=4 passed=3 failed=1");
        assertThat(run.failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageStartingWith("x=true, y=true\n"));
    }

    static class NeverStarts {
        @BeforeAll
        static void fails() {
            throw new IllegalStateException();
        }

        @Pairwise
        void body(boolean x, boolean y) {}
    }

    static class SkipBodies implements InvocationInterceptor {
        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
            invocation.skip();
        }
    }

    @ExtendWith(SkipBodies.class)
    static class Intercepted {
        @Pairwise
        void body(boolean x, boolean y) {}
    }

    @Test
    void aBodyThatNeverRanCoversNothing() {
        for (Class<?> fixture : List.of(NeverStarts.class, Intercepted.class)) {
            assertThat(Run.of(fixture).coverage("body", "pairs")).startsWith("total=4 passed=0 failed=0 notRun=4");
        }
    }

    static class Fed {
        static final List<String> SEEN = new CopyOnWriteArrayList<>();

        @ParameterizedTest
        @CsvSource("z, 9")
        @Pairwise
        void mixed(@Values({"a", "b"}) String row, @Values({"1", "2"}) int column, TestInfo info) {
            SEEN.add(row + column);
            assertThat(row + column).isNotIn("z9", "b2");
        }

        @ParameterizedTest
        @Pairwise
        @InvalidThrows(ArithmeticException.class)
        void invalid(@Values(value = "1", invalid = "0") int divisor, TestCase testCase) {
            assertThat(1 / divisor == 1).isEqualTo(testCase.isValid());
        }

        @ParameterizedTest
        @Pairwise
        void misplaced(TestInfo info, boolean flag) {}
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aParameterizedTestIsFedAndOnlyOurRowsAreCounted(boolean parallel) {
        Fed.SEEN.clear();
        Run run = Run.ofMethod(
                Fed.class,
                "mixed",
                "junit.jupiter.execution.parallel.enabled",
                "" + parallel,
                "junit.jupiter.execution.parallel.mode.default",
                "concurrent");

        assertThat(Fed.SEEN).containsExactlyInAnyOrder("z9", "a1", "a2", "b1", "b2");
        assertThat(run.coverage("mixed", "pairs")).startsWith("total=4 passed=3 failed=1 notRun=0");
        assertThat(run.failures())
                .hasSize(2)
                .filteredOn(failure -> failure.getMessage().contains("Rerun"))
                .hasSize(1);
    }

    @Test
    void invalidThrowsHoldsUnderAParameterizedTest() {
        assertThat(Run.ofMethod(Fed.class, "invalid").passed()).hasSize(2);
    }

    @Test
    void generatedParametersMustLeadInAParameterizedTest() {
        assertThat(Run.ofMethod(Fed.class, "misplaced").failures())
                .singleElement()
                .asString()
                .contains("parameter 'flag'", "put the generated parameters and TestCase first");
    }

    @Test
    void aReportIsWrittenWithoutTheLaunchersListeners(@TempDir Path folder) throws Exception {
        var thread = new Thread(
                null,
                () -> LauncherFactory.create(LauncherConfig.builder()
                                .enableLauncherSessionListenerAutoRegistration(false)
                                .enableTestExecutionListenerAutoRegistration(false)
                                .build())
                        .execute(LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(Outcomes.class))
                                .configurationParameter("coverwright.report.dir", folder.toString())
                                .build()),
                "outside any session",
                0,
                false);
        thread.start();
        thread.join();

        assertThat(new Run(List.of(), "", folder).coverage("grid", "pairs"))
                .startsWith("total=6 passed=4 failed=1 notRun=1");
    }

    @Test
    void aLaterRunLeavesNothingOfAnEarlierOne(@TempDir Path folder) {
        Run earlier = Run.of(Outcomes.class, "coverwright.report.dir", folder.toString());
        assertThat(earlier.file("index.html")).contains("$Outcomes");
        Run run = Run.of(FailsAround.class, "coverwright.report.dir", folder.toString());

        assertThat(run.json().getAsJsonArray("tests")).hasSize(1);
        assertThat(run.file("index.html")).doesNotContain("$Outcomes");
    }

    @Test
    void aFolderThatCannotBeWrittenChangesNoResult(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        Run run = Run.ofMethod(Two.class, "first", "coverwright.report.dir", file.toString());

        assertThat(run.passed()).hasSize(2);
        assertThat(run.console()).contains("first: 2 cases", "No report was written to " + file);
    }
}
