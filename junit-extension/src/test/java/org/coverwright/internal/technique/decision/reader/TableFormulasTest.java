package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.internal.technique.decision.reader.DmnText.predicted;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.HitPolicy;
import org.coverwright.ModelException;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells and outcomes that are expressions, and the everyday words of analysts, in our own notation. */
class TableFormulasTest {
    enum Tier {
        BASIC,
        SILVER,
        GOLD
    }

    record Quote(int fee, String carrier) {
        Quote {
            Objects.requireNonNull(carrier);
        }
    }

    static class Fixture {
        void price(@Range("0.00..999.99") BigDecimal total, @Expected BigDecimal fee) {}

        void two(@Range("-9..30") int x, @Range("0..20") int limit, @Expected int out) {}

        void whole(@Range("0..999") int cents, @Expected BigDecimal fee) {}

        void unbounded(int n, @Expected int out) {}

        void rate(@Range("0.00..1.00") BigDecimal share, @Expected double rate) {}

        void due(@Range("2024-01-01..2024-12-31") LocalDate day, @Expected LocalDate due) {}

        void text(String tier, @Expected int fee) {}

        void constant(Tier tier, @Expected int fee) {}

        void operator(@Values({"*", "+"}) String sign, @Expected int fee) {}

        void countries(String from, String to, @Expected String via) {}
    }

    static class Quotes {
        @DecisionTable(hitPolicy = HitPolicy.COLLECT, value = """
                weight | fee    | carrier
                < 6    | weight | post
                > 3    | 20     | van
                """)
        void offers(@Range("0..9") int weight, @Expected List<Quote> offers) {
            assertThat(offers)
                    .isEqualTo(Stream.of(new Quote(weight, "post"), new Quote(20, "van"))
                            .skip(weight < 6 ? 0 : 1)
                            .limit(weight > 3 ? 2 : 1)
                            .toList());
        }

        @DecisionTable("""
                weight | fee        | carrier | outcome
                1..5   | weight * 2 | post    | ok
                6..9   | 20         | van     | ok
                0      | -          | -       | throws IllegalStateException
                """)
        void quotes(@Range("0..9") int weight, @Expected Quote quote) {
            if (weight == 0) {
                assertThat(quote).isNull();
                throw new IllegalStateException();
            }
            assertThat(quote).isEqualTo(weight < 6 ? new Quote(weight * 2, "post") : new Quote(20, "van"));
        }
    }

    @TempDir
    Path folder;

    private static Design design(String method, String table) {
        return design(method, table, Map.of());
    }

    private static Design design(String method, String table, Map<String, ?> attributes) {
        var all = new HashMap<String, Object>(attributes);
        all.put("value", table.replace(';', '\n'));
        Design design = Models.design(DecisionTable.class, all, Fixture.class, method);
        assertThat(Models.uncovered(design)).isEmpty();
        return design;
    }

    private static Object outcome(Case each) {
        return each.expected().get(0).value().sample();
    }

