package org.coverwright.internal.junit.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.converter.JavaTimeConversionPattern;
import org.junit.platform.engine.discovery.DiscoverySelectors;

class ParameterizedCaseSourceTest {

    static class Fixture {
        @BeforeEach
        void abortTheFirst(TestInfo info) {
            Assumptions.assumeFalse(info.getDisplayName().startsWith("[1]"));
        }

        @ParameterizedTest
        @Pairwise
        void fed(boolean x, boolean y) {}
    }

    static class Converted {
        @ParameterizedTest
        @Pairwise
        void dated(@JavaTimeConversionPattern("yyyy-MM-dd") @Values("2024-02-29") LocalDate day) {}
    }

    @Test
    void aConverterOnAGeneratedParameterIsRefused() {
        assertThat(Run.of(Converted.class).failures())
                .singleElement()
                .asString()
                .contains("'day'", "@ConvertWith");
    }

    @Test
    void aCaseThatStopsBeforeItsBodyDoesNotLiftTheMinimum() {
        Run run = Run.of(Fixture.class, "coverwright.minimumCoverage", "100");

        assertThat(run.test("fed").get("partial").getAsBoolean()).isFalse();
        assertThat(run.failures()).singleElement().asString().contains("3 of 4 pairs passed");
    }

    @Test
    void anInvocationPickedByItsNumberIsAPartialRun() {
        Run run = Run.of(
                List.of(DiscoverySelectors.selectIteration(
                        DiscoverySelectors.selectMethod(Fixture.class, "fed", "boolean,boolean"), 2)),
                "coverwright.minimumCoverage",
                "100");

        assertThat(run.test("fed").get("partial").getAsBoolean()).isTrue();
        assertThat(run.failures()).isEmpty();
    }
}
