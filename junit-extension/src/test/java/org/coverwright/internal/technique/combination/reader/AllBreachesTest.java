package org.coverwright.internal.technique.combination.reader;

import static org.assertj.core.api.Assertions.assertThat;

import org.coverwright.AllCombinations;
import org.coverwright.Constraint;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class AllBreachesTest {
    static class Fixture {
        @AllCombinations
        @ValidWhen("end >= start")
        @ValidWhen("start + end != 4")
        @Constraint("start != 3 || end != 2")
        void span(@Values({"1", "2", "3"}) int start, @Values({"1", "2", "3"}) int end, TestCase testCase) {
            assertThat(testCase.isValid()).isEqualTo(end >= start && start + end != 4);
        }

        @AllCombinations
        @ValidWhen("count > 0")
        void unbreakable(@Values({"1", "2"}) int count, boolean flag) {}
    }

    @Test
    void everyAllowedCombinationRunsWhetherValidOrNot() {
        Run run = Run.ofMethod(Fixture.class, "span");

        assertThat(run.passed()).hasSize(8);
        assertThat(run.coverage("span", "combinations")).startsWith("total=4 passed=4");
        assertThat(run.coverage("span", "rule-breaking-combinations")).startsWith("total=4 passed=4");
    }

    @Test
    void aRuleThatNothingBreaksAddsNoCase() {
        assertThat(Run.ofMethod(Fixture.class, "unbreakable").passed()).hasSize(4);
    }
}
