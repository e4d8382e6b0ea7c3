package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.coverwright.Boundaries;
import org.coverwright.Constraint;
import org.coverwright.Expected;
import org.coverwright.Output;
import org.coverwright.Pairwise;
import org.coverwright.Partition;
import org.coverwright.Partitions;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class OutputsTest {

    enum Grade {
        FAIL,
        PASS,
        MERIT
    }

    static class Models {
        static Grade grade(int marks, boolean resit) {
            return marks < (resit ? 523 : 417) ? Grade.FAIL : marks < 861 ? Grade.PASS : Grade.MERIT;
        }

        static boolean isHot(double degrees) {
            return degrees > 37.3;
        }

        static boolean isSpecial(int code) {
            return code == 777 || code == 47_000;
        }

        @Boundaries(reference = "isSpecial")
        void narrow(@Range("1..20000") int code) {}

        @Boundaries(reference = "isSpecial")
        void wide(@Range(">= 1") int code) {}

        @Boundaries(reference = "isSpecial")
        @Constraint("code % 3 == 0")
        void sparse(@Range("0..999") int code) {}

        static int same(int x) {
            return x;
        }

        @Boundaries(invalid = false)
        void observed(
                @Range("0..9") int x,
                @Range("0..100")
                        @Partition(name = "low", value = "0..49")
                        @Partition("50..90")
                        @Partition(name = "top", value = "91..100")
                        Output<Integer> square) {
            square.observe(x * x);
        }

        @Pairwise
        void twoOutputs(boolean a, boolean b, Output<Boolean> both, Output<Grade> grade) {
            both.observe(a && b);
            grade.observe(Grade.PASS);
        }

        @Boundaries(invalid = false)
        void outside(@Range("0..9") int x, @Range("0..80") Output<Integer> square) {
            square.observe(x * x);
        }

        @Boundaries(invalid = false, reference = "grade")
        void searched(@Range("0..1000") int marks, boolean resit, @Expected Grade grade) {
            assertThat(grade(marks, resit)).isEqualTo(grade);
        }

        @Boundaries(reference = "isHot")
        void floating(@Range("..") double degrees) {}

        @Boundaries(reference = "same")
        void classed(@Range(">= 0") int x, @Partition("0..12344") @Partition(">= 12345") Output<Integer> result) {}

        @Boundaries(reference = "same")
        void unclassed(@Range("0..1000") int x) {}

        @Partitions
        @Boundaries
        void named(
                @Partition(name = "child", value = "0..15") @Partition(name = "adult", value = "16..120") int age,
                Grade grade,
                TestCase testCase) {
            assertThat(testCase.partition("age"))
                    .contains(age < 0 ? "<= -1" : age < 16 ? "child" : age <= 120 ? "adult" : ">= 121");
            assertThat(testCase.partition("grade")).contains(grade.name());
            assertThatThrownBy(() -> testCase.partition("aeg")).hasMessageContaining("Use one of: age, grade");
        }
    }

    @Test
    void theReportSaysWhichClassesAndEndsWereProduced() {
        Run run = Run.ofMethod(Models.class, "observed");
        assertThat(run.coverage("observed", "output-partitions")).startsWith("total=3 passed=2 failed=0 notRun=1");
        assertThat(run.coverage("observed", "output-boundaries")).startsWith("total=6 passed=1 failed=0 notRun=5");
        assertThat(run.console()).contains("not run: square: top");
    }

    @Test
    void anyTechniqueMayWatchSeveralResults() {
        Run run = Run.ofMethod(Models.class, "twoOutputs");
        assertThat(run.coverage("twoOutputs", "output-partitions")).startsWith("total=2 passed=2");
        assertThat(run.coverage("twoOutputs", "output-partitions of grade")).startsWith("total=3 passed=1");
    }

    @Test
    void aResultOutsideItsDeclarationFails() {
        assertThat(Run.ofMethod(Models.class, "outside").failures())
                .singleElement()
                .asString()
                .contains("The result '81' is not among");
    }

    @Test
    void theSearchFindsTheNeighboursBetweenWhichTheClassChanges() {
        Run run = Run.ofMethod(Models.class, "searched");
        assertThat(run.failures()).isEmpty();
        assertThat(Designs.rows(Designs.of(Models.class, "searched")))
                .contains(List.of(416, false), List.of(417, false), List.of(522, true), List.of(523, true))
                .contains(List.of(860, false), List.of(861, false));
        assertThat(run.coverage("searched", "class-changes")).startsWith("total=8 passed=8");
    }

    @Test
    void theSearchFindsAClassOfOneValue() {
        Design narrow = Designs.of(Models.class, "narrow");
        assertThat(Cases.labels(narrow, 0)).contains("776", "777", "778");
        assertThat(narrow.notes()).isEmpty();
        assertThat(Cases.labels(Designs.of(Models.class, "sparse"), 0)).contains("774", "777", "780");
    }

    @Test
    void aWideRangeIsSearchedAtRoundNumbersAndSaysSo() {
        Design wide = Designs.of(Models.class, "wide");
        assertThat(Cases.labels(wide, 0)).contains("46999", "47000", "47001");
        assertThat(wide.notes()).singleElement().asString().contains("may have been missed");
    }

    @Test
    void theSearchWorksOverWholeTypes() {
        assertThat(Designs.rows(Designs.of(Models.class, "floating")))
                .contains(List.of(37.3), List.of(Math.nextUp(37.3)));
        assertThat(Designs.rows(Designs.of(Models.class, "classed"))).contains(List.of(12_344), List.of(12_345));
    }

    @Test
    void aResultThatAlwaysChangesNeedsClasses() {
        assertThatThrownBy(() -> Designs.of(Models.class, "unclassed")).hasMessageContaining("@Partition on an Output");
    }

    @Test
    void aTestCanAskForAValuesPartition() {
        Run run = Run.ofMethod(Models.class, "named");
        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).isNotEmpty();
    }
}
