package org.coverwright.internal.technique.combination.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.coverwright.AllCombinations;
import org.coverwright.Constraint;
import org.coverwright.ModelException;
import org.coverwright.Pairwise;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A PICT file bound to a method's parameters. */
class PictFileTest {
    enum Paper {
        PLAIN,
        PHOTO
    }

    record Job(Paper paperType, boolean duplex) {}

    @SuppressWarnings("unused")
    static class Fixture {
        @Pairwise(file = "printer.pict", includeFile = "printer-seeds.tsv")
        void typed(Job job, int dpi, TestCase testCase) {
            assertThat(job.paperType() == Paper.PHOTO && job.duplex()).isFalse();
            assertThat(testCase.isValid()).isEqualTo(dpi > 0);
            assertThat(testCase.values().get("Tray")).isIn("upper", "top", "lower");
        }

        @AllCombinations(file = "printer.pict")
        @Constraint("dpi > 300")
        void narrowed(int dpi) {}

        @Pairwise(file = "printer.pict")
        void misspelt(int dots) {}

        @Pairwise(file = "printer.pict")
        void mistyped(int tray) {}

        @Pairwise(file = "printer.pict")
        void declaredTwice(@Values("1") int dpi) {}

        @Pairwise(file = "pages.pict")
        @Constraint("pages <= 10 or copies > 2")
        void aliasUnderAConstraint(int pages, int copies) {}

        @Pairwise(file = "pages.pict")
        @ValidWhen("pages <= 10 and copies < 4")
        void aliasUnderARuleOfValidity(int pages, int copies) {}

        @Pairwise(
                file = "pages.pict",
                include = {"pages=8, copies=1", "pages=8, copies=2"})
        void aliasInAPin(int pages, int copies) {}

        @Pairwise(file = "pages.pict")
        void result(int copies, boolean collated) {
            assertThat(collated).isEqualTo(copies > 1);
        }

        @Pairwise(includeFile = "printer-seeds.tsv")
        void seedsAlone(boolean duplex) {}
    }

    @Test
    void valuesTakeTheTypesOfTheParameters() {
        Run run = Run.ofMethod(Fixture.class, "typed");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed().get(0)).contains("Paper type=PHOTO, Duplex=false, DPI=600, Tray=lower");
        assertThat(run.coverage("typed", "pairs"))
                .isEqualTo("total=23 passed=23 failed=0 notRun=0 undecided=0 infeasible=1");
        assertThat(run.console()).contains("printer.pict, line 7: \"Card\" is not a value of 'Paper type'");
    }

    @Test
    void theMethodsConstraintsHoldBesideTheFiles() {
        assertThat(Designs.rows(Designs.of(Fixture.class, "narrowed")))
                .hasSize(6)
                .allMatch(row -> row.get(2).equals(600));
    }

    @ParameterizedTest
    @CsvSource({"aliasUnderAConstraint, 8 8 16 8", "aliasUnderARuleOfValidity, 8 8 8 16", "aliasInAPin, 8 8 16 8"})
    void anAliasWaitsForACaseThatCanTakeIt(String method, String pages) {
        assertThat(Designs.rows(Designs.of(Fixture.class, method)))
                .map(row -> String.valueOf(row.get(0)))
                .containsExactly(pages.split(" "));
    }

    @Test
    void aResultBindsWithoutItsDollarSign() {
        Run run = Run.ofMethod(Fixture.class, "result");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            misspelt      | parameter 'dots': printer.pict has no parameter of that name
            mistyped      | printer.pict, line 5: 'upper' is not a value of type Integer
            declaredTwice | both its annotation and printer.pict, line 4 say what its values are
            seedsAlone    | there is an includeFile and no file
            """)
    void aBadBindingIsRefused(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Fixture.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
