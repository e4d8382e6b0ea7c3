package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A range gives the values that its rules need, and a rule is broken in one way, under every technique. */
class RulesOverRangesTest {
    enum Ticket {
        ADULT,
        TEEN
    }

    enum Day {
        FRIDAY,
        SATURDAY,
        SUNDAY
    }

    record Visitor(Ticket ticket, @Range("0..120") int age) {
        @Constraint
        boolean fits() {
            return Fixture.fits(ticket, age);
        }
    }

    static class Fixture {
        static final String TEENS = "ticket == TEEN implies age in (13..17)";

        static boolean fits(Ticket ticket, int age) {
            return ticket != Ticket.TEEN || (age >= 13 && age <= 17);
        }

        static boolean isOrdered(int from, int to) {
            return from < to;
        }

        static boolean divides(Ticket ticket, int age) {
            return ticket != Ticket.TEEN || 100 / age == 50;
        }

        @Pairwise(invalid = false)
        @Constraint(method = "isOrdered")
        void ordered(@Range("0..50000") int from, @Range("0..50000") int to) {}

        @EachChoice
        @Constraint(method = "divides")
        void throwsAtZero(Ticket ticket, @Range("-5..20") int age) {}

        static List<String> longTexts() {
            return List.of("a".repeat(600));
        }

        @ErrorGuessing(with = @ValuesFrom("longTexts"))
        void guessed(@Matching(regex = "a+") String text) {}

        static boolean isRare(Ticket ticket, int age) {
            return ticket != Ticket.TEEN || age == 1_234_567_891;
        }

