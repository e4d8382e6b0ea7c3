package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.Boundaries;
import org.coverwright.Constraint;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.HitPolicy;
import org.coverwright.InvalidThrows;
import org.coverwright.Length;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** What headings, cells and outcomes mean. */
class TableTextTest {

    enum Kind {
        NONE,
        SCALENE,
        ISOSCELES,
        EQUILATERAL
    }

    static class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    static final String TRIANGLE = """
            rule        | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11
            a < b + c   | N | Y | Y | Y | Y | Y | Y | Y | Y | Y  | Y
            b < a + c   | - | N | Y | Y | Y | Y | Y | Y | Y | Y  | Y
            c < a + b   | - | - | N | Y | Y | Y | Y | Y | Y | Y  | Y
            a == b      | - | - | - | Y | Y | Y | Y | N | N | N  | N
            a == c      | - | - | - | Y | Y | N | N | Y | Y | N  | N
            b == c      | - | - | - | Y | N | Y | N | Y | N | Y  | N
            ------------+---
            none        | X | X | X |   |   |   |   |   |   |    |
            scalene     |   |   |   |   |   |   |   |   |   |    | X
            isosceles   |   |   |   |   |   |   | X |   | X | X  |
            equilateral |   |   |   | X |   |   |   |   |   |    |
            impossible  |   |   |   |   | X | X |   | X |   |    |
            """;

    private static final String MONTHS = """
            month       | day    | year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) | ok
            4, 6, 9, 11 | 1..30  | - | yes
            4, 6, 9, 11 | 31     | - | no
            not(2, 4, 6, 9, 11) | - | - | yes
            2           | <= 28  | - | yes
            2           | 29     | Y | yes
            2           | 29     | N | no
            2           | > 29   | - | throws Refused
            """;

    static class Fixture {
        void triangle(@Range("1..200") int a, @Range("1..200") int b, @Range("1..200") int c, @Expected Kind kind) {}

        void date(
                @Range("1..12") int month,
                @Range("1..31") int day,
                @Range("1812..2012") int year,
                @Expected boolean ok) {}

        void number(int n, @Expected int out) {}

        void two(@Range("0..99") int x, @Range("0..99") int y, @Expected int out) {}

        void decimal(BigDecimal amount, @Expected int out) {}

        void text(String code, @Expected String out) {}

        void sized(@Length("0..20") String name, @Expected boolean ok) {}

        void kinds(Kind kind, boolean loud, @Expected int out) {}

        void ranked(@Range("0..9") int n, @Expected Kind kind, @Expected int fee) {}

        void named(@Range("0..9") int low, @Range("0..9") int high, @Expected String pick) {}

        void moment(LocalDate day, double weight, @Expected int out) {}

        @Constraint("x <= y")
        void ordered(@Range("0..99") int x, @Range("0..99") int y, @Expected int out) {}

        @DecisionTable("""
                n     | out
                < 5   | 1
                >= 5  | 2
                """)
        @Boundaries
        @InvalidThrows(IllegalArgumentException.class)
        void stacked(
                @Range("0..50") int n,
                @Values(
                                value = {"a", "b"},
                                invalid = "?")
                        String mode,
                @Expected int out) {
            if (n < 0 || n > 50 || mode.equals("?")) {
                throw new IllegalArgumentException();
            }
            assertThat(out).isEqualTo(n < 5 ? 1 : 2);
        }
    }

    static Design design(String method, String text) {
        return design(method, text, HitPolicy.UNIQUE);
    }

    private static Design design(String method, String text, HitPolicy policy) {
        return Models.design(DecisionTable.class, Map.of("value", text, "hitPolicy", policy), Fixture.class, method);
    }

    @Test
    void movingAColumnChangesNoCase() {
        String reversed = MONTHS.lines()
                .map(line -> line.split("\\|", -1))
                .map(cells -> String.join("|", cells[2], cells[3], cells[1], cells[0]))
                .collect(Collectors.joining("\n"));

        assertThat(Models.names(design("date", reversed))).isEqualTo(Models.names(design("date", MONTHS)));
    }

    private static List<Object> column(Design design, int index) {
        return Designs.rows(design).stream().map(row -> row.get(index)).toList();
    }

