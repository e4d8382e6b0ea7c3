package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.math.BigDecimal;
import java.util.List;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each listed value is tried, and a pattern is judged by all its texts, not only by the samples derived from it. */
class SampledAndListedValuesTest {
    static final String CODE = "[A-Z]{2}[0-9]";

    static class Fixture {
        @DecisionTable("x | fee\n<= 0 | 1\n> 0 | 2")
        void zeros(@Values({"0.0", "-0.0", "1"}) double x, @Expected int fee) {}

        @DecisionTable("x | fee\n<= 1 | 1\n> 1 | 2")
        void scales(@Values({"1.0", "1.00", "2"}) BigDecimal x, @Expected int fee) {}

        @DecisionTable("x - y > 1 | fee\nY | 1\nN | 2")
        void onlyInACondition(@Values({"Infinity", "1", "NaN"}) float x, @Values("2") float y, @Expected int fee) {}

        @CauseEffect(value = "large = x > 1", edges = true)
        void graph(@Values({"-9", "-5", "0", "1", "2", "3", "7"}) int x, @Expected boolean large) {}

        @DecisionTable("digit | fee\n0 | 1\n4 | 2")
        void gapBetweenSamples(@Matching(regex = "[0-4]", invalid = false) String digit, @Expected int fee) {}

        @DecisionTable("land | fee\nAT | 1\nBE, CH | 2")
        void everyText(@Matching(regex = "AT|BE|CH", invalid = false) String land, @Expected int fee) {}

        @DecisionTable("text | length(text) == 17 | fee\n- | Y | 1\n- | N | 2")
        void noSampleFits(@Matching(regex = "a{1,40}", invalid = false) String text, @Expected int fee) {}

        @DecisionTable(value = "code | fee\nQX7 | 1\n- | 2", hitPolicy = HitPolicy.FIRST)
        void namedInACell(@Matching(regex = CODE, invalid = false) String code, @Expected int fee) {}

        @Pairwise
        @Constraint("rush implies code == 'QX7'")
        void namedInARule(@Matching(regex = CODE, invalid = false) String code, boolean rush) {}

        @Scenarios("1. Choose.\n2. Pay.\n2a. Blocked [code == 'QX7']: fail")
        void namedInAUseCase(Scenario scenario, @Matching(regex = CODE, invalid = false) String code) {}

        @Pairwise
        @Constraint("rush implies code == 'QX'")
        void misspelt(@Matching(regex = CODE, invalid = false) String code, boolean rush) {}

        @EachChoice(invalid = false)
        void alternatives(@NotNull @Pattern(regexp = "AT|BE|CH|DE|ES|FR|GB|HU|IT") String land) {}

        @Syntax(regex = "(?=.*a)(a|b)(a|d)(e|f)", strength = 3, invalid = false)
        void lookaround(String text) {}
    }

    @ParameterizedTest
    @CsvSource({
        "zeros, 0.0 -0.0 1.0",
        "scales, 1.0 1.00 2",
        "onlyInACondition, Infinity 1.0 NaN",
        "graph, -9 -5 0 1 2 3 7",
        "everyText, AT BE CH",
        "alternatives, AT BE CH DE ES FR GB HU IT"
    })
    void eachValueGetsACase(String method, String values) {
        Design design = Designs.of(Fixture.class, method);

        assertThat(Cases.labels(design, 0)).hasSameElementsAs(List.of(values.split(" ")));
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void aTextBetweenTheSamplesIsAGap() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "gapBetweenSamples"))
                .hasMessageContaining("no rule matches digit=1");
    }

    @Test
    void aRuleThatNoSampleMatchesIsNotInfeasible() {
        assertThat(Designs.criterion(Designs.of(Fixture.class, "noSampleFits"), "rules")
                        .infeasible())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"namedInACell", "namedInARule", "namedInAUseCase"})
    void aModelMayNameAnyTextOfAPattern(String method) {
        assertThat(Designs.rows(Designs.of(Fixture.class, method))).anyMatch(row -> row.contains("QX7"));
    }

    @Test
    void aTextThatDoesNotMatchIsStillRefused() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "misspelt")).hasMessageContaining("'QX' is neither");
    }

    @Test
    void combinationsThatLookaroundsPreventAreUndecided() {
        assertThat(Designs.criterion(Designs.of(Fixture.class, "lookaround"), "choice-combinations")
                        .undecided())
                .isEqualTo(1);
    }
}
