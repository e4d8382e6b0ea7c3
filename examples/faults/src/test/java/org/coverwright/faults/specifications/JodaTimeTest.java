package org.coverwright.faults.specifications;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.time.LocalDate;
import org.coverwright.Boundaries;
import org.coverwright.Range;
import org.coverwright.Syntax;
import org.joda.time.Days;
import org.joda.time.MonthDay;
import org.joda.time.Period;

class JodaTimeTest {

    @Boundaries(invalid = false)
    void countsTheDaysSinceNewYear(@Range("2024-01-01..2024-12-31") LocalDate date) {
        var day = new MonthDay(date.getMonthValue(), date.getDayOfMonth());

        int days = Days.daysBetween(new MonthDay(1, 1), day).getDays();

        // A MonthDay has no year, so the leap day may count or not.
        assertEquals(date.getDayOfYear() - 1, days, date.getMonthValue() > 2 ? 1 : 0);
    }

    @Syntax(value = """
            duration = "PT" (hours [minutes] [seconds] / minutes [seconds] / seconds)
            hours    = number "H"
            minutes  = number "M"
            seconds  = number ["." 1*3DIGIT] "S"
            number   = ["-"] 1*4DIGIT   ; Joda-Time reads at most ten characters of a field
            """, invalid = false)
    void readsDurationsAsTheJdkDoes(String text) {
        assertEquals(
                Duration.parse(text).toMillis(),
                Period.parse(text).toStandardDuration().getMillis());
    }
}
