package org.coverwright.internal.model.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.YearMonth;
import org.coverwright.Boundaries;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangeParserTest {

    static class Models {
        @Boundaries(points = Points.TWO_VALUE)
        void months(@Range("2023-03..2025-01") YearMonth month) {}

        @Boundaries(points = Points.TWO_VALUE)
        void days(@Range("--01-15..--03-15") MonthDay day) {}

        @Boundaries
        @ValidWhen("month >= '2024-06'")
        void line(@Range("2024-01..2024-10") YearMonth month) {}
    }

    private static RangedDomain range(Class<?> type, String text, String step) {
        return RangeParser.range(ValueTypes.of(type), text, step, new ModelLocation("here"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1..1,000", "1..2,500", "-1,000..5", "<= 10,000"})
    void aThousandsSeparatorIsNotTakenForAList(String text) {
        assertThatThrownBy(() -> range(int.class, text, "")).hasMessageContaining("could be part of a number");
    }

    @Test
    void aPointBeforeThousandsIsNotTakenForDecimals() {
        assertThatThrownBy(() -> range(int.class, "1..5.000", "")).hasMessageContaining("'5.000' is not a value");
    }

    @Test
    void monthsTakeTheTurnOfTheYearAndALeapFebruary() {
        assertThat(Cases.labels(Designs.of(Models.class, "months"), 0))
                .containsExactlyInAnyOrder(
                        "~2023-02", "2023-03", "2023-12", "2024-01", "2024-02", "2025-01", "~2025-02");
        assertThat(Cases.labels(Designs.of(Models.class, "line"), 0)).contains("2024-05", "2024-06", "2024-07");
    }

    @Test
    void daysOfTheYearIncludeTheLeapDay() {
        assertThat(Cases.labels(Designs.of(Models.class, "days"), 0))
                .containsExactlyInAnyOrder(
                        "~--01-14", "--01-15", "--02-14", "--02-28", "--02-29", "--03-01", "--03-15", "~--03-16");
    }

    @ParameterizedTest
    @CsvSource({"09:00+10:00, 17:00+10:00", "00:00+18:00, 23:59:59.999999999-18:00", "00:00Z, 19:00-05:00"})
    void timesWithAnOffsetAreOrderedAsJavaDoes(OffsetTime first, OffsetTime last) {
        assertThat(range(OffsetTime.class, first + ".." + last, "").representatives())
                .anyMatch(value -> first.isEqual((OffsetTime) value.sample()))
                .anyMatch(value -> last.isEqual((OffsetTime) value.sample()))
                .allMatch(value -> value.sample() instanceof OffsetTime time
                        && value.valid() == (!time.isBefore(first) && !time.isAfter(last)));
    }

    @Test
    void aStepMayBeAPeriodOfFixedLength() {
        assertThat(range(LocalDate.class, "2024-01-01..2024-01-29", "P1W").representatives())
                .extracting(Value::label)
                .containsExactly("2024-01-01", "2024-01-15", "2024-01-29", "2023-12-25", "2024-02-05");
        assertThat(range(YearMonth.class, "2024-01..2024-07", "P3M").representatives())
                .extracting(Value::label)
                .containsExactly("2024-01", "2024-04", "2024-07", "2023-10", "2024-10");
        assertThatThrownBy(() -> range(LocalDate.class, "2024-01-01..2024-03-01", "P1M"))
                .hasMessageContaining("is no fixed number of days");
    }

    @Test
    void theNominalBesideAnOpenEndIsARoundNumber() {
        assertThat(range(double.class, "< 0", "").nominalValue().sample()).isEqualTo(-10.0);
    }
}
