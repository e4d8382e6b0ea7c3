package org.coverwright.internal.technique.combination.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.coverwright.AllCombinations;
import org.coverwright.BaseChoice;
import org.coverwright.Constraint;
import org.coverwright.EachChoice;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All combinations, each choice and base choice, beside pairwise. */
class OtherTechniquesTest {
    enum Three {
        A,
        B,
        C
    }

    record Ten(
            boolean a,
            boolean b,
            boolean c,
            boolean d,
            boolean e,
            boolean f,
            boolean g,
            boolean h,
            boolean i,
            boolean j) {}

    @SuppressWarnings("unused")
    static class Fixture {
        @AllCombinations
        void allOfThree(Three x, Three y, Three z) {}

        @EachChoice
        void eachOfThree(Three x, Three y, Three z) {}

        @BaseChoice
        void baseOfThree(Three x, Three y, Three z) {}

        @AllCombinations
        void allOfTen(Ten ten) {}

        @Pairwise
        void pairsOfTen(Ten ten) {}

        @EachChoice
        void eachOfTen(Ten ten) {}

        @BaseChoice
        void baseOfTen(Ten ten) {}

        @BaseChoice(base = "x=B")
        @Constraint("x == C implies flag")
        void named(Three x, boolean flag, @Range("1..9") int n) {}

        @BaseChoice(base = "x=C, flag=false")
        @Constraint("x == C implies flag")
        void forbiddenBase(Three x, boolean flag) {}

        @AllCombinations
        @Constraint("x != y")
        void distinct(Three x, Three y) {}

        @AllCombinations
        void tooMany(Ten first, Ten second) {}

        @Pairwise
        @BaseChoice
        void both(Three x, Three y, Three z) {}
    }

    @ParameterizedTest
    @CsvSource({
        "allOfThree, 27",
        "eachOfThree, 3",
        "baseOfThree, 7",
        "allOfTen, 1024",
        "pairsOfTen, 6",
        "eachOfTen, 2",
        "baseOfTen, 11"
    })
    void theTextbookFigures(String method, int cases) {
        assertThat(Designs.rows(Designs.of(Fixture.class, method)))
                .hasSize(cases)
                .doesNotHaveDuplicates();
    }

    @Test
    void aValueThatCannotVaryAloneStillAppears() {
        Design design = Designs.of(Fixture.class, "named");

        assertThat(design.cases().stream().map(Case::describe))
                .containsExactly(
                        "x=B, flag=false, n=5",
                        "x=A, flag=false, n=5",
                        "x=C, flag=true, n=5",
                        "x=B, flag=true, n=5",
                        "x=B, flag=false, n=1",
                        "x=B, flag=false, n=9",
                        "[invalid] x=B, flag=false, n=~0",
                        "[invalid] x=B, flag=false, n=~10");
        assertThat(design.notes()).containsExactly("x=C cannot be varied alone, and comes with flag=true.");
    }

    @Test
    void aForbiddenBaseIsAnError() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "forbiddenBase"))
                .hasMessageContaining("'x=C, flag=false' is ruled out by 'x == C implies flag'");
    }

    @Test
    void forbiddenCombinationsAreListed() {
        assertThat(Designs.criterion(Designs.of(Fixture.class, "distinct"), "combinations")
                        .infeasible())
                .extracting(InfeasibleItem::item)
                .containsExactly("x=A, y=A", "x=B, y=B", "x=C, y=C");
    }

    @Test
    void tooManyCombinationsAreRefused() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "tooMany")).hasMessageContaining("at least 1,048,576 cases");
    }

    @Test
    void twoTechniquesMeasureEachOthersCases() {
        Run run = Run.ofMethod(Fixture.class, "both");

        assertThat(run.coverage("both", "pairs")).startsWith("total=27 passed=27 ");
        assertThat(run.coverage("both", "base-choices")).startsWith("total=7 passed=7 ");
    }
}
