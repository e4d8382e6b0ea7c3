package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.result.ReachableItems;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RedundancyTest {
    enum Level {
        LOW,
        MID,
        HIGH
    }

    static class Fixture {
        @Boundaries(invalid = false)
        void triangle(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c) {}

        @Boundaries(invalid = false, points = Points.TWO_VALUE)
        void divided(@Partition("1..9") @Partition("10..20") int a, @Range("1..9") int b) {}

        @Boundaries(combine = Combine.EACH_CHOICE)
        void alone(@Partition("1..9") @Partition("10..20") int a) {}

        @Partitions(combine = Combine.ONE_AT_A_TIME)
        void classes(@Partition("1..9") @Partition("10..20") int a, Level b) {}

        @Pairwise
        @EachChoice
        @Partitions
        @ErrorGuessing
        void stacked(@Range("1..50") int a, Level b, Level c, Level d) {}

        @Pairwise
        @RandomCases(count = 2_500)
        void large(@Range("1..100000") int a, Level b, Level c) {}

        @Syntax(regex = "a+")
        @Pairwise
        void overruled(@Values({"aaaaa", "aba"}) String text) {}

        @Syntax(regex = "a+")
        @Partitions(invalid = false)
        void overruledClass(@Values({"aaaaa", "aba"}) String text) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"triangle", "divided", "alone", "classes"})
    void aNominalCaseIsNeverRedundant(String method) {
        assertThat(ReachableItems.redundant(Designs.of(Fixture.class, method))).isEmpty();
    }

    @Test
    void theMiddleOfAPartitionIsACaseAndNoBoundary() {
        Design design = Designs.of(Fixture.class, "divided");
        Criterion boundaries = Designs.criterion(design, "boundaries");

        assertThat(IntStream.range(0, boundaries.size()).mapToObj(boundaries::describe))
                .containsExactly("a=1", "a=9", "a=10", "a=20", "b=1", "b=9");
        assertThat(Designs.rows(design)).hasSize(6 + 2).contains(List.of(5, 5), List.of(15, 5));
    }

    @Test
    void theRedundantCasesCanAllGoAndNoOtherCan() {
        Design design = Designs.of(Fixture.class, "stacked");
        List<Integer> redundant = ReachableItems.redundant(design);
        List<Case> kept = without(redundant, design);

        assertThat(redundant).isNotEmpty();
        assertThat(items(design, kept)).isEqualTo(items(design, design.cases()));
        assertThat(kept)
                .allSatisfy(gone -> assertThat(items(
                                design,
                                kept.stream().filter(each -> !each.equals(gone)).toList()))
                        .hasSizeLessThan(items(design, kept).size()));
    }

    @Test
    void thousandsOfCasesAreNoObstacle() {
        Run run = Run.ofMethod(Fixture.class, "large");
        Design design = Designs.of(Fixture.class, "large");
        var ids = new HashSet<String>();
        run.test("large").getAsJsonArray("redundantCases").forEach(id -> ids.add(id.getAsString()));
        List<Case> kept =
                design.cases().stream().filter(each -> !ids.contains(each.id())).toList();

        assertThat(kept).hasSizeLessThan(items(design, kept).size());
        assertThat(items(design, kept)).isEqualTo(items(design, design.cases()));
        assertThat(run.sideMeasures("large")).anyMatch(side -> side.endsWith("3-tuples"));
    }

    @Test
    void aValueThatAGrammarCallsInvalidWasStillTried() {
        assertThat(Run.ofMethod(Fixture.class, "overruled").coverage("overruled", "values"))
                .startsWith("total=2 passed=2");
        assertThat(Run.ofMethod(Fixture.class, "overruledClass").coverage("overruledClass", "partitions"))
                .startsWith("total=2 passed=2");
    }

    private static List<Case> without(List<Integer> indexes, Design design) {
        return IntStream.range(0, design.cases().size())
                .filter(index -> !indexes.contains(index))
                .mapToObj(design.cases()::get)
                .toList();
    }

    private static Set<String> items(Design design, List<Case> cases) {
        var items = new HashSet<String>();
        design.criteria()
                .forEach(criterion ->
                        cases.forEach(each -> criterion.planned(each, item -> items.add(criterion.kind() + item))));
        return items;
    }
}