        @Pairwise
        @Constraint(TEENS)
        void pairwise(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise(invalid = false)
        @Constraint(TEENS)
        void validOnly(Ticket ticket, @Range("0..120") int age, Day day) {}

        @AllCombinations
        @Constraint(TEENS)
        void all(Ticket ticket, @Range("0..120") int age, Day day) {}

        @EachChoice
        @Constraint(TEENS)
        void each(Ticket ticket, @Range("0..120") int age, Day day) {}

        @BaseChoice
        @Constraint(TEENS)
        void base(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Boundaries(combine = Combine.PAIRWISE)
        @Constraint(TEENS)
        void boundaries(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Boundaries(combine = Combine.ALL)
        @Constraint(TEENS)
        void allBoundaries(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Partitions(combine = Combine.PAIRWISE)
        @Constraint(TEENS)
        void partitions(Ticket ticket, @Range("0..120") int age, Day day) {}

        @ClassificationTree
        @Constraint(TEENS)
        void tree(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise
        @ValidWhen(TEENS)
        void validWhen(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise
        @Constraint(method = "fits")
        void inJava(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise
        @Constraint(method = "fits")
        void wideInJava(Ticket ticket, @Range("0..2000000000") int age, Day day) {}

        @Pairwise
        void onRecord(Visitor visitor, Day day) {}

        @Pairwise
        @Constraint("not (age < 13 or 17 < age) or ticket != TEEN")
        void respelt(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise
        @Constraint("ticket == TEEN implies age in (20..25, 95..99)")
        void twoBands(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise
        @Constraint("ticket == TEEN implies (age <= 99 and age >= 95) or age in (20..25)")
        void twoBandsReversed(Ticket ticket, @Range("0..120") int age, Day day) {}

        @EachChoice
        @Constraint("ticket == TEEN implies x in (2024-03-10..2024-03-12)")
        void dates(Ticket ticket, @Range("2024-01-01..2024-12-31") LocalDate x) {}

        @EachChoice
        @Constraint("ticket == TEEN implies x == 'q'")
        void chars(Ticket ticket, @Range("'a'..'z'") char x) {}

        @EachChoice
        @Constraint("ticket == TEEN implies x > 1.10 and x < 1.12")
        void cents(Ticket ticket, @Range("0.00..9.99") BigDecimal x) {}

        @EachChoice
        @Constraint("ticket == TEEN implies x * 4 == 1")
        void doubles(Ticket ticket, @Range("0..10") double x) {}

        @EachChoice
        @Constraint("ticket == TEEN implies length(x) == 3")
        void lengths(Ticket ticket, @Length("1..12") String x) {}

        @EachChoice
        @Constraint("ticket == TEEN implies x == 'root'")
        void texts(Ticket ticket, @Length("1..12") String x) {}

        @EachChoice
        @Constraint("ticket == TEEN implies x == 7")
        void members(Ticket ticket, @Values({"1", "5", "7"}) @Partition("1") @Partition("5, 7") int x) {}

        @Pairwise
        @ValidWhen("age != 13")
        void unlucky(Ticket ticket, @Range("0..120") int age, Day day) {}

        @AllCombinations
        @ValidWhen("age != 13")
        void allUnlucky(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise(invalid = false)
        @Constraint("a + b + c == 100")
        void shares(@Range("0..90") int a, @Range("0..90") int b, @Range("0..90") int c, Day day) {}

        @Pairwise(invalid = false)
        @Constraint(method = "isRare")
        void rare(Ticket ticket, @Range("0..2000000000") int age) {}

        @Pairwise(include = "ticket=TEEN, age=15")
        @Constraint(TEENS)
        void pinned(Ticket ticket, @Range("0..120") int age, Day day) {}

        @Pairwise
        void holePairwise(@Range("1..30") @Partition("1..10") @Partition("21..30") int n) {}

        @Partitions
        void holePartitions(@Range("1..30") @Partition("1..10") @Partition("21..30") int n) {}

        @ClassificationTree
        void holeTree(@Range("1..30") @Partition("1..10") @Partition("21..30") int n) {}

        @Pairwise
        @ValidWhen("a < 8")
        @ValidWhen("a < 5")
        void nestedPairwise(@Values({"1", "6", "9"}) int a, @Range("0..3") int b) {}

        @Partitions
        @ValidWhen("a < 8")
        @ValidWhen("a < 5")
        void nestedPartitions(@Values({"1", "6", "9"}) int a, @Range("0..3") int b) {}

        @Boundaries
        @ValidWhen("a < 8")
        @ValidWhen("a < 5")
        void nestedBoundaries(@Values({"1", "6", "9"}) int a, @Range("0..3") int b) {}

        @DecisionTable("a | ok\n- | true")
        @ValidWhen("a < 8")
        @ValidWhen("a < 5")
        void nestedTable(@Values({"1", "6", "9"}) int a, @Expected boolean ok) {}

        @Pairwise(include = "a=~-1, b=true, c=1.5")
        void includePairwise(@Range("0..9") int a, boolean b, @Range("0.00..9.99") BigDecimal c) {}

        @RandomCases(include = "a=~-1, b=true, c=1.5")
        void includeRandom(@Range("0..9") int a, boolean b, @Range("0.00..9.99") BigDecimal c) {}

        @InvalidThrows(IllegalArgumentException.class)
        @DecisionTable("a | b | ok\n- | - | true")
        @Constraint("a > 9 implies b == 7")
        void tableBeyond(@Range("0..9") int a, @Range("0..20") int b, @Expected boolean ok) {}
    }

    private static Design design(String method) {
        return Designs.of(Fixture.class, method);
    }

    private static List<List<Object>> rows(String method, boolean valid) {
        Design design = design(method);
        return Designs.rows(design.withCases(
                design.cases().stream().filter(each -> each.valid() == valid).toList()));
    }

    private static List<List<Object>> teens(String method) {
        return rows(method, true).stream()
                .filter(row -> row.get(0) == Ticket.TEEN)
                .toList();
    }

    private static List<String> infeasible(Design design) {
        return design.criteria().stream()
                .flatMap(each -> each.infeasible().stream())
                .map(InfeasibleItem::item)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pairwise",
                "validOnly",
                "all",
                "boundaries",
                "allBoundaries",
                "partitions",
                "validWhen",
                "inJava",
                "wideInJava",
                "onRecord"
            })
    void aValueThatNeedsTheInsideOfARangeMeetsEveryOtherValue(String method) {
        assertThat(teens(method)).extracting(row -> row.get(2)).containsOnly((Object[]) Day.values());
        assertThat(teens(method)).allSatisfy(row -> assertThat((int) row.get(1)).isBetween(13, 17));
        assertThat(infeasible(design(method))).doesNotContain("ticket=TEEN", "ticket=TEEN, day=FRIDAY");
        assertThat(Models.uncovered(design(method))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"each", "base", "tree"})
    void itAppearsUnderTechniquesThatDoNotCombine(String method) {
        assertThat(teens(method)).extracting(row -> row.get(1)).containsOnly(17);
    }

    @Test
    void oneValueIsAddedAndOnlyImpossiblePairsAreInfeasible() {
        Design design = design("validOnly");

        // Three ages with each day, TEEN with each day, and ADULT at 17.
        assertThat(design.cases()).hasSize(3 * 3 + 3 + 1);
        assertThat(infeasible(design))
                .containsExactlyInAnyOrder("ticket=TEEN, age=0", "ticket=TEEN, age=60", "ticket=TEEN, age=120");
    }

    @Test
    void theAddedValuesDoNotDependOnHowARuleIsSpelt() {
        assertThat(rows("respelt", true)).isEqualTo(rows("pairwise", true));
        assertThat(teens("twoBands")).extracting(row -> row.get(1)).containsOnly(25);
        assertThat(teens("twoBandsReversed")).extracting(row -> row.get(1)).containsOnly(25);
    }

    @ParameterizedTest
    @CsvSource({"dates, 2024-03-12", "chars, q", "cents, 1.11", "doubles, 0.25", "texts, root", "members, 7"})
    void everyKindOfDomainGivesWhatIsNeeded(String method, String value) {
        assertThat(teens(method)).extracting(row -> row.get(1).toString()).containsOnly(value);
    }

    @Test
    void aLengthGivesWhatIsNeeded() {
        assertThat(teens("lengths"))
                .extracting(row -> row.get(1).toString().length())
                .containsOnly(3);
    }

    @Test
    void aRuleThatOnlyTheInsideOfARangeBreaksIsBroken() {
        assertThat(rows("unlucky", false))
                .filteredOn(row -> row.get(1).equals(13))
                .hasSize(1);
        assertThat(rows("allUnlucky", false))
                .filteredOn(row -> row.get(1).equals(13))
                .hasSize(2 * 3);
    }

    @Test
    void aSumThatKeepsNeedingValuesStaysSmallAndIsNotCalledMinimal() {
        Design design = design("shares");

        assertThat(design.cases()).hasSizeLessThan(60);
        assertThat(Designs.rows(design)).anyMatch(row -> row.subList(0, 3).equals(List.of(45, 45, 10)));
        assertThat(Models.uncovered(design)).isEmpty();
        assertThat(design.minimal()).isFalse();
    }

    @Test
    void whatASearchCannotSettleIsUndecided() {
        Design design = design("rare");

        assertThat(Models.uncovered(design)).containsExactly("ticket=TEEN");
        assertThat(Designs.criterion(design, "values").undecided()).isEqualTo(1);
        assertThat(design.minimal()).isFalse();
    }

    @Test
    void aRuleInJavaIsDecidedByTryingAWholeRange() {
        Design design = design("ordered");

        assertThat(infeasible(design)).contains("from=50000", "to=0");
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void aValueForWhichARuleThrowsHidesNoOther() {
        assertThat(teens("throwsAtZero")).extracting(row -> row.get(1)).containsOnly(2);
    }

    @Test
    void aGuessOfTheUsersOwnThatCannotBeJudgedIsUndecided() {
        assertThat(Designs.criterion(design("guessed"), "guesses").undecided()).isEqualTo(1);
    }

    @Test
    void anyValueOfARangeCanBePinned() {
        assertThat(teens("pinned")).extracting(row -> row.get(1)).containsOnly(15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"holePairwise", "holePartitions", "holeTree"})
    void aStretchThatNoPartitionHoldsIsTried(String method) {
        assertThat(rows(method, true)).containsExactlyInAnyOrder(List.of(5), List.of(15), List.of(25));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nestedPairwise", "nestedPartitions", "nestedBoundaries", "nestedTable"})
    void aRuleThatCannotBeBrokenAloneIsBrokenWithAnother(String method) {
        Design design = design(method);

        assertThat(rows(method, false)).extracting(row -> row.get(0)).contains(6, 9);
        assertThat(infeasible(design)).noneMatch(item -> item.startsWith("not (") || item.endsWith("is broken"));
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void aTableCountsItsInvalidCases() {
        assertThat(Designs.criterion(design("nestedTable"), "broken-rules").size())
                .isEqualTo(2);
        assertThat(Designs.criterion(design("tableBeyond"), "invalid-values").size())
                .isEqualTo(4);
        assertThat(rows("tableBeyond", false)).contains(List.of(10, 7));
    }

    @ParameterizedTest
    @ValueSource(strings = {"includePairwise", "includeRandom"})
    void aPinnedCaseReadsAlikeUnderEveryTechnique(String method) {
        assertThat(rows(method, false)).contains(List.of(-1, true, new BigDecimal("1.50")));
    }
}
