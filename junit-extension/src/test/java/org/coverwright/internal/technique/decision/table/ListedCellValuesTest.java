package org.coverwright.internal.technique.decision.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.coverwright.Boundaries;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.HitPolicy;
import org.coverwright.Partition;
import org.coverwright.Range;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code that lists values can leave any one out, so each value that a model lists is tried. */
class ListedCellValuesTest {

    static class Fixtures {
        void number(@Range("100..599") int x, @Expected boolean hit) {}

        void letter(char x, @Expected boolean hit) {}

        void date(@Range("2025-01-01..2025-12-31") LocalDate x, @Expected boolean hit) {}

        void text(String x, @Expected boolean hit) {}

        void month(Month x, @Expected boolean hit) {}

        void listed(@Values({"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"}) int x, @Expected boolean hit) {}

        @Boundaries
        @ValidWhen("x in (501, 502, 503, 504, 505, 506, 507)")
        void rule(@Range("100..599") int x) {}

        @Boundaries
        @ValidWhen("x not in (501, 502, 503, 504, 505, 506, 507)")
        void negatedRule(@Range("100..599") int x) {}

        @Boundaries
        void partition(
                @Range("100..599") @Partition(name = "retried", value = "501, 502, 503, 504, 505, 506, 507") int x) {}
    }

    private static Design table(String method, String heading, String cell) {
        String table = "rule | " + heading + " | hit\nlist | " + cell + " | true\nrest | - | false";
        return Models.design(
                DecisionTable.class, Map.of("value", table, "hitPolicy", HitPolicy.FIRST), Fixtures.class, method);
    }

    private static List<String> tried(Design design) {
        return Designs.rows(design).stream().map(row -> row.get(0).toString()).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number | 502, 503, 504
            number | 501, 502, 503, 504, 505, 506, 507, 508, 509, 510, 511, 512
            letter | a, b, c, d, e, f, g
            date   | 2025-12-24, 2025-12-25, 2025-12-26, 2025-12-27, 2025-12-28, 2025-12-29
            text   | a, b, c, d, e, f, g, h, i, j, k
            listed | 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
            month  | JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER
            """)
    void eachMemberOfACellIsTriedAndIsAnItem(String method, String cell) {
        for (boolean negated : new boolean[] {false, true}) {
            Design design = table(method, "x", negated ? "not(" + cell + ")" : cell);
            assertThat(tried(design)).contains(cell.split(", "));
            List<String> items = Cases.items(design, "rule-edges").stream()
                    .map(item -> item.replaceAll("['\"]", ""))
                    .toList();
            for (String member : cell.split(", ")) {
                assertThat(items).contains("list: " + (negated ? "outside" : "inside") + ", x=" + member);
            }
            assertThat(Models.uncovered(design)).isEmpty();
        }
    }

    @Test
    void aCellThatListsEveryValueIsNotTakenForADash() {
        String all = Arrays.stream(Month.values()).map(Month::name).collect(Collectors.joining(", "));
        assertThat(Cases.items(table("month", "x", all), "rule-edges")).contains("list: inside, x=JUNE");
    }

    @Test
    void aDeclaredValueThatNoCellNamesIsStillTried() {
        assertThat(tried(table("month", "x", "MAY")))
                .containsAll(Arrays.stream(Month.values()).map(Month::name).toList());
    }

    @Test
    void aListInAHeadingIsTriedMemberByMember() {
        assertThat(tried(table("number", "x in (501, 502, 503, 504, 505, 506, 507)", "Y")))
                .contains("500", "501", "502", "503", "504", "505", "506", "507", "508");
    }

    @ParameterizedTest
    @CsvSource({"rule", "negatedRule", "partition"})
    void boundariesTryEachListedValue(String method) {
        assertThat(tried(Designs.of(Fixtures.class, method)))
                .contains("500", "501", "502", "503", "504", "505", "506", "507", "508");
    }

    @Test
    void aDmnCellIsAListToo(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("retry.dmn"), """
                <definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/">
                  <decision id="d" name="hit"><decisionTable hitPolicy="FIRST">
                    <input><inputExpression><text>x</text></inputExpression></input>
                    <output name="hit"/>
                    <rule><inputEntry><text>502,503,504</text></inputEntry><outputEntry><text>true</text></outputEntry></rule>
                    <rule><inputEntry><text>-</text></inputEntry><outputEntry><text>false</text></outputEntry></rule>
                  </decisionTable></decision>
                </definitions>
                """);
        Design design = Models.design(DecisionTable.class, Map.of("file", file.toString()), Fixtures.class, "number");
        assertThat(tried(design)).contains("502", "503", "504");
    }
}
