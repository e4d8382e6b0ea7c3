package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.HitPolicy;
import org.coverwright.Range;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class DecisionTableTest {

    enum Tier {
        BASIC,
        SILVER,
        GOLD
    }

    private static final String SHIPPING = """
            rule  | tier          | total | fee
            gold  | GOLD          | -     | 0
            small | BASIC, SILVER | < 50  | 5
            large | BASIC, SILVER | >= 50 | 0
            """;

    private static final String OVERLAP_AND_GAP = """
            n      | band
            0..10  | 1
            10..20 | 2
            22..30 | 3
            """;

    static class Fixture {
        @DecisionTable(SHIPPING)
        void shipping(Tier tier, @Range("0.00..9999.99") BigDecimal total, @Expected int fee) {
            assertThat(tier != Tier.GOLD && total.compareTo(new BigDecimal(50)) < 0 ? 5 : 0)
                    .isEqualTo(fee);
        }

        @DecisionTable(SHIPPING)
        void offByOne(Tier tier, @Range("0.00..9999.99") BigDecimal total, @Expected int fee) {
            assertThat(tier != Tier.GOLD && total.compareTo(new BigDecimal(50)) <= 0 ? 5 : 0)
                    .isEqualTo(fee);
        }

        @DecisionTable(value = SHIPPING, edges = false)
        void oneEach(Tier tier, @Range("0.00..9999.99") BigDecimal total, @Expected int fee) {}

        @DecisionTable(OVERLAP_AND_GAP)
        void unique(@Range("0..30") int n, @Expected int band) {}

        @DecisionTable(value = OVERLAP_AND_GAP, hitPolicy = HitPolicy.FIRST)
        void first(@Range("0..30") int n, @Expected int band) {}

        @DecisionTable(value = OVERLAP_AND_GAP, hitPolicy = HitPolicy.COLLECT)
        void collect(@Range("0..30") int n, @Expected List<Integer> band) {}

        @DecisionTable("""
                emptyNames | allowMissing | outcome
                0          | -            | ok
                1, 2       | yes          | ok
                1, 2       | no           | throws IllegalArgumentException
                """)
        void lateToThrow(@Range("0..2") int emptyNames, boolean allowMissing) {
            if (emptyNames > 1 && !allowMissing) {
                throw new IllegalArgumentException();
            }
        }
    }

    @Test
    void runsEveryRuleAndReportsIt() {
        Run run = Run.ofMethod(Fixture.class, "shipping");

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("shipping", "rules"))
                .isEqualTo("total=3 passed=3 failed=0 notRun=0 undecided=0 infeasible=0");
        assertThat(run.coverage("shipping", "rule-edges")).contains("failed=0 notRun=0");
        assertThat(run.passed()).anyMatch(name -> name.matches("small: .*total=49.99 -> fee=5"));
    }

    @Test
    void catchesAnEdgeThatIsOffByOne() {
        assertThat(Run.ofMethod(Fixture.class, "offByOne").failures())
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining("total=50.00"));
    }

    @Test
    void canRunOneCaseARule() {
        assertThat(Run.ofMethod(Fixture.class, "oneEach").passed()).hasSize(3);
    }

    @Test
    void uniqueReportsTheOverlapAndTheGap() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "unique"))
                .hasMessageContaining("2 faults")
                .hasMessageContaining("conflict: 'rule 1' (line 2) and 'rule 2' (line 3) both match n=10")
                .hasMessageContaining("gap: no rule matches n=21");
    }

    @Test
    void firstReportsOnlyTheGap() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "first"))
                .hasMessageContaining("1 fault:")
                .hasMessageContaining("gap: no rule matches n=21");
    }

    @Test
    void collectReportsNeither() {
        Design design = Designs.of(Fixture.class, "collect");

        assertThat(design.warnings()).isEmpty();
        assertThat(design.cases())
                .map(Case::describe)
                .contains("rule 1, rule 2: n=10 -> band=[1, 2]", "no rule: n=21 -> band=[]");
    }

    @Test
    void aRuleThatThrowsFailsWhereNothingIsThrown() {
        assertThat(Run.ofMethod(Fixture.class, "lateToThrow").failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("emptyNames=1, allowMissing=false"));
    }
}
