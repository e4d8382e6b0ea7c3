package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** Reads a stored lock that has every form which docs/locks.md describes. */
class LockFormatTest {
    private static final List<String> SEEN = new ArrayList<>();

    enum Tier {
        BASIC,
        GOLD
    }

    record Address(@Size(max = 30) String zip) {}

    record Customer(@Valid Address home) {}

    static class Fixture {
        static Stream<String> texts() {
            return Stream.of("plain text", "007", null, "a\n");
        }

        @RandomCases(count = 4)
        @LockedCases("format-1-lock.csv")
        void stored(
                Tier tier,
                @ValuesFrom("texts") String text,
                BigDecimal amount,
                LocalDate day,
                List<Integer> counts,
                Customer customer,
                @Expected int fee,
                TestCase testCase) {
            Object zip = customer.home() == null ? null : customer.home().zip().length();
            SEEN.add(tier + "|" + (text == null ? "NULL" : text) + "|" + amount + "|" + day + "|" + counts + "|" + zip
                    + "|" + fee + "|" + testCase.isValid() + "|" + testCase.notes());
        }
    }

    @Test
    void aLockOfFormatOneOpensWhole() {
        assertThat(Run.of(Fixture.class).failures()).isEmpty();
        assertThat(SEEN)
                .containsExactly(
                        "GOLD|plain text|1.5|2024-01-31|[4, 9]|20|5|true|{note=first}",
                        "BASIC|007|-2|2024-02-29|[]|null|-1|true|{note==no formula}",
                        "GOLD|NULL|0.001|2024-12-31|[1]|0|0|true|{}",
                        "BASIC|a\n|3|2024-06-01|[2]|31|0|false|{note=two; parts}");
    }
}
