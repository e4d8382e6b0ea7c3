package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.internal.technique.decision.reader.DmnText.decision;
import static org.coverwright.internal.technique.decision.reader.DmnText.file;
import static org.coverwright.internal.technique.decision.reader.DmnText.predicted;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** DMN as modellers write it: names, nulls, arithmetic and decisions that require others. */
class DmnExpressionsTest {
    record Struct(BigDecimal price) {}

    record Employee(String name, int claimsAssigned, String region, String experience) {}

    record Claim(String region, int expenditure) {}

    static class Fixture {
        void nullable(Integer n, @Expected int out) {}

        void ages(@Range("0..99") int buyerAge, @Range("0..99") int sellerAge, @Expected int out) {}

        void age(@Range("0..99") int age, @Expected int out) {}

        void sum(@Range("0..9") int n, @Expected Integer out) {}

        void primitiveSum(@Range("0..9") int n, @Expected int out) {}

        void area(@Range("1..20") int w, @Range("1..20") int h, @Expected BigDecimal out) {}

        void score(@Range("0..99") int score, @Expected int newScore) {}

        void narrowed(@Values({"A", "B"}) String kind, @Expected int out) {}

        void risk(String risk, @Expected int out) {}

        void spaced(@Range("0..99") int ageInYears, @Range("0..99") int preBureauLimit, @Expected int out) {}

        void dates(
                @Range("2025-01-01..2025-12-31") LocalDate sent,
                @Range("2025-01-01..2025-12-31") LocalDate paid,
                @Expected LocalDate out) {}

        void priceGt10(Struct structA, @Expected boolean priceGt10) {}

        void priceInRange(Struct structA, BigDecimal numB, BigDecimal numC, @Expected String priceInRange) {}

        void dateCompare1(LocalDate dateD, @Expected boolean dateCompare1) {}

        void dateCompare2(LocalDate dateD, LocalDate dateE, @Expected boolean dateCompare2) {}

        void suitability(Employee employee, Claim claim, @Expected Integer score) {}
    }

    private static final String RISK = decision("risk", "UNIQUE", "age | level\n< 25 | \"high\"\n>= 25 | \"low\"");

    @TempDir
    Path folder;

    private Design design(String method, String... decisions) {
        return DmnText.design(folder, file(decisions), Fixture.class, method, "main", true);
    }

    private static Design real(String file, String decision, String method) {
        Design design = Models.design(
                DecisionTable.class,
                Map.of("file", Shared.file("corpus/real/" + file).toString(), "decision", decision),
                Fixture.class,
                method);
        assertThat(Models.uncovered(design)).isEmpty();
        return design;
    }

    /** The inputs and results are those of tck-0017-test-01.xml. */
    @Test
    void givesTheResultsOfTheConformanceSuitesTableTests() {
        Function<String, Design> tck = name -> real("tck-0017.dmn", name, name);
        var price = new BigDecimal(20);
        LocalDate day = LocalDate.of(2016, 11, 1);

        assertThat(predicted(tck.apply("priceGt10"), price)).isEqualTo(true);
        assertThat(predicted(tck.apply("priceInRange"), price, new BigDecimal(9), BigDecimal.TEN))
                .isEqualTo("Not in range");
        assertThat(predicted(tck.apply("dateCompare1"), day)).isEqualTo(true);
        assertThat(predicted(tck.apply("dateCompare2"), day, day.plusDays(1))).isEqualTo(false);
    }

    @Test
    void readsACamundaTableOfPathsByItsId() {
        Design design = real("camunda-score.dmn", "scoreEmployee", "suitability");

        assertThat(Designs.criterion(design, "rules").size()).isEqualTo(8);
        assertThat(predicted(design, "Ann", 3, "north", "Junior", "north", 20_000))
                .isEqualTo(10 + 20 - 50);
        assertThat(predicted(design, "Ann", 7, "north", "Senior", "south", 5_000))
                .isNull();
    }

