package org.coverwright.examples.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.coverwright.InvalidThrows;
import org.coverwright.Syntax;
import org.coverwright.Syntax.Exempt;
import org.coverwright.Syntax.Narrow;

/** Holds java.time to the timestamps of RFC 3339. */
class TimestampTest {
    @Syntax(
            file = "timestamp.abnf",
            narrow = {
                @Narrow(rule = "month", range = "01..12"),
                @Narrow(rule = "day", range = "01..28", invalidOutside = false),
                @Narrow(rule = "hour", range = "00..23"),
                @Narrow(rule = "minute", range = "00..59"),
                @Narrow(rule = "second", range = "00..59", invalidOutside = false), // 60 is a leap second
                @Narrow(rule = "fraction", regex = "[0-9]{1,9}", invalidOutside = false), // Java stops at nanoseconds
                @Narrow(rule = "offset-hour", range = "00..17", invalidOutside = false) // Java stops at 18:00
            },
            // java.time takes a point with no digits after it.
            exempt = @Exempt(regex = ".*\\.Z"))
    @InvalidThrows(DateTimeParseException.class)
    void parses(String text) {
        OffsetDateTime parsed = OffsetDateTime.parse(text);

        assertEquals(text.substring(0, 10), parsed.toLocalDate().toString());
    }
}
