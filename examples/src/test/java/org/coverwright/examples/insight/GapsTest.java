package org.coverwright.examples.insight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Map;
import org.coverwright.Boundaries;
import org.coverwright.Combine;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.InputCoverage;
import org.coverwright.MeasuredAgainst;
import org.coverwright.Partition;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.examples.rules.Day;
import org.coverwright.examples.rules.Shipping;
import org.coverwright.examples.rules.Shipping.Tier;
import org.coverwright.examples.testing.Launched;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GapsTest {

    enum Step {
        DAY,
        MONTH,
        YEAR
    }

    record Date(
            @Range("1..12") int month,
            @Range("1..31") int day,
            @Range("1812..2012") int year) {

        void check() {
            if (day <= YearMonth.of(year, month).lengthOfMonth()) {
                Day next = new Day(year, month, day).next();
                assertEquals(
                        LocalDate.of(year, month, day).plusDays(1),
                        LocalDate.of(next.year(), next.month(), next.day()));
            } else {
                Assertions.assertThrows(IllegalArgumentException.class, () -> new Day(year, month, day));
            }
        }
    }

    static class NextDate {

        @DecisionTable(file = "org/coverwright/examples/rules/next-day.md")
        void byTable(Date date, @Expected Step step) {
            Day next = new Day(date.year(), date.month(), date.day()).next();
            assertEquals(step, next.day() > 1 ? Step.DAY : next.month() > 1 ? Step.MONTH : Step.YEAR);
        }

        @Boundaries(combine = Combine.ALL, invalid = false)
        @MeasuredAgainst("byTable")
        void worstCase(Date date) {
            date.check();
        }

        @Boundaries(combine = Combine.ALL, invalid = false)
        void unasked(Date date) {
            date.check();
        }
    }

    static class Existing {

        @ParameterizedTest
        @CsvSource({"GOLD, 10.00, 0", "BASIC, 49.99, 5", "BASIC, 20.00, 5", "SILVER, 50.00, 0"})
        @InputCoverage(invalid = false, points = Points.TWO_VALUE)
        void fee(
                Tier tier,
                @Range("0.00..999.99") @Partition("0.00..49.99") @Partition("50.00..999.99") BigDecimal total,
                int fee) {
            assertEquals(fee, Shipping.fee(tier, total));
        }
    }

    static class Ruled {

        @ParameterizedTest
        @CsvSource({"GOLD, 10.00, 0", "BASIC, 49.99, 5", "BASIC, 20.00, 5"})
        @InputCoverage
        @DecisionTable("""
                rule  | tier          | total | fee
                gold  | GOLD          | -     | 0
                small | BASIC, SILVER | < 50  | 5
                large | BASIC, SILVER | >= 50 | 0
                """)
        void byRules(Tier tier, @Range("0.00..999.99") BigDecimal total, @Expected int fee) {
            assertEquals(fee, Shipping.fee(tier, total));
        }
    }

    @Test
    void handWrittenRowsAreToldWhichRulesTheyMiss(@TempDir Path reports) {
        Launched run = Launched.of(Ruled.class, reports, Map.of());

        assertThat(run.tests()).isEqualTo(3);
        assertThat(run.console()).anyMatch(line -> line.contains("2 of 3 rules"));
    }

    @Test
    void worstCaseBoundariesNeverTryTheEndOfFebruary(@TempDir Path reports) {
        Launched run = Launched.of(NextDate.class, reports, Map.of("coverwright.minimumCoverage", "100"));

        assertThat(run.failures()).isZero();
        assertThat(run.tests()).isGreaterThanOrEqualTo(125 + 22);
        // Days 28 and 29 have two rules in each of three classes of months, and four in February.
        assertThat(run.console()).contains("reaches 12 of 22 rules of byTable; 12 of its 125 cases would reach as far");
        assertThat(reports.resolve("coverage.json"))
                .content()
                .containsPattern(
                        "(?s)\"unasked\".*\"rules of byTable\",\\s+\"total\": 22,\\s+\"reached\": 12,.*\"worstCase\"");
        assertThat(reports.resolve("coverage.json"))
                .content()
                .contains(
                        "rule 17 (line 23), as in month=2, day=28", "rule 18 (line 24), as in month=2, day=28",
                        "rule 19 (line 25), as in month=2, day=29", "rule 20 (line 26), as in month=2, day=29");
    }

    @Test
    void handWrittenRowsAreToldWhatTheyLack(@TempDir Path reports) {
        Launched run = Launched.of(Existing.class, reports, Map.of());

        assertThat(run.failures()).isZero();
        // Two pairs need a high total, and one a low total.
        assertThat(run.console()).contains("to close the gap, add 3 rows (fewest possible):", "\"BASIC, 999.99, ?\",");
    }
}