    @Test
    void nullIsNeitherInsideARangeNorOutsideIt() {
        Design design =
                design("nullable", decision("main", "UNIQUE", "n | out\nnot([1..5]) | 1\n[1..5] | 2\nnull | 3"));

        assertThat(Models.names(design)).contains("rule 3: n=null -> out=3", "rule 1: n=6 -> out=1");
    }

    @Test
    void inputsWithOneLabelStayTwo() {
        String table = decision("main", "FIRST", "buyer.age | seller.age | out\n< 18 | >= 18 | 1\n- | - | 2")
                .replace("<input>", "<input label=\"Age\">");

        assertThat(predicted(design("ages", table), 17, 18)).isEqualTo(1);
        assertThatThrownBy(() -> design("age", table))
                .hasMessageContaining("'buyer.age' and 'seller.age' are two inputs");
    }

    @Test
    void theSumOfNoRulesIsNull() {
        String table = decision("main", "COLLECT SUM", "n | out\n< 5 | 1");

        assertThat(Models.names(design("sum", table))).contains("no rule: n=5 -> out=null");
        assertThat(Models.uncovered(design("primitiveSum", table)))
                .singleElement()
                .asString()
                .startsWith("gap: no rule matches");
    }

    @Test
    void divisionKeepsTheFraction() {
        Design design = design("area", decision("main", "UNIQUE", "w * h | out\n< 100 | w / h\n>= 100 | 3 * 2"));

        assertThat(predicted(design, 1, 4)).isEqualTo(new BigDecimal("0.25"));
        assertThat(predicted(design, 10, 10)).isEqualTo(new BigDecimal("6"));
        assertThat(Designs.rows(design))
                .map(row -> (int) row.get(0) * (int) row.get(1))
                .contains(99, 100);
    }

    @Test
    void anInputAndAnOutputMayShareAName() {
        assertThat(predicted(design("score", decision("main", "UNIQUE", "score | score\n- | score + 1")), 5))
                .isEqualTo(6);
    }

    @Test
    void namesMayHoldSpacesKeywordsAndDashes() {
        Design design = design(
                "spaced",
                decision(
                        "main",
                        "FIRST",
                        "Age in years | out\n> Pre-bureau limit - 1 | Age in years-Pre-bureau limit\n- | 0"));

        assertThat(predicted(design, 30, 20)).isEqualTo(10);
    }