    @Test
    void aFormulaGivesWhatBigDecimalGives() {
        Design design = design(
                "price",
                "Total (EUR) | Fee [EUR]; < 50 | total * 5% + 1; 50..100 | total; > 100 | = round(total / 3, 2)");

        assertThat(design.cases()).hasSizeGreaterThan(5).allSatisfy(each -> {
            var total = (BigDecimal) each.values().get(0).sample();
            assertThat(outcome(each))
                    .isEqualTo(
                            total.doubleValue() < 50
                                    ? total.multiply(new BigDecimal("0.05")).add(BigDecimal.ONE)
                                    : total.doubleValue() <= 100
                                            ? total
                                            : total.divide(new BigDecimal(3), 2, RoundingMode.HALF_UP));
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {"x * 2", "abs(x - 10)", "x * (x - 30) * limit", "min(x, 5) * limit", "(x + 9) * (x - 30)"})
    void noConstantPassesForAFormula(String formula) {
        for (boolean edges : new boolean[] {false, true}) {
            Design design = design("two", "x | out; - | " + formula, Map.of("edges", edges));

            assertThat(design.cases().stream().map(TableFormulasTest::outcome).distinct())
                    .hasSizeGreaterThan(1);
            assertThat(Designs.criterion(design, "formula-values").size()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"min(cents * 5%, 10)", "max(2, min(cents * 5%, 10))", "round(min(cents * 5%, 10), 2)"})
    void theRateBetweenAFloorAndACapIsTried(String formula) {
        Design design = design("whole", "cents | fee; - | " + formula);

        assertThat(design.cases())
                .map(each -> ((BigDecimal) outcome(each)).doubleValue())
                .anyMatch(fee -> fee != 0 && fee != 2 && fee != 10);
        assertThat(Designs.criterion(design, "formula-values").size()).isEqualTo(3);
    }

    @Test
    void aFormulaOfOneResultHasNoSecond() {
        assertThat(Designs.criterion(design("two", "x | out; 3 | x * 2; not(3) | 0"), "formula-values")
                        .infeasible())
                .map(InfeasibleItem::item)
                .containsExactly("rule 1: out other than 6");
    }

    @Test
    void functionsGiveWhatJavaGives() {
        Map<String, IntUnaryOperator> functions = Map.of(
                "floor(x / 4.0)", x -> Math.floorDiv(x, 4),
                "ceil(x / 4.0)", x -> -Math.floorDiv(-x, 4),
                "round(x / 4.0)",
                        x -> new BigDecimal(x)
                                .divide(new BigDecimal(4), RoundingMode.HALF_UP)
                                .intValue(),
                "x / 4", x -> x / 4,
                "ceil(x / 4) + x / 4", x -> -Math.floorDiv(-x, 4) + x / 4,
                "floor(max(x / 4, -9))", x -> Math.floorDiv(x, 4),
                "max(x,0) + min(x,100)", x -> Math.max(x, 0) + x,
                "-MAX(2, min(x, 7), abs(x) - 3)", x -> -Math.max(Math.max(2, Math.min(x, 7)), Math.abs(x) - 3));
        functions.forEach((formula, java) -> {
            Design design = design("two", "x | out; - | " + formula);
            IntStream.rangeClosed(-9, 30)
                    .forEach(x -> assertThat(predicted(design, x, 0))
                            .as("%s at %d", formula, x)
                            .isEqualTo(java.applyAsInt(x)));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            cents / 100 * 5         # 49.95
            round(cents / 7, 2)     # 142.71
            floor(cents / 100) * 5  # 45
            cents * (1 - 10%)       # 899.1
            cents - 10% * cents     # 899.1
            """)
    void aDecimalOutcomeOfWholeInputsKeepsItsFraction(String formula, BigDecimal expected) {
        assertThat((BigDecimal) predicted(design("whole", "cents | fee; - | " + formula), 999))
                .isEqualByComparingTo(expected);
    }

    @Test
    void aCellThatNamesAParameterIsTestedAtItsEdges() {
        Design design = design("two", "x | out; < limit | 1; limit..limit + 3 | 2; > limit + 3 | 3");

        assertThat(design.cases()).allSatisfy(each -> {
            int over = (int) each.values().get(0).sample()
                    - (int) each.values().get(1).sample();
            assertThat(outcome(each)).isEqualTo(over < 0 ? 1 : over <= 3 ? 2 : 3);
        });
        assertThat(Designs.rows(design))
                .map(row -> (int) row.get(0) - (int) row.get(1))
                .contains(-1, 0, 3, 4);
    }

    @Test
    void aHeadingMayCallAFunction() {
        assertThat(Designs.rows(design("two", "abs(x - limit) | out; <= 2 | 1; > 2 | 2")))
                .map(row -> (int) row.get(0) - (int) row.get(1))
                .contains(-3, -2, 2, 3);
    }

    @Test
    void formulasConflictOnlyWhereTheyDiffer() {
        Map<String, ?> any = Map.of("hitPolicy", HitPolicy.ANY);

        assertThat(predicted(design("two", "x | out; <= 5 | x; >= 5 | 5", any), 5, 0))
                .isEqualTo(5);
        assertThatThrownBy(() -> design("two", "x | out; <= 6 | x; >= 5 | 5", any))
                .hasMessageContaining("both match x=6");
    }

    @Test
    void aRuleIsCoveredOnlyWhereItsFormulaWins() {
        Design design = design("two", "x | out; - | x; - | 28; - | x - 1", Map.of("hitPolicy", HitPolicy.COLLECT_MAX));

        assertThat(design.cases())
                .allMatch(each -> outcome(each)
                        .equals(Math.max(28, (int) each.values().get(0).sample())));
        assertThat(Designs.criterion(design, "rules").infeasible())
                .map(InfeasibleItem::item)
                .containsExactly("rule 3 (line 4)");
    }

    @Test
    void readsPercentagesDatesAndTexts() {
        assertThat(Models.names(design("rate", "share | rate; < 50% | 2.5%; >= 50 % | share / 4")))
                .contains("rule 1: share=0.49 -> rate=0.025", "rule 2: share=0.50 -> rate=0.125");
        assertThat(predicted(design("due", "day | due; - | day + 30"), LocalDate.of(2024, 2, 1)))
                .isEqualTo(LocalDate.of(2024, 3, 2));
        Design countries = design("countries", "to | via; == from | home; != from | = from");
        assertThat(List.of(predicted(countries, "DE", "DE"), predicted(countries, "DE", "FR")))
                .containsExactly("home", "DE");
    }

    @Test
    void aRecordIsAnOutcome() {
        Run run = Run.of(Quotes.class);

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("offers", "rules")).startsWith("total=2 passed=2");
        assertThat(Models.names(Designs.of(Quotes.class, "quotes")))
                .contains(
                        "rule 1: weight=5 -> quote=(fee=10, carrier=post)",
                        "rule 3: weight=0 -> throws IllegalStateException");
    }

    @Test
    void columnsOfRemarksCanBeNamed() {
        assertThat(design("constant", "tier | Owner | fee; - | Sales | 1", Map.of("remarks", new String[] {"owner"}))
                        .cases())
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"*", "any", "All", "BASIC or SILVER"})
    void everydayWordsHaveTheirMeaningWhereNoValueIsSpeltSo(String cell) {
        Design design =
                design("constant", "tier | fee; GOLD | 0; " + cell + " | 5", Map.of("hitPolicy", HitPolicy.FIRST));

        assertThat(Models.names(design))
                .containsExactly(
                        "rule 1: tier=GOLD -> fee=0", "rule 2: tier=BASIC -> fee=5", "rule 2: tier=SILVER -> fee=5");
        assertThat(predicted(design("operator", "sign | fee; * | 1; + | 2"), "+"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*",
                "any",
                "otherwise",
                "N/A",
                "BASIC or SILVER",
                "not GOLD",
                "GOLD & SILVER",
                "SIL*",
                "A, else",
                "not DE",
                "all but de",
                "DE / AT",
                "\u201CDE\u201D"
            })
    void everydayWordsInFreeTextNeedQuotes(String cell) {
        Map<String, ?> first = Map.of("hitPolicy", HitPolicy.FIRST);

        assertThatThrownBy(() -> design("text", "tier | fee; GOLD | 0; " + cell + " | 5; - | 9", first))
                .hasMessageContainingAll("line 3", "put it in quotes");
        assertThat(predicted(design("text", "tier | fee; GOLD | 0; '" + cell + "' | 5; - | 9", first), cell))
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            two       # x | out; < limit | 1; > limit | 2  # gap: no rule matches
            two       # x | out; <= limit | 1; >= limit | 2 # conflict
            two       # x | out; - | x * 0.5       # which is no Integer, for x=
            two       # x | out; - | 1-5           # '1-5' is not a value
            two       # x | out; - | 5%            # is in hundredths
            two       # x | out; 0 | 1 / x; not(0) | 1 # '1 / x' has no value of type Integer for x=0
            two       # x | out; - | x * rat       # 'rat' is neither a parameter
            price     # total | fee; - | total - 10% # could be a share of what stands before it
            price     # total | fee; - | max(total, 5) + 2.5 % # could be a share
            price     # total | fee; - | min(total, 1,000) # could be part of a number
            price     # total | fee; - | round(total * 0,05) # could be part of a number
            price     # total | fee; - | totl * 2  # names no input
            unbounded # n | out; - | n * 2         # Bound the inputs with @Range
            price     # total | fee; - | total / 7 # Say how it is rounded
            countries # to | via; from | a; - | b  # Write = from for the parameter
            countries # to | via; - | from         # could be a text or the parameter
            constant  # tier | Owner | fee; - | a | 1 # add remarks = "Owner"
            """)
    void refuses(String method, String table, String message) {
        assertThatThrownBy(() -> design(method, table))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMarkdownCellIsTheTextThatThePageShows() throws IOException {
        String page = "tier | fee\n-|-\n*BASIC* | 1\nA\\_B | 2\nC<br>D | 3\n~~OLD~~ | 4\n";
        Path file = Files.writeString(folder.resolve("t.md"), page);

        assertThat(Designs.rows(Models.design(
                        DecisionTable.class,
                        Map.of("file", file.toString(), "complete", false),
                        Fixture.class,
                        "text")))
                .map(row -> row.get(0))
                .containsExactly("BASIC", "A_B", "C D", "OLD");
    }
}