    @Test
    void provesTheTrianglesImpossibleRulesAndFindsSidesForTheOthers() {
        Design design = design("triangle", TRIANGLE);

        Criterion rules = Designs.criterion(design, "rules");
        assertThat(rules.size()).isEqualTo(8);
        assertThat(rules.infeasible())
                .map(InfeasibleItem::item)
                .containsExactly("rule 5 (column 5)", "rule 6 (column 6)", "rule 8 (column 8)");
        assertThat(Models.uncovered(design)).isEmpty();
        assertThat(design.warnings()).isEmpty();
        assertThat(design.notes())
                .anyMatch(note ->
                        note.contains("add up to 64 (32 + 16 + 8 + 1 +") && note.contains("have 64 combinations"));
    }

    @Test
    void catchesEveryChangedOperatorInTheTriangle() {
        Design design = design("triangle", TRIANGLE);
        ComparisonOperator[] right = {
            ComparisonOperator.LESS,
            ComparisonOperator.LESS,
            ComparisonOperator.LESS,
            ComparisonOperator.EQUAL,
            ComparisonOperator.EQUAL,
            ComparisonOperator.EQUAL
        };

        for (int at = 0; at < right.length; at++) {
            for (ComparisonOperator other : ComparisonOperator.values()) {
                ComparisonOperator[] used = right.clone();
                used[at] = other;
                assertThat(design.cases().stream()
                                .allMatch(each -> classify(each, used)
                                        == each.expected().get(0).value().sample()))
                        .as("comparison %d as %s", at, other)
                        .isEqualTo(other == right[at]);
            }
        }
    }

    private static Kind classify(Case sides, ComparisonOperator[] relations) {
        int[] side = sides.inputs().stream()
                .mapToInt(input -> (Integer) input.value().sample())
                .toArray();
        int[] differences = {
            side[0] - side[1] - side[2],
            side[1] - side[0] - side[2],
            side[2] - side[0] - side[1],
            side[0] - side[1],
            side[0] - side[2],
            side[1] - side[2]
        };
        IntPredicate holds = at -> relations[at].holds(differences[at]);
        long equal = IntStream.range(3, 6).filter(holds).count();
        return !IntStream.range(0, 3).allMatch(holds)
                ? Kind.NONE
                : equal == 0 ? Kind.SCALENE : equal == 1 ? Kind.ISOSCELES : Kind.EQUILATERAL;
    }

