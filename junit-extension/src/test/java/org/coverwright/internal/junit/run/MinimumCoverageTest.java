package org.coverwright.internal.junit.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.coverwright.Pairwise;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;

class MinimumCoverageTest {

    static class Fixture {
        @Pairwise
        void threeOfFour(boolean x, boolean y) {
            Assumptions.assumeFalse(x && y);
        }

        @Pairwise
        void whole(boolean x, boolean y) {}
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMethodBelowItFailsAndListsWhatIsMissing(boolean parallel) {
        Run run = Run.of(
                Fixture.class,
                "coverwright.minimumCoverage",
                "75.1",
                "junit.jupiter.execution.parallel.enabled",
                "" + parallel,
                "junit.jupiter.execution.parallel.mode.default",
                "concurrent");

        assertThat(run.failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure)
                        .isInstanceOf(AssertionError.class)
                        .hasMessageContaining("threeOfFour is below")
                        .hasMessageContaining("3 of 4 pairs passed (75.0%)\n  not run: x=true, y=true"));
    }

    @Test
    void aMethodThatFailsNothingElseReadsAsFailedInEveryReport() {
        Run below = Run.of(Fixture.class, "coverwright.minimumCoverage", "80");

        assertThat(below.console())
                .containsPattern("FAILED \\S*threeOfFour")
                .contains("below coverwright.minimumCoverage=80", "not run: x=true, y=true", "1 failed, 1 passed");
        assertThat(below.file("summary.md")).containsPattern("\\*\\*failed\\*\\* .*threeOfFour");
        assertThat(below.file("index.html")).containsPattern("class=\"failed entry\".*threeOfFour");
        assertThat(below.test("threeOfFour").getAsJsonArray("methodFailures")).hasSize(1);
        assertThat(Run.of(Fixture.class, "coverwright.minimumCoverage", "75").console())
                .containsPattern("GAPS \\S*threeOfFour");
    }

    static class Failing {
        @Pairwise
        void trips(boolean x, boolean y) {
            assertThat(x && y).isFalse();
        }
    }

    @Test
    void aFailedCaseIsToldWithoutTheMinimumThatItBreaks() {
        assertThat(Run.of(Failing.class, "coverwright.minimumCoverage", "100").console())
                .contains("FAILED")
                .doesNotContain("below", "then the method failed");
    }

    @Test
    void exactlyTheMinimumPasses() {
        assertThat(Run.of(Fixture.class, "coverwright.minimumCoverage", "75%").failures())
                .isEmpty();
    }

    @Test
    void aNarrowedRunIsPartialInstead() {
        String id = Designs.of(Fixture.class, "whole").cases().get(0).id();
        Run byId = Run.ofMethod(Fixture.class, "whole", "coverwright.minimumCoverage", "100", "coverwright.case", id);
        Run byNumber = Run.of(
                List.of(DiscoverySelectors.selectIteration(
                        DiscoverySelectors.selectMethod(Fixture.class, "whole", "boolean,boolean"), 2)),
                "coverwright.minimumCoverage",
                "100");

        assertThat(List.of(byId, byNumber)).allSatisfy(run -> {
            assertThat(run.outcomes()).hasSize(1);
            assertThat(run.console()).contains("partial run, ");
            assertThat(run.test("whole").get("partial").getAsBoolean()).isTrue();
        });
    }

    @ParameterizedTest
    @CsvSource({"minimumCoverage, 101", "minimumCoverage, '99,5'", "shard, 0/4", "shard, 5/4", "shard, 2"})
    void aBadSettingFailsTheMethods(String key, String value) {
        assertThat(Run.of(Fixture.class, "coverwright." + key, value).failures())
                .hasSize(2)
                .allSatisfy(failure -> assertThat(failure).hasMessageStartingWith("coverwright." + key));
    }
}
