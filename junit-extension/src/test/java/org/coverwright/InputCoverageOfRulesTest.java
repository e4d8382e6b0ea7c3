package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.gson.JsonElement;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@link InputCoverage} beside a table or a graph. */
class InputCoverageOfRulesTest {

    enum Tier {
        BASIC,
        SILVER,
        GOLD
    }

    record Address(String country, @Range("1..9") int floor) {}

    record Payout(BigDecimal amount, double share) {}

    sealed interface Payment {
        record Card(@Range("1..9") int fee) implements Payment {}

        record Cash() implements Payment {}
    }

    private static final String SHIPPING = """
            rule  | tier          | total | fee
            gold  | GOLD          | -     | 0
            small | BASIC, SILVER | < 50  | 5
            large | BASIC, SILVER | >= 50 | 1
            """;

    static class Fixture {
        static List<Arguments> given = List.of();

        static List<Arguments> given() {
            return given;
        }

        @ParameterizedTest
        @CsvSource({"GOLD, 10, 0", "GOLD, 77, 0", "BASIC, 20, 5"})
        @InputCoverage
        @DecisionTable(value = SHIPPING, edges = false)
        void rulesOnly(Tier tier, @Range("0..999") int total, @Expected int fee) {
            assertThat(tier).isEqualTo(Tier.GOLD);
        }

        @ParameterizedTest
        @MethodSource("given")
        @InputCoverage
        @DecisionTable(SHIPPING)
        void shipping(Tier tier, @Range("0..999") int total, @Expected int fee) {}

        @ParameterizedTest
        @CsvSource({"3, a", "7, b", "-4, a", "55, a"})
        @InputCoverage
        @DecisionTable(hitPolicy = HitPolicy.FIRST, complete = false, edges = false, value = """
                rule  | n      | result
                low   | 0..5   | a
                mid   | 0..9   | c
                worst | 10     | throws IllegalStateException
                """)
        void doubtful(@Range("0..99") int n, @Expected String result) {}

        @ParameterizedTest
        @MethodSource("given")
        @InputCoverage
        @DecisionTable(edges = false, hitPolicy = HitPolicy.FIRST, value = """
                rule    | count | country | amount      | share
                unknown | null  | -       | 0.00        | 0
                home    | -     | DE      | count * 1.5 | 0.1
                abroad  | -     | -       | 2.00        | 0.3
                """)
        void nested(@Range("0..9") Integer count, Address billTo, @Expected Payout payout) {}

        @ParameterizedTest
        @MethodSource("given")
        @InputCoverage
        @DecisionTable(edges = false, value = """
                rule  | payment | fee         | points
                cash  | Cash    | -           | 0
                cheap | Card    | < 5         | 1
                dear  | Card    | >= 5        | 2
                """)
        void sealed(Payment payment, @Expected int points) {}

        @ParameterizedTest
        @CsvSource({"a, 1", "bad, 0"})
        @InputCoverage
        @DecisionTable(edges = false, value = "code | n\n - | 1")
        void invalid(
                @Values(
                                value = "a",
                                invalid = {"bad", "worse"})
                        String code,
                @Expected int n) {}

        @ParameterizedTest
        @CsvSource("a, 1")
        @InputCoverage(invalid = false)
        @DecisionTable(edges = false, value = "code | n\n - | 1")
        void valid(@Values(value = "a", invalid = "bad") String code, @Expected int n) {}

        @ParameterizedTest
        @MethodSource("given")
        @InputCoverage
        @CauseEffect("a = x\nb = y\nboth = a and b")
        void graph(boolean x, boolean y, @Expected boolean both) {}
    }

    static class Mistakes {
        @ParameterizedTest
        @CsvSource("true, true")
        @InputCoverage
        @Pairwise
        void generating(boolean a, boolean b) {}

        @InputCoverage
        @DecisionTable("a | n\n - | 1")
        void noRows(boolean a, @Expected int n) {}