    @Test
    void triesEachMemberAndEachPartOfACondition() {
        Design design = design("date", MONTHS);

        assertThat(Designs.rows(design).stream()
                        .filter(row -> row.get(1).equals(31))
                        .map(row -> row.get(0)))
                .contains(4, 6, 9, 11);
        assertThat(Designs.rows(design).stream()
                        .filter(row -> row.get(0).equals(2) && row.get(1).equals(29))
                        .map(row -> row.get(2)))
                .contains(1900, 2000);
        assertThat(design.cases()).anyMatch(each -> each.thrown() == Refused.class);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void aDashIsVariedAndSoIsAParameterWithNoColumn() {
        Design design = design("kinds", "kind | out\n- | 1");

        assertThat(column(design, 0)).contains((Object[]) Kind.values());
        assertThat(column(design, 1)).contains(true, false);
        assertThat(column(design("number", "n | out\n- | 1"), 0)).hasSizeGreaterThan(1);
    }

    @Test
    void decimalsWithoutARangeAreContinuous() {
        assertThatThrownBy(() -> design("decimal", "amount | out\n<= 10 | 1\n>= 11 | 2"))
                .hasMessageContaining("no rule matches amount=10.5");
        assertThat(column(design("decimal", "amount | out\n<= 10 | 1\n> 10 | 2"), 0))
                .map(String::valueOf)
                .contains("10", "10.01");
    }

    @Test
    void textThatNoCellNamesIsAnInputToo() {
        assertThatThrownBy(() -> design("text", "code | out\nA, B | x"))
                .hasMessageContaining("no rule matches code=other");
        assertThat(Models.names(
                        design("text", "code | out\n\"a|b\" | \"x|y\"\nnull | null\nnot(\"a|b\", null) | \"\"")))
                .containsExactly(
                        "rule 1: code=a|b -> out=x|y",
                        "rule 2: code=null -> out=null",
                        "rule 3: code=other -> out=\"\"");
    }

    @Test
    void columnsMayBeLengthsSumsDatesAndDoubles() {
        assertThat(column(design("sized", "name | ok\n< 3 | no\n>= 3 | yes"), 0))
                .contains("ab", "abc");
        assertThat(Designs.rows(design("two", "x + y | out\n< 150 | 1\n>= 150 | 2")))
                .map(row -> (Integer) row.get(0) + (Integer) row.get(1))
                .contains(149, 150);
        Design moment = design(
                "moment",
                "day | weight | out\n< 2024-03-01 | - | 1\n>= 2024-03-01 | <= 2.5 | 2\n>= 2024-03-01 | > 2.5 | 3");
        assertThat(column(moment, 0)).contains(LocalDate.of(2024, 2, 29));
        assertThat(column(moment, 1)).contains(2.5, Math.nextUp(2.5));
    }

    @Test
    void aConstraintClosesAGapAndProvesARuleImpossible() {
        String table = "x | y | out\n< 50 | - | 1\n>= 50 | >= 50 | 2\n";

        assertThat(Designs.rows(design("ordered", table)))
                .allMatch(row -> (Integer) row.get(0) <= (Integer) row.get(1));
        assertThat(Designs.criterion(design("ordered", table + ">= 50 | < 50 | impossible"), "rules")
                        .infeasible())
                .hasSize(1);
        assertThatThrownBy(() -> design("two", table + ">= 50 | < 50 | impossible"))
                .hasMessageContaining("'rule 3' (line 4) is marked impossible, but x=");
    }

    @Test
    void warnsOfRulesThatNeverDecide() {
        Design design = design("two", "x | out\n< 50 | 1\n10 | 2\n> 99 | 3\n- | 4", HitPolicy.FIRST);

        assertThat(design.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("(line 3) is shadowed", "(line 2) takes x=10"),
                        warning -> assertThat(warning).contains("(line 4) is unreachable"));
        assertThat(Designs.criterion(design, "rules").size()).isEqualTo(2);
        assertThat(design("number", "n | out\n- | 1\n- | 1", HitPolicy.ANY).warnings())
                .singleElement()
                .asString()
                .contains("(line 3) repeats");
    }

    @Test
    void aTieInPriorityWithAnotherOutcomeIsAConflict() {
        assertThatThrownBy(
                        () -> design("ranked", "n | kind | fee\n- | scalene | 1\n5 | scalene | 2", HitPolicy.PRIORITY))
                .hasMessageContaining("both match n=5");
        assertThat(Models.names(design("ranked", "n | kind | fee\n- | scalene | 1\n5 | none | 2", HitPolicy.PRIORITY)))
                .contains("rule 2: n=5 -> kind=NONE, fee=2");
    }

    @Test
    void rulesAsColumnsMeanTheSameAsRows() {
        assertThat(Models.names(
                        design("two", "   | low | a | b\nx | < 5 | >= 5 | >= 5\nx < y | - | Y | N\nout | 1 | 2 | 3")))
                .isEqualTo(Models.names(design(
                        "two", "rule | x | x < y | out\nlow | < 5 | - | 1\na | >= 5 | Y | 2\nb | >= 5 | N | 3")));
    }

    @Test
    void cellsThatSpellParametersAreNoHeadings() {
        assertThat(Models.names(design("named", "low | pick\n< 5 | low\n>= 5 | high")))
                .allMatch(name -> name.matches("rule 1.*=low|rule 2.*=high"));
    }

    @Test
    void predictsTheOutcomeOfAnotherTechniquesCases() {
        Run run = Run.ofMethod(Fixture.class, "stacked");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed())
                .anyMatch(name -> name.matches("rule 2: n=49, .* -> out=2"))
                .anyMatch(name -> name.contains("mode=~?"));
        assertThat(run.coverage("stacked", "boundaries")).contains("failed=0 notRun=0");
    }
}