    @Test
    void aTestMayTryFewerValuesThanTheFileAllows() {
        Design design = design(
                "narrowed", decision("main", "UNIQUE", "kind: \"A\", \"B\", \"C\" | out\n\"A\" | 1\n\"B\", \"C\" | 2"));

        assertThat(Designs.rows(design)).containsExactly(List.of("A"), List.of("B"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"risk", "level", "risk.level"})
    void aRequiredTableIsTestedAtItsEdges(String name) {
        Design design =
                design("age", decision("main", "UNIQUE", name + " | out\n\"high\" | 9\n\"low\" | 1", "risk"), RISK);

        assertThat(Models.names(design)).contains("rule 1: age=24 -> out=9", "rule 2: age=25 -> out=1");
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void decisionsAreFollowedThroughSeveralLevels() {
        Design design = design(
                "age",
                decision("main", "UNIQUE", "rate | out\n> 1 | rate * 10\n<= 1 | 0", "rate"),
                decision("rate", "PRIORITY", "months | rate: 3, 1\n- | 1\n< 120 | 3", "months"),
                DmnText.literal("months", "age * 12"));

        assertThat(Models.names(design)).contains("rule 1: age=9 -> out=30", "rule 2: age=10 -> out=0");
    }

    @Test
    void aLabelDoesNotMakeADecisionsInputItsResult() {
        String main = decision("main", "UNIQUE", "level | out\n\"high\" | 9\n\"low\" | 1", "risk");

        assertThat(Models.names(design("age", main.replace("<input>", "<input label=\"Age\">"), RISK)))
                .contains("rule 1: age=24 -> out=9", "rule 2: age=25 -> out=1");
        assertThat(Models.names(design(
                        "narrowed",
                        main.replace("<input>", "<input label=\"Kind\">")
                                .replace("high", "A")
                                .replace("low", "B"),
                        RISK)))
                .containsExactly("rule 1: kind=A -> out=9", "rule 2: kind=B -> out=1");
    }

    @Test
    void aDecisionReadsOnlyTheResultsThatItRequires() {
        Design design = design(
                "age",
                decision("main", "UNIQUE", "age | out\n- | a * 10 + b", "a", "b"),
                decision("a", "UNIQUE", "age | x\n- | result", "one"),
                decision("b", "UNIQUE", "age | y\n- | result", "two"),
                decision("one", "UNIQUE", "age | result\n- | 1"),
                decision("two", "UNIQUE", "age | result\n- | 2"));

        assertThat(predicted(design, 5)).isEqualTo(12);
    }

    @Test
    void aNameOfTwoRequiredResultsIsRefused() {
        assertThatThrownBy(() -> design(
                        "age",
                        decision("main", "UNIQUE", "age | out\n- | result", "one", "two"),
                        decision("one", "UNIQUE", "age | result\n- | 1"),
                        decision("two", "UNIQUE", "age | result\n- | 2")))
                .hasMessageContaining("'result' is a result of both 'one' and 'two'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"age > 17", "years > 17", "age >= 18 and age < 200"})
    void aCellMayBeAConditionOfItsOwn(String cell) {
        String table = decision("main", "FIRST", "age | out\n" + cell + " | 1\n- | 0")
                .replace("<input>", "<input xmlns:camunda=\"urn:c\" camunda:inputVariable=\"years\">");

        assertThat(Models.names(design("age", table))).contains("rule 1: age=18 -> out=1", "rule 2: age=17 -> out=0");
    }

    @Test
    void datesDifferByDurationsAndNotByNumbers() {
        String table = decision(
                "main",
                "UNIQUE",
                "paid - sent | out\n> duration(\"P14D\") | paid + duration(\"P30D\")\n<= @\"P14D\" | sent");
        Design design = design("dates", table);
        LocalDate sent = LocalDate.of(2025, 3, 1);

        assertThat(predicted(design, sent, sent.plusDays(14))).isEqualTo(sent);
        assertThat(predicted(design, sent, sent.plusDays(15))).isEqualTo(sent.plusDays(45));
        assertThat(Designs.rows(design))
                .map(row -> ((LocalDate) row.get(1)).toEpochDay() - ((LocalDate) row.get(0)).toEpochDay())
                .contains(14L, 15L);
        assertThat(Models.uncovered(design)).isEmpty();
        assertThatThrownBy(() -> design("dates", table.replace("duration(\"P30D\")", "30")))
                .hasMessageContaining("moving a date by '30'");
        assertThatThrownBy(() -> design("dates", table.replace("duration(\"P14D\")", "14")))
                .hasMessageContaining("'14' is not a value of type Duration");
    }

    @Test
    void aParameterStandsInForARequiredDecision() {
        Design design = design("risk", decision("main", "FIRST", "risk | out\n\"high\" | 9\n- | 1", "risk"), RISK);

        assertThat(Models.names(design)).contains("rule 1: risk=high -> out=9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            >= 25  # > 25    # no rule matches age=25
            >= 25  # >= 24   # conflict: rule 2 of 'risk' and an earlier rule both match age=24
            UNIQUE # COLLECT # a required table with the hit policy COLLECT
            """)
    void aFaultInARequiredTableIsFound(String original, String replacement, String message) {
        String main = decision("main", "UNIQUE", "risk | out\n\"high\" | 9\n\"low\" | 1", "risk");

        assertThatThrownBy(() -> design("age", main, RISK.replace(original, replacement)))
                .hasMessageContaining(message);
    }
}
