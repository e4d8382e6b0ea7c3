package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.assertj.CoverwrightAssertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class ProgrammaticApiTest {

    enum Os {
        LINUX,
        MAC,
        WINDOWS
    }

    static class Fixture {

        @Pairwise
        @Constraint("os == MAC implies arm")
        void builds(Os os, boolean arm, @Values({"17", "21"}) int jdk) {
            assertThat(os == Os.WINDOWS && arm).isFalse();
        }

        @Boundaries
        void ages(@Range("18..65") int age) {}

        @RandomCases(count = 3)
        void drawn(@Range("1..1000") int size) {}

        void plain() {}
    }

    private static final TestDesign BUILDS = Coverwright.design(Fixture.class, "builds");

    @Test
    void aMethodIsDesignedAsItWouldRun() {
        Run run = Run.ofMethod(Fixture.class, "builds");

        assertThat(BUILDS.cases())
                .map(TestCase::toString)
                .containsExactlyElementsOf(
                        run.outcomes().stream().map(Run.Outcome::name).toList());
        assertThat(BUILDS.cases())
                .allSatisfy(each -> assertThat(run.file("coverage.json")).contains(each.id()));
        assertThat(BUILDS)
                .hasCaseCount(6)
                .isMinimal()
                .coversEveryItem()
                .hasNoRedundantCases()
                .hasNoWarnings()
                .hasCaseWith(Map.of("os", Os.MAC, "jdk", 17))
                .hasNoCaseWith(Map.of("os", Os.MAC, "arm", false))
                .coverage("pairs")
                .hasTotal(6 + 6 + 4 - 1)
                .hasInfeasible(1)
                .isComplete();
    }

    @Test
    void casesKnowTheirValidityAndPartition() {
        assertThat(Coverwright.design(Fixture.class, "ages").cases())
                .filteredOn(each -> !each.isValid())
                .map(each -> each.values() + " " + each.partition("age").orElseThrow())
                .containsExactly("{age=17} <= 17", "{age=66} >= 66");
    }

    @Test
    void settingsShapeTheDesign() {
        assertThat(Coverwright.design(Fixture.class, "builds", Map.of("coverwright.strength", "3")))
                .hasCaseCount(12 - 2);
    }

    @Test
    void listedValuesAreCombinedWithoutAnyMethod() {
        TestDesign design = Coverwright.inputs()
                .parameter("os", List.of("linux", "mac", "windows"))
                .parameter("jdk", List.of(17, 21, 25))
                .parameter("flags", Arrays.asList(null, List.of("-g")))
                .constraint("os == mac implies jdk >= 21")
                .pairwise();

        assertThat(design.cases().stream()
                        .map(each ->
                                each.values().get("os") + " " + each.values().get("jdk"))
                        .distinct())
                .hasSize(8)
                .doesNotContain("mac 17");
        assertThat(design).hasCaseCount(8).coverage("pairs").hasTotal(8 + 6 + 6);
    }

    @Test
    void aReportGivesWhatPassed() throws IOException {
        Coverwright.Report report =
                Coverwright.report(Run.ofMethod(Fixture.class, "builds").reportDir());

        assertThatThrownBy(() -> assertThat(report.coverage(Fixture.class, "builds", "pairs"))
                        .isComplete())
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "at least 100% of the pairs", "of 15 are. Missing:", "\n  os=WINDOWS, arm=true");
        assertThat(report.coverage(Fixture.class, "builds", "pairs")).isAtLeast(50);
        assertThatThrownBy(() -> report.coverage(Fixture.class, "ages"))
                .hasMessage("The report has 0 methods named Fixture.ages.");
    }

    @Test
    void eachAssertionCanFail() {
        TestDesign drawn = Coverwright.design(Fixture.class, "drawn");
        Map<String, Runnable> checks = Map.of(
                "5 cases, but there are 6:\n  os=", () -> assertThat(BUILDS).hasCaseCount(5),
                "at most 5 cases", () -> assertThat(BUILDS).hasAtMostCases(5),
                "a case with {arm=false, os=MAC}",
                        () -> assertThat(BUILDS).hasCaseWith(Map.of("os", Os.MAC, "arm", false)),
                "no case with {os=MAC}", () -> assertThat(BUILDS).hasNoCaseWith(Map.of("os", Os.MAC)),
                "0 infeasible pairs, but there are 1",
                        () -> assertThat(BUILDS).coverage("pairs").hasInfeasible(0),
                "16 feasible pairs", () -> assertThat(BUILDS).coverage("pairs").hasTotal(16),
                "a proof", () -> assertThat(drawn).isMinimal(),
                "of the boundaries", () -> assertThat(drawn).coversEveryItem(),
                "these add none", () -> assertThat(drawn).hasNoRedundantCases());

        checks.forEach((message, check) -> assertThatThrownBy(check::run)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(message));
    }

    @Test
    void noCaseIsMissedForHowAValueIsWritten() {
        TestDesign design = Coverwright.inputs()
                .parameter("os", List.of("linux", "mac"))
                .parameter("price", List.of(new BigDecimal("10.00")))
                .pairwise();

        assertThat(design).hasCaseWith(Map.of("price", BigDecimal.TEN)).hasNoCaseWith(Map.of("os", "windows"));
        assertThatThrownBy(() -> assertThat(design).hasNoCaseWith(Map.of("os", "mak", "price", BigDecimal.TEN)))
                .hasMessageContaining("No case has 'mak' for 'os'");
    }

    @Test
    void aSettingThatWouldBeIgnoredIsRefused() {
        assertThatThrownBy(() -> Coverwright.design(Fixture.class, "builds", Map.of("strength", "3")))
                .hasMessageContaining("'strength' is no setting that shapes a design");
    }

    @Test
    void slipsAreRefused() {
        Map<String, Runnable> slips = Map.of(
                "Use one of: os, arm, jdk", () -> assertThat(BUILDS).hasNoCaseWith(Map.of("system", Os.MAC)),
                "has the type String", () -> assertThat(BUILDS).hasNoCaseWith(Map.of("os", "MAC")),
                "Use one of: values, pairs", () -> BUILDS.coverage("pair"),
                "Use one of: ages, builds, drawn", () -> Coverwright.design(Fixture.class, "plain"),
                "it has 0 parameters", () -> Coverwright.inputs().pairwise(),
                "no valid value", () -> Coverwright.inputs().parameter("a", List.of()),
                "text would differ from run to run", () -> Coverwright.inputs().parameter("a", List.of(new Object())),
                "given twice",
                        () -> Coverwright.inputs().parameter("a", List.of(1)).parameter("a", List.of(2)));

        slips.forEach((message, slip) -> assertThatThrownBy(slip::run)
                .isInstanceOf(RuntimeException.class)
                .hasMessageContaining(message));
    }
}
