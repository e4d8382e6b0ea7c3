package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.Boundaries;
import org.coverwright.Combine;
import org.coverwright.Constraint;
import org.coverwright.Length;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class RuleBoundariesTest {

    static class Models {
        @Boundaries
        @ValidWhen("a + b <= 100")
        void sum(@Range("1..90") int a, @Range("1..90") int b, TestCase testCase) {
            assertThat(testCase.isValid()).isEqualTo(a >= 1 && a <= 90 && b >= 1 && b <= 90 && a + b <= 100);
        }

        @Boundaries(points = Points.TWO_VALUE, innerEdges = false)
        @ValidWhen("end > start")
        void stay(@Range("2024-01-01..2024-12-31") LocalDate start, @Range("2024-01-01..2024-12-31") LocalDate end) {}

        @Boundaries
        @Constraint("a <= b")
        void constrained(@Range("1..9") int a, @Range("1..5") int b) {}

        @Boundaries(invalid = false)
        @ValidWhen("a + b <= 100")
        void validOnly(@Range("1..200") int a, @Range("1..200") int b) {}

        @Boundaries
        @ValidWhen("2 * a <= 4 * b + 1")
        void neverOn(@Range("1..50") int a, @Range("1..50") int b) {}

        @Boundaries
        @ValidWhen("vip || a - b in (10..20)")
        void masked(boolean vip, @Range("0..99") int a, @Range("0..99") int b) {}

        @Boundaries
        @ValidWhen("a > b + 100")
        void hopeless(@Range("1..9") int a, @Range("1..9") int b) {}

        @Boundaries(combine = Combine.ALL)
        @Constraint("length(text) >= width - 1 && length(text) <= width + 1")
        void abbreviates(@Length("0..3") String marker, @Range("4..10") int width, @Length("3..11") String text) {}

        @Boundaries(combine = Combine.PAIRWISE, invalid = false)
        @Constraint("length(text) - width in (-1..1)")
        void looselyDeclared(@Length("0..3") String marker, @Range("4..10") int width, @Length("0..50") String text) {}

        @Boundaries(invalid = false, points = Points.TWO_VALUE)
        @Constraint("a == 9 implies b == null")
        void needsNull(@Range("1..9") int a, @Range("1..9, null") Integer b) {}

        @Boundaries(points = Points.TWO_VALUE)
        @ValidWhen("a < b")
        @ValidWhen("c + d <= 3")
        @ValidWhen("b <= e")
        void apart(
                @Range("0..3") int a,
                @Range("0..3") int b,
                @Range("0..3") int c,
                @Range("0..3") int d,
                @Range("0..3") int e) {}
    }

    private static List<List<Object>> rows(String method) {
        return Designs.rows(Designs.of(Models.class, method));
    }

    @Test
    void anInputCountsForAnEdgeOnlyIfAllOtherRulesHoldWhetherTheyShareAParameterOrNot() {
        Criterion criterion = Designs.criterion(Designs.of(Models.class, "apart"), "boundaries");
        List<String> rules = List.of("'a < b'", "'c + d <= 3'", "'b <= e'");
        for (int digits = 0; digits < 1 << 10; digits++) {
            var v = new int[5];
            var inputs = new ArrayList<ParameterValue>();
            for (int i = 0; i < v.length; i++) {
                v[i] = (digits >> (2 * i)) & 3;
                inputs.add(new ParameterValue("abcde".substring(i, i + 1), ValueLabels.constant(v[i])));
            }
            int[] margins = {v[1] - v[0] - 1, 3 - v[2] - v[3], v[4] - v[1]};
            long broken = Arrays.stream(margins).filter(margin -> margin < 0).count();
            var expected = new ArrayList<String>();
            for (int rule = 0; rule < margins.length; rule++) {
                if (broken <= 1 && margins[rule] == -broken) {
                    expected.add((broken == 0 ? "just inside " : "just outside ") + rules.get(rule));
                }
            }
            var reached = new ArrayList<String>();
            Case input = broken == 0 ? Case.of(inputs) : Case.of(inputs).invalid();
            criterion.planned(input, item -> reached.add(criterion.describe(item)));
            assertThat(reached)
                    .as("%s", inputs)
                    .filteredOn(item -> item.startsWith("just "))
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void casesLandOnInsideAndOutsideTheLine() {
        assertThat(rows("sum").stream().map(row -> (int) row.get(0) + (int) row.get(1)))
                .contains(99, 100, 101, 102);
        Run run = Run.ofMethod(Models.class, "sum");
        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("sum", "boundaries")).startsWith("total=16 passed=16");
    }

    @Test
    void aValueThatNoValidCaseCanHaveGetsAnInvalidOne() {
        Design design = Designs.of(Models.class, "stay");
        assertThat(design.cases()).allSatisfy(each -> {
            List<Value> values =
                    each.inputs().stream().map(ParameterValue::value).toList();
            boolean ordered = ((LocalDate) values.get(1).sample())
                    .isAfter((LocalDate) values.get(0).sample());
            assertThat(each.valid()).isEqualTo(ordered && values.stream().allMatch(Value::valid));
        });
        assertThat(Cases.labels(design, 0)).contains("2024-12-31");
        assertThat(Cases.items(design, "boundaries"))
                .contains("just inside 'end > start'", "just outside 'end > start'")
                .doesNotContain("one step outside 'end > start'");
    }

    @Test
    void aConstraintIsNeverBrokenAndMakesValuesInfeasible() {
        assertThat(rows("constrained")).allMatch(row -> (int) row.get(0) <= (int) row.get(1));
        assertThat(Designs.criterion(Designs.of(Models.class, "constrained"), "boundaries")
                        .infeasible())
                .extracting(InfeasibleItem::item)
                .containsExactly("a=8", "a=9", "a=~10", "b=~0");
    }

    @Test
    void withoutInvalidCasesTheLineIsNotCrossed() {
        assertThat(Designs.of(Models.class, "validOnly").cases()).allMatch(Case::valid);
        assertThat(rows("validOnly").stream().map(row -> (int) row.get(0) + (int) row.get(1)))
                .contains(99, 100);
    }

    @Test
    void aLineThatNoValuesLieOnIsApproachedFromBothSides() {
        assertThat(rows("neverOn").stream().map(row -> 2 * (int) row.get(0) - 4 * (int) row.get(1)))
                .contains(0, 2);
        assertThat(Designs.criterion(Designs.of(Models.class, "neverOn"), "boundaries")
                        .infeasible())
                .isEmpty();
    }

    @Test
    void aLineCountsOnlyWhereItDecidesTheRule() {
        assertThat(rows("masked").stream()
                        .filter(row -> !(boolean) row.get(0))
                        .map(row -> (int) row.get(1) - (int) row.get(2)))
                .contains(9, 10, 11, 19, 20, 21);
    }

    @Test
    void rulesThatLeaveNoValidCaseAreAnError() {
        assertThatThrownBy(() -> rows("hopeless")).hasMessageContaining("no valid values satisfy 'a > b + 100'");
    }

    @Test
    void combinedBoundariesMeetUnderAConstraint() {
        assertThat(rows("abbreviates"))
                .anyMatch(row -> row.get(0).equals("") && row.get(2).toString().length() == (int) row.get(1) + 1);
    }

    @Test
    void boundariesAreCombinedWithALineAndWithTheValuesThatItLeaves() {
        List<List<Object>> rows = rows("looselyDeclared");
        for (String marker : List.of("", "a", "ab", "abc")) {
            List<List<Object>> with =
                    rows.stream().filter(row -> row.get(0).equals(marker)).toList();
            assertThat(with.stream().map(row -> row.get(1))).contains(4, 5, 9, 10);
            assertThat(with.stream().map(row -> row.get(2).toString().length() - (int) row.get(1)))
                    .contains(-1, 0, 1)
                    .isSubsetOf(-1, 0, 1);
        }
    }

    @Test
    void aValueThatGoesOnlyWithNullIsNotInfeasible() {
        assertThat(rows("needsNull")).contains(Arrays.asList(9, null));
        assertThat(Designs.criterion(Designs.of(Models.class, "needsNull"), "boundaries")
                        .infeasible())
                .isEmpty();
    }
}
