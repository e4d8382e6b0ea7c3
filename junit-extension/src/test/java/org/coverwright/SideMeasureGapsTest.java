package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.analysis.side.DesignedMethod;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignUnion;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class SideMeasureGapsTest {

    enum Level {
        LOW,
        MID,
        HIGH
    }

    static class Fixture {

        @Pairwise
        void grid(Level a, Level b, Level c) {}

        @Pairwise
        void ranged(@Range("1..10") int size, boolean b) {}

        @Partitions(invalid = false)
        void classes(@Partition("1..5") @Partition("6..9") int a, @Partition("1..5") @Partition("6..9") int b) {}

        @RandomCases(count = 3)
        void drawn(@Range("1..100000") int size) {}

        @ErrorGuessing
        void guessed(@Range("1..100") int size, String name) {}

        @Pairwise
        @Constraint("a * a + b * b != c * c * c")
        void arithmetic(@Range("1..200000") int a, @Range("1..200000") int b, @Range("1..200000") int c) {}

        @AllCombinations
        void large(@Range("1..9") int n, Level a, Level b, Level c, Level d, Level e, Level f) {}
    }

    static class Wary {

        record Order(
                @Values({"2", "4"}) int boxes,
                @Range("1..9") int items,
                boolean gift) {
            @Constraint
            boolean fits() {
                assertThat(boxes).isIn(2, 4);
                return true;
            }
        }

        @Pairwise
        void order(Order order) {}

        @EachChoice
        @MeasuredAgainst("order")
        void unlike(boolean other) {}

        @Boundaries
        void edges(@Range("1..9") int n) {}

        @EachChoice
        @MeasuredAgainst("edges")
        void wider(@Values({"0", "1", "5", "10"}) int n) {}

        @Boundaries
        @MeasuredAgainst("wider")
        void narrower(@Range("1..9") int n) {}

        @EachChoice
        @MeasuredAgainst("edges")
        void longer(@Values({"1", "9"}) long n) {}

        @EachChoice
        @MeasuredAgainst("missing")
        void misspelt(boolean other) {}
    }

    static class Trees {

        private static final String FORKED = "g\n  x\n    n: 1, 2\n  y\n    m: 1, 2";

        @ClassificationTree(FORKED)
        void forked(String g, Integer n, Integer m) {
            assertThat(m != null && m == 2).isFalse();
        }

        @ClassificationTree(FORKED)
        void branch(String g, Integer n, Integer m) {
            assertThat(n).isNotNull();
        }

        @ClassificationTree(FORKED)
        @MeasuredAgainst("forked")
        void measured(String g, Integer n, Integer m) {}

        @ClassificationTree("g\n  x\n    n: 1, 2\n  y")
        void ragged(@Values({"x", "y"}) String g, @Range("1..9") Integer n) {}
    }

    private static final Run RUN = Run.of(Fixture.class, "coverwright.minimumCoverage", "100");

    @Test
    void theNextStrengthIsMeasured() {
        assertThat(RUN.sideMeasures("grid")).containsExactly("9/27 3-tuples");
        assertThat(RUN.console())
                .contains("grid: 9 cases passed, covering all 27 pairs")
                .doesNotContain("reaches");
    }

    @Test
    void soAreTheOtherTechniquesThatTheModelAllows() {
        // 0, 1, 10 and 11, but neither 2 nor 9.
        assertThat(RUN.sideMeasures("ranged")).containsExactly("5/5 partitions", "4/6 boundaries");
        assertThat(RUN.test("ranged").toString()).contains("\"missedItems\":[\"size=2\",\"size=9\"]");
        assertThat(RUN.sideMeasures("classes")).contains("2/4 partition-pairs");
    }

    @Test
    void whatAMethodHappensToReachIsNoShortfall() {
        assertThat(RUN.failures()).isEmpty();
        assertThat(RUN.console().strip().lines()).hasSize(7 + 2);
        assertThat(RUN.file("summary.md")).contains("7 of 7");
        assertThat(RUN.coverage("drawn", "boundaries")).doesNotContain("notRun=0");
    }

    @Test
    void aLargeMethodIsMeasuredToo() {
        // 0, 1, 9 and 10, but neither 2 nor 8.
        assertThat(RUN.test("large").getAsJsonArray("cases")).hasSize(5 * 729);
        assertThat(RUN.sideMeasures("large")).contains("4/6 boundaries");
        assertThat(RUN.test("large").getAsJsonArray("redundantCases")).isEmpty();
    }

    @Test
    void whatIsTooCostlyIsNamed() {
        assertThat(RUN.sideMeasures("arithmetic")).singleElement().asString().endsWith("3-tuples");
        assertThat(RUN.notMeasured("arithmetic"))
                .containsExactly(
                        "partitions (a rule over a range is not linear)",
                        "boundaries (a rule over a range is not linear)");
    }

    @Test
    void aSideMeasureThatBreaksFailsNothing() {
        Run run = Run.ofMethod(Wary.class, "order");

        assertThat(run.failures()).isEmpty();
        assertThat(run.sideMeasures("order")).anyMatch(side -> side.endsWith("3-tuples"));
        assertThat(run.notMeasured("order")).anyMatch(side -> side.startsWith("other techniques"));
    }

    @Test
    void aTreeWithAbsentInputsHasSuspects() {
        Run run = Run.ofMethod(Trees.class, "forked");

        // Of its four cases only g=y, m=2 fails, and g=y passes with m=1.
        assertThat(run.console().lines().filter(line -> line.contains("suspect")))
                .singleElement()
                .asString()
                .endsWith("suspect: m=2");
        assertThat(Run.ofMethod(Trees.class, "branch").console().lines().filter(line -> line.contains("suspect, in 2")))
                .singleElement()
                .asString()
                .endsWith(": g=y");
    }

    @Test
    void stackedTechniquesMustAgreeOnTheInputsOfEveryCase() {
        Value one = Value.constant("1", "1", 1);
        Case narrow = Case.of(List.of(new ParameterValue("a", one)));
        Case wide = Case.of(List.of(new ParameterValue("a", one), new ParameterValue("b", one)));
        var designs = new TreeMap<>(Map.of(
                "@Flat",
                Design.of(List.of(narrow), List.of()),
                "@Ragged",
                Design.of(List.of(narrow, wide), List.of())));

        assertThatThrownBy(() -> DesignUnion.union(designs, new ModelLocation("here")))
                .hasMessageContaining("@Flat supplies a; @Ragged supplies a or a, b");
    }

    @Test
    void casesWithDifferentInputsAreNeverReadByPosition() throws NoSuchMethodException {
        var ragged = new TestMethod(Trees.class, Trees.class.getDeclaredMethod("ragged", String.class, Integer.class));

        assertThat(Run.ofMethod(Trees.class, "measured").failures())
                .singleElement()
                .asString()
                .contains("some inputs are absent from some cases");
        assertThat(new DesignedMethod(ragged, Map.of(), Designs.of(Trees.class, "ragged")).otherTechniques())
                .isEmpty();
    }

    @Test
    void theOtherModelSaysWhichValuesAreValid() {
        // 0, 1 and 10, of 0, 1, 2, 8, 9 and 10.
        assertThat(Run.ofMethod(Wary.class, "wider").console()).contains("reaches 3 of 6 boundaries of edges");
        assertThat(Run.ofMethod(Wary.class, "narrower").console()).contains("reaches 4 of 4 values of wider");
    }

    @Test
    void aModelToMeasureAgainstMustExistAndFit() {
        assertThat(Run.ofMethod(Wary.class, "longer").failures())
                .singleElement()
                .asString()
                .contains("'n' has the type int in 'edges', and long here");
        assertThat(Run.ofMethod(Wary.class, "unlike").failures())
                .singleElement()
                .asString()
                .contains("'order' takes boxes, items, gift, and this method takes other");
        assertThat(Run.ofMethod(Wary.class, "misspelt").failures())
                .singleElement()
                .asString()
                .contains("'missing'", "Use one of:");
    }
}
