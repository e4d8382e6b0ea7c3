package org.coverwright.internal.technique.decision.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.coverwright.Boundaries;
import org.coverwright.CauseEffect;
import org.coverwright.Constraint;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.HitPolicy;
import org.coverwright.Partition;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A declared input is tried or is counted as missing, and is infeasible only if no declared value allows it. */
class UntriedInputsTest {

    static class Fixtures {
        @DecisionTable(value = "n | fee\n< 5 | 1\n> 6 | 2", complete = false)
        void unfinished(@Range("0..9") int n, @Expected int fee) {}

        @DecisionTable(value = "n | fee\n< 5 | 1\n> 6 | 2", hitPolicy = HitPolicy.COLLECT_MIN)
        void leastOfNone(@Range("0..9") int n, @Expected int fee) {}

        @DecisionTable("n | fee\n< 5 | 1\n> 6 | 2")
        @Constraint("n not in (5..6)")
        void gapExcluded(@Range("0..9") int n, @Expected int fee) {}

        @DecisionTable(value = "n | fee\n< 5 | 1\n> 6 | 2\n- | 0", hitPolicy = HitPolicy.FIRST)
        void gapWithLastRule(@Range("0..9") int n, @Expected int fee) {}

        @DecisionTable(value = "n | fee\n< 5 | 1\n> 6 | 2", hitPolicy = HitPolicy.COLLECT_MIN)
        void leastOfNoneAsNull(@Range("0..9") int n, @Expected Integer fee) {}

        @DecisionTable("n | days | fee\n< 5 | - | 1\n>= 5 | - | 2")
        void unbounded(int n, @Range(">= 0") long days, @Expected int fee) {}

        @DecisionTable("n | fee\n< 5 | 1\n>= 5 | 2")
        @Constraint("n >= 0")
        void boundedByARule(int n, @Expected int fee) {}

        static boolean heavy(int grams) {
            return grams > 500;
        }

        @Boundaries(reference = "heavy", invalid = false)
        void sampled(@Range("1..1000000") int grams, @Expected boolean heavy) {}

        @Boundaries(reference = "heavy", invalid = false)
        void scanned(@Range("1..1000") int grams, @Expected boolean heavy) {}

        @Boundaries(reference = "heavy")
        void nullForAPrimitive(@Range("1..9, null") Integer grams, @Expected boolean heavy) {}

        @Boundaries
        void vowels(@Range("1..9") int n, @Partition("a, e, i") @Partition("x, y") String letter) {}

        @Boundaries
        @ValidWhen("limit == null implies n <= 50")
        void besideNull(@Range("0..99") int n, @Range("1..9, null") Integer limit) {}

        @DecisionTable("limit == null | open\nY | true\nN | false")
        void table(@Range("1..9, null") Integer limit, @Expected boolean open) {}

        @CauseEffect("open = limit == null")
        void graph(@Range("1..9, null") Integer limit, @Expected boolean open) {}

        @DecisionTable("limit | open\n1..9 | false")
        @Constraint("limit != 5")
        void gapAtNull(@Range("1..9, null") Integer limit, @Expected boolean open) {}

        @RandomCases
        @Constraint("limit == null and n == 777")
        void drawn(@Range("1..9, null") Integer limit, @Range("1..1000000") int n) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"unfinished", "leastOfNone"})
    void anInputWithoutAnOutcomeIsAnItemThatNoCaseRuns(String method) {
        assertThat(Models.uncovered(Designs.of(Fixtures.class, method)))
                .singleElement()
                .asString()
                .containsPattern("no rule matches n=[56]");
    }

    @Test
    void aGapFailsAMinimumAndItsNoteSaysHowToCloseIt() {
        Run run = Run.ofMethod(Fixtures.class, "unfinished", "coverwright.minimumCoverage", "100");

        assertThat(run.failures()).singleElement().asString().contains("gaps");
        assertThat(run.test("unfinished").toString()).contains("rule its inputs out with @Range or @Constraint");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gapExcluded", "gapWithLastRule", "leastOfNoneAsNull"})
    void eachWayToCloseAGapMeetsAMinimumOf100(String method) {
        Run run = Run.ofMethod(Fixtures.class, method, "coverwright.minimumCoverage", "100");

        assertThat(run.failures()).isEmpty();
        assertThat(run.file("summary.md")).contains("| complete |");
    }

    @Test
    void aColumnWithoutAnEndIsTriedAtTheEndOfItsType() {
        Design design = Designs.of(Fixtures.class, "unbounded");

        assertThat(Cases.items(design, "type-ends"))
                .containsExactly("n=" + Integer.MIN_VALUE, "n=" + Integer.MAX_VALUE, "days=" + Long.MAX_VALUE);
        assertThat(Models.uncovered(design)).isEmpty();
        assertThat(design.cases())
                .filteredOn(each -> each.valid())
                .allSatisfy(each -> assertThat(each.expected().get(0).value().sample())
                        .isEqualTo((int) each.values().get(0).sample() < 5 ? 1 : 2));
        assertThat(Cases.items(Designs.of(Fixtures.class, "boundedByARule"), "type-ends"))
                .containsExactly("n=" + Integer.MAX_VALUE);
    }

    @Test
    void aRangeThatIsOnlySampledForChangesIsUndecided() {
        assertThat(Designs.criterion(Designs.of(Fixtures.class, "sampled"), "class-changes")
                        .undecided())
                .isEqualTo(1);
        assertThat(Models.uncovered(Designs.of(Fixtures.class, "scanned"))).isEmpty();
    }

    @Test
    void aReferenceThatCannotTakeANullSaysSo() {
        assertThatThrownBy(() -> Designs.of(Fixtures.class, "nullForAPrimitive"))
                .hasMessageContaining("heavy cannot take the null of 'grams'");
    }

    @Test
    void boundariesTryEachMemberOfAListedPartition() {
        assertThat(Cases.items(Designs.of(Fixtures.class, "vowels"), "values")).hasSize(5);
    }

    @Test
    void anEdgeThatDecidesOnlyBesideNullIsTried() {
        assertThat(Designs.rows(Designs.of(Fixtures.class, "besideNull")))
                .contains(Arrays.asList(50, null), Arrays.asList(51, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "graph"})
    void whatOnlyARangesNullBringsAboutIsNotInfeasible(String method) {
        Design design = Designs.of(Fixtures.class, method);
        assertThat(Cases.labels(design, 0)).contains("null");
        assertThat(Designs.criterion(design, method.equals("table") ? "rules" : "effects")
                        .infeasible())
                .isEmpty();
    }

    @Test
    void aRangesNullThatNoRuleMatchesIsAGap() {
        assertThatThrownBy(() -> Designs.of(Fixtures.class, "gapAtNull")).hasMessageContaining("matches limit=null");
    }

    @Test
    void aDrawIsMovedToANullThatTheConstraintNeeds() {
        assertThat(Designs.rows(Designs.of(Fixtures.class, "drawn"))).containsExactly(Arrays.asList(null, 777));
    }
}
