package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.Boundaries;
import org.coverwright.Combine;
import org.coverwright.Length;
import org.coverwright.ModelException;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundariesTest {

    static class Triangle {
        @Boundaries(invalid = false)
        void normal(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c) {}

        @Boundaries
        void robust(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c, TestCase testCase) {
            assertThat(testCase.isValid()).isEqualTo(IntStream.of(a, b, c).allMatch(side -> side >= 1 && side <= 200));
        }

        @Boundaries(invalid = false, combine = Combine.ALL)
        void worstCase(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c) {}

        @Boundaries(combine = Combine.ALL)
        void robustWorstCase(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c) {}

        @Boundaries(combine = Combine.PAIRWISE)
        void pairwise(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c) {}

        @Boundaries(combine = Combine.EACH_CHOICE)
        void eachChoice(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c) {}
    }

    static class Single {
        @Boundaries(points = Points.TWO_VALUE)
        void twoValue(@Range("(1..10]") int x) {}

        @Boundaries
        void threeValue(@Range("(1..10]") int x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void topOfByte(@Range("120..127") byte x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void decimal(@Range("0.004..0.075") BigDecimal x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void neighbouringDoubles(@Range("[0.1..0.3)") double x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void steppedDouble(@Range(value = "0.1..0.3", step = "0.1") double x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void acrossZero(@Range("-40..60") int x) {}

        @Boundaries(points = Points.TWO_VALUE, innerEdges = false)
        void noInnerEdges(@Range(">= -40") int x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void unbounded(@Range(">= 1") int x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void dates(@Range("2019-03-05..2020-10-10") LocalDate x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void lengths(@Length("0..3") String x) {}
    }

    static class Faulty {
        @Boundaries
        void zeroStep(@Range(value = "3..9", step = "0") int width) {}

        @Boundaries
        void backwards(@Range("9..3") int width) {}

        @Boundaries
        void stepMisses(@Range(value = "0.004..0.075", step = "0.01") BigDecimal width) {}

        @Boundaries
        void noRange(boolean flag) {}
    }

    private static List<String> labels(String method) {
        return Designs.of(Single.class, method).cases().stream()
                .map(each -> each.inputs().get(0).toString().substring("x=".length()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"normal, 13", "robust, 19", "worstCase, 125", "robustWorstCase, 343", "eachChoice, 11"})
    void givesJorgensensFigures(String method, int cases) {
        assertThat(Designs.of(Triangle.class, method).cases()).hasSize(cases);
    }

    @Test
    void reportsTheBoundariesThatRan() {
        Run run = Run.ofMethod(Triangle.class, "robust");
        assertThat(run.passed()).hasSize(19).startsWith("a=100, b=100, c=100", "[invalid] a=~0, b=100, c=100");
        assertThat(run.coverage("robust", "boundaries"))
                .isEqualTo("total=18 passed=18 failed=0 notRun=0 undecided=0 infeasible=0");
    }

    @Test
    void pairwiseJoinsEveryTwoValidBoundaryValues() {
        Run run = Run.ofMethod(Triangle.class, "pairwise");
        assertThat(run.passed()).hasSizeBetween(25 + 6, 30 + 6);
        assertThat(run.coverage("pairwise", "boundary-pairs")).startsWith("total=75 passed=75");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            twoValue            | 6 ~1 2 10 ~11
            threeValue          | 6 ~1 2 3 9 10 ~11
            topOfByte           | 123 ~119 120 127
            decimal             | 0.039 ~0.003 0.004 0.075 ~0.076
            neighbouringDoubles | 0.19999999999999996 ~0.09999999999999999 0.1 0.29999999999999993 ~0.3
            steppedDouble       | 0.2 ~0.0 0.1 0.3 ~0.4
            acrossZero          | 10 ~-41 -40 -1 0 1 60 ~61
            noInnerEdges        | 10 ~-41 -40
            unbounded           | 10 ~0 1 2147483647
            lengths             | a "" abc ~abcd
            """)
    void takesTheEndsTheirNeighboursAndANominal(String method, String values) {
        assertThat(labels(method)).containsExactly(values.split(" "));
    }

    @Test
    void takesTheCalendarsEdges() {
        assertThat(labels("dates"))
                .contains("~2019-03-04", "2019-03-05", "2020-10-10", "~2020-10-11")
                .contains("2020-02-29", "2020-03-01", "2019-12-31", "2020-01-01", "2019-11-30", "2019-12-01");
    }

    @Test
    void reportsANeighbourThatTheTypeCannotHold() {
        assertThat(Designs.criterion(Designs.of(Single.class, "topOfByte"), "boundaries")
                        .infeasible())
                .containsExactly(new InfeasibleItem("x above 127", "the type Byte cannot hold it"));
    }

    @ParameterizedTest
    @CsvSource({"zeroStep, not a positive step", "backwards, smaller end first", "stepMisses, Nothing is rounded"})
    void refusesABadRangeByItsParameter(String method, String words) {
        assertThatThrownBy(() -> Designs.of(Faulty.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageStartingWith("parameter 'width'")
                .hasMessageContaining(words);
    }

    @Test
    void refusesAModelWithoutARange() {
        assertThatThrownBy(() -> Designs.of(Faulty.class, "noRange")).hasMessageContaining("no parameter has a range");
    }
}