        @ParameterizedTest
        @CsvSource("true, 1")
        @InputCoverage
        @DecisionTable("a | n\n Y | 1")
        void gap(boolean a, @Expected int n) {}

        @ParameterizedTest
        @CsvSource("true, 1")
        @InputCoverage(points = Points.TWO_VALUE)
        @DecisionTable("a | n\n - | 1")
        void points(boolean a, @Expected int n) {}

        @ParameterizedTest
        @CsvSource("true")
        @InputCoverage
        @KnownFailure(when = "a", reason = "SHOP-1")
        void known(boolean a) {}

        @ParameterizedTest
        @CsvSource("true")
        @InputCoverage
        @LockedCases("rows.csv")
        void locked(boolean a) {}

        @ParameterizedTest
        @CsvSource("true")
        @InputCoverage
        void costly(@Costly boolean a) {}
    }

    static class Stopped {
        @BeforeAll
        static void stop() {
            Assumptions.assumeTrue(false);
        }

        @ParameterizedTest
        @CsvSource("GOLD, 10, 0")
        @InputCoverage
        @DecisionTable(SHIPPING)
        void shipping(Tier tier, @Range("0..999") int total, @Expected int fee) {}
    }

    private static List<String> texts(Run run, String method, String field) {
        JsonElement array = run.test(method).get(field);
        return array == null
                ? List.of()
                : array.getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsString)
                        .toList();
    }

    private static Run run(String method, List<Arguments> rows, String... settings) {
        Fixture.given = rows;
        return Run.ofMethod(Fixture.class, method, settings);
    }

    @Test
    void onlyTheRowsRunAndTheMissingRuleComesWithItsOutcome() {
        Run run = Run.ofMethod(Fixture.class, "rulesOnly");

        assertThat(run.outcomes()).hasSize(3);
        assertThat(run.coverage("rulesOnly", "rules")).startsWith("total=3 passed=1 failed=1 notRun=1");
        assertThat(run.test("rulesOnly").getAsJsonArray("redundantCases")).hasSize(1);
        assertThat(texts(run, "rulesOnly", "rowsToAdd"))
                .singleElement()
                .asString()
                .matches("\"(BASIC|SILVER), ([5-9]\\d|\\d{3}), 1\",");
        assertThat(run.test("rulesOnly").get("fewestRows").getAsBoolean()).isTrue();
    }

    @Test
    void randomRowsReachTheRulesThatCodeFindsAndTheAddedRowsCloseTheGap() {
        var random = new Random(20);
        for (int round = 0; round < 6; round++) {
            var rows = new ArrayList<Arguments>();
            var fees = new HashSet<Integer>();
            for (int row = 0; row <= round; row++) {
                Tier tier = Tier.values()[random.nextInt(3)];
                int total = 46 + random.nextInt(8);
                fees.add(fee(tier, total));
                rows.add(arguments(tier, total, fee(tier, total)));
            }
            Run run = run("shipping", rows, "coverwright.minimumCoverage", "100");
            assertThat(run.coverage("shipping", "rules")).startsWith("total=3 passed=" + fees.size());
            assertThat(run.failures()).hasSize(1);

            for (String text : texts(run, "shipping", "rowsToAdd")) {
                String[] cells = text.replaceAll("arguments\\(Tier\\.|\\),", "").split(", ");
                Tier tier = Tier.valueOf(cells[0]);
                int total = Integer.parseInt(cells[1]);
                assertThat(Integer.parseInt(cells[2])).isEqualTo(fee(tier, total));
                rows.add(arguments(tier, total, fee(tier, total)));
            }
            Run closed = run("shipping", rows, "coverwright.minimumCoverage", "100");
            assertThat(closed.failures()).isEmpty();
            assertThat(closed.coverage("shipping", "rule-edges")).contains("notRun=0");
            assertThat(texts(closed, "shipping", "rowsToAdd")).isEmpty();
        }
    }

    private static int fee(Tier tier, int total) {
        return tier == Tier.GOLD ? 0 : total < 50 ? 5 : 1;
    }

    @Test
    void aRowThatContradictsItsRuleOrLiesInAGapCoversNothing() {
        Run run = Run.ofMethod(Fixture.class, "doubtful");

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("doubtful", "rules")).startsWith("total=3 passed=1 failed=0 notRun=2");
        assertThat(String.join("\n", texts(run, "doubtful", "warnings")))
                .contains(
                        "expect another outcome than the rules give, and cover nothing: 'row 2: n=7 -> result=b' (not result=c)",
                        "have no outcome under the rules, and cover nothing: 'row 4: n=55 -> result=a'");
        assertThat(texts(run, "doubtful", "rowsToAdd")).hasSize(2).contains("\"10, ?\",");
    }

    @Test
    void partsNullsFreeTextsAndRecordsOfOutcomesAreRead() {
        Arguments unknown = arguments(null, new Address("DE", 3), new Payout(BigDecimal.ZERO, 0));
        Arguments home = arguments(2, new Address("DE", 7), new Payout(new BigDecimal("3"), 0.1));
        Arguments abroad = arguments(2, new Address("Peru", 7), new Payout(new BigDecimal("2"), 0.1 + 0.2));

        Run all = run("nested", List.of(unknown, home, abroad));
        assertThat(all.failures()).isEmpty();
        assertThat(all.coverage("nested", "rules")).startsWith("total=3 passed=3");
        assertThat(texts(run("nested", List.of(home, abroad)), "nested", "rowsToAdd"))
                .anyMatch(
                        row -> row.matches(
                                "arguments\\(null, new Address\\(\".*\", \\d\\), new Payout\\(new BigDecimal\\(\"0.00\"\\), 0.0\\)\\),"));
    }

    @Test
    void subtypesAreRead() {
        Run run = run("sealed", List.of(arguments(new Payment.Cash(), 0), arguments(new Payment.Card(8), 2)));

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("sealed", "rules")).startsWith("total=3 passed=2");
        assertThat(texts(run, "sealed", "rowsToAdd"))
                .singleElement()
                .asString()
                .matches("arguments\\(new Card\\([1-4]\\), 1\\),");
    }

    @Test
    void invalidValuesCountUnlessTheyAreLeftOut() {
        Run run = Run.ofMethod(Fixture.class, "invalid");

        assertThat(run.coverage("invalid", "invalid-values")).startsWith("total=2 passed=1");
        assertThat(texts(run, "invalid", "rowsToAdd")).containsExactly("\"worse, ?\",");
        assertThat(Run.ofMethod(Fixture.class, "valid", "coverwright.minimumCoverage", "100")
                        .failures())
                .isEmpty();
    }

    @Test
    void aGraphMeasuresRowsToo() {
        Run run = run("graph", List.of(arguments(true, true, true)));

        // Each cause of an "and" makes a difference only where the other holds.
        assertThat(texts(run, "graph", "rowsToAdd"))
                .containsExactlyInAnyOrder("arguments(true, false, false),", "arguments(false, true, false),");
    }

    @Test
    void rowsThatNeverStartReachNoRule() {
        assertThat(Run.of(Stopped.class).coverage("shipping", "rules")).startsWith("total=3 passed=0");
    }

    @ParameterizedTest
    @CsvSource({
        "generating, Only @DecisionTable or @CauseEffect may stand beside it",
        "noRows, measures a @ParameterizedTest",
        "gap, the table has 1 fault",
        "points, set edges = false",
        "known, @KnownFailure has no meaning",
        "locked, @LockedCases has no meaning",
        "costly, @Costly has no meaning"
    })
    void aMistakeFailsTheMethod(String method, String message) {
        Run run = Run.ofMethod(Mistakes.class, method);

        assertThat(run.passed()).isEmpty();
        assertThat(run.failures())
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each).hasMessageContaining(message));
    }
}
