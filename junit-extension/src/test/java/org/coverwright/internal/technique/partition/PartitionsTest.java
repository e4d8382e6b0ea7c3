package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import org.coverwright.Boundaries;
import org.coverwright.Combine;
import org.coverwright.Constraint;
import org.coverwright.Coverwright;
import org.coverwright.Length;
import org.coverwright.Pairwise;
import org.coverwright.Partition;
import org.coverwright.Partitions;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitionsTest {

    enum Size {
        S,
        M,
        L,
        XL
    }

    sealed interface Shape {}

    record Circle(@Range("1..9") int radius) implements Shape {}

    record Pair(Shape left, Shape right) implements Shape {}

    enum Mark implements Shape {
        DOT
    }

    static class Models {
        @Partitions
        void range(@Range("1..12") int month, @Length("1..4") List<String> names) {}

        @Partitions
        void set(
                @Values({"bus", "truck"}) String vehicle,
                @Values({"S", "M"}) Size size,
                @Values("true") boolean agreed) {}

        @Partitions
        @ValidWhen("a < b")
        void mustBe(@Range("1..9") int a, @Range("1..9") int b) {}

        @Partitions
        void types(Size size, Shape shape) {}

        @Partitions(combine = Combine.PAIRWISE, invalid = false)
        void pairwise(
                @Partition("1..3") @Partition("4..6") @Partition("7..9") int a,
                @Partition("1..3") @Partition("4..6") @Partition("7..9") int b,
                @Partition(name = "small", value = "S, M") @Partition("L") @Partition("XL") Size c) {}

        @Partitions(combine = Combine.ALL, invalid = false)
        @Constraint("a == b + 9")
        void otherMembers(
                @Partition("1..10") @Partition("11..20") int a, @Partition("1..10") @Partition("11..20") int b) {}

        @Partitions(combine = Combine.PAIRWISE, invalid = false)
        @Constraint("a == b + 9")
        void otherMembersInPairs(
                @Partition("1..10") @Partition("11..20") int a,
                @Partition("1..10") @Partition("11..20") int b,
                boolean c) {}

        @Partitions
        void hole(@Range("0..30") @Partition("0..10") @Partition("12..30") int x) {}

        @Partitions
        void gap(@Partition("0..10") @Partition("11..20") BigDecimal x) {}

        @Partitions
        void overlap(@Partition(name = "low", value = "0..10") @Partition(name = "high", value = "9..20") int x) {}

        @Partitions
        void overlapOfNames(@Partition("S, M") @Partition("not(S)") Size x) {}

        @Partitions
        void outside(@Range("0..9") @Partition("20..30") int x) {}

        @Partitions
        void text(
                @Partition(name = "yes", value = "y, yes")
                        @Partition(name = "junk", value = "'?', null", invalid = true)
                        String answer,
                @Length("1..8")
                        @Partition("1..2")
                        @Partition("3..8")
                        @Partition(name = "huge", value = "50..60", invalid = true)
                        String name) {}

        @Boundaries(points = Points.TWO_VALUE)
        void edges(@Partition("0..15") @Partition("16..64") @Partition("65..120") int age) {}

        @Pairwise
        void feeds(@Partition("0..15") @Partition("16..120") int age, @Range("1..9") int count) {}
    }

    private static Design design(String method) {
        return Designs.of(Models.class, method);
    }

    @Test
    void aRangeOrACountHasOneValidClassAndTwoInvalid() {
        assertThat(Cases.names(design("range")))
                .containsExactly(
                        "month=6, names=<size 2>",
                        "[invalid] month=~0, names=<size 2>",
                        "[invalid] month=~13, names=<size 2>",
                        "[invalid] month=6, names=~<size 0>",
                        "[invalid] month=6, names=~<size 5>");
        assertThat(Cases.items(design("range"), "partitions"))
                .startsWith("month: 1..12", "month: <= 0 (invalid)", "month: >= 13 (invalid)");
    }

    @Test
    void aSetHasAValidClassForEachMemberAndOneInvalid() {
        Design design = design("set");
        assertThat(design.cases()).hasSize(2 + 3);
        assertThat(Cases.labels(design, 0)).containsExactlyInAnyOrder("bus", "truck", "~other");
        assertThat(Cases.labels(design, 1)).containsExactlyInAnyOrder("S", "M", "~L");
        assertThat(Cases.labels(design, 2)).containsExactlyInAnyOrder("true", "~false");
    }

    @Test
    void aRuleHasOneClassOfEach() {
        assertThat(Cases.items(design("mustBe"), "partitions")).contains("'a < b' holds", "'a < b' is broken");
        assertThat(Run.ofMethod(Models.class, "mustBe").coverage("mustBe", "partitions"))
                .startsWith("total=8 passed=8");
    }

    @Test
    void enumsAndSealedTypesArePartitionings() {
        assertThat(Coverwright.design(Models.class, "types").cases())
                .filteredOn(TestCase::isValid)
                .extracting(each -> each.values().get("shape"))
                .contains(new Circle(5), Mark.DOT)
                .anyMatch(shape -> shape instanceof Pair pair && pair.left() == Mark.DOT)
                .anyMatch(shape -> shape instanceof Pair pair && pair.right() instanceof Pair);
    }

    @Test
    void pairwiseCoversEveryPairOfClasses() {
        Run run = Run.ofMethod(Models.class, "pairwise");
        assertThat(run.passed()).hasSize(9);
        assertThat(run.coverage("pairwise", "partition-pairs")).startsWith("total=27 passed=27");
    }

    @Test
    void classesGoTogetherIfAnyOfTheirMembersDo() {
        assertThat(Designs.rows(design("otherMembers")))
                .hasSize(3)
                .contains(List.of(10, 1), List.of(20, 11))
                .allMatch(row -> (int) row.get(0) == (int) row.get(1) + 9);
        assertThat(Run.ofMethod(Models.class, "otherMembersInPairs").coverage("otherMembersInPairs", "partition-pairs"))
                .isEqualTo("total=11 passed=11 failed=0 notRun=0 undecided=0 infeasible=1");
    }

    @Test
    void holesAreReported() {
        assertThat(Run.ofMethod(Models.class, "hole").console()).contains("warning: no partition of 'x' holds 11,");
        assertThat(design("gap").warnings()).singleElement().asString().contains("holds (10..11)");
    }

    @ParameterizedTest
    @CsvSource({
        "overlap, and 'high' overlap at 9..10",
        "overlapOfNames, overlap at M",
        "outside, holds none of the parameter's values"
    })
    void badClassesAreModelErrors(String method, String words) {
        assertThatThrownBy(() -> design(method))
                .hasMessageStartingWith("parameter 'x'")
                .hasMessageContaining(words);
    }

    @Test
    void textIsDividedByItsMembersOrByItsLength() {
        assertThat(Cases.labels(design("text"), 0)).containsExactly("y", "~?");
        assertThat(Cases.labels(design("text"), 1))
                .containsExactlyInAnyOrder("a", "abcde", "~<length 55>", "~\"\"", "~abcdefghi", "~<length 61>");
    }

    @Test
    void boundariesAreTakenAtEveryEdgeBetweenClasses() {
        assertThat(Cases.labels(design("edges"), 0))
                .containsExactly("7", "40", "92", "~-1", "0", "15", "16", "64", "65", "120", "~121");
    }

    @Test
    void rangesAndPartitionsFeedPairwise() {
        assertThat(Cases.labels(design("feeds"), 0)).containsExactlyInAnyOrder("7", "68");
        assertThat(Cases.labels(design("feeds"), 1)).containsExactlyInAnyOrder("1", "5", "9", "~0", "~10");
    }
}
