package org.coverwright.internal.model.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.internal.model.expression.ParameterFixtures.any;
import static org.coverwright.internal.model.expression.ParameterFixtures.listed;
import static org.coverwright.internal.model.expression.ParameterFixtures.term;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import org.coverwright.ModelException;
import org.coverwright.internal.model.domain.ModelParameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    enum Os {
        MAC,
        IOS,
        LINUX,
        GUEST
    }

    private static final List<ModelParameter> PARAMETERS = List.of(
            any("n", int.class),
            any("big", long.class),
            any("price", BigDecimal.class),
            any("ratio", double.class),
            any("os", Os.class),
            any("guest", boolean.class),
            listed("cityName", String.class, "東京", "New York"),
            any("day", LocalDate.class),
            any("time", LocalTime.class),
            any("mark", char.class),
            listed("maybe", Integer.class, 1, null));
    private static final List<Object> VALUES = Arrays.asList(
            -7,
            Long.MAX_VALUE,
            new BigDecimal("0.30"),
            0.1,
            Os.MAC,
            true,
            "New York",
            LocalDate.of(2024, 2, 28),
            LocalTime.of(9, 30),
            ',',
            null);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 + 2 * 3 == 7",
                "10 - 4 - 3 == 3",
                "n / 2 == -3 && n % 2 == -1",
                "n / 2.0 == -3.5",
                "big + 1 > big && big * big > 1e37",
                "price == 0.1 + 0.2 && ratio * 3 == price",
                "true || false && false",
                "false implies true implies false",
                "false && true implies false",
                "not guest or os == MAC and guest",
                "guest ^ n > 0",
                "n < 0 == guest",
                "os in (MAC, IOS) && os not in (linux) && os != Os.LINUX",
                "os != GUEST && MAC == os",
                "n in (-10..-5) && n in ((-8..-7]) && n in (not(0, >= 5)) && n + 8 in (1)",
                "city_name == 'New York' && CITYNAME != 東京 && cityName in (New York)",
                "length(cityName) == 8 && cityName.length() > 7",
                "day + 1 == 2024-02-29 && 2024-03-01 - day == 2 && day in (2024-01-01..2024-12-31)",
                "time < 10:00 && time + PT30M == 10:00:00 && time - 09:00 == PT30M",
                "mark == ',' && mark != '\\n'",
                "maybe == null && !(maybe > 0) && !(maybe <= 0)",
                "!(n / 0 == 0) && n / 0 != 0"
            })
    void holds(String text) {
        assertThat(term(text, PARAMETERS).holds(VALUES::get)).isTrue();
        assertThat(term("!(" + text + ")", PARAMETERS).holds(VALUES::get)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        oss == MAC           ; 'oss' is not a parameter               ; n, big, price
        os == MACC           ; 'MACC' is neither a parameter nor      ; MAC, IOS, LINUX
        cityName == 'Paris'  ; 'Paris' is neither                     ; 東京, New York
        os in (MAC, WIN)     ; 'WIN' is not a value of type Os        ; MAC, IOS, LINUX
        os = MAC             ; '=' is no operator                    ; Compare with ==
        os < MAC             ; have no order                          ; in (...)
        n == day             ; cannot compare 'n', which is a number  ; one type
        0 < n < 5            ; cannot be chained                      ; 0 < n && n < 5
        n + 1                ; is a number, not a condition           ; Compare it
        not os == MAC        ; not a condition                        ; not (a == b)
        (n > 0               ; ')' is missing                         ; Close
        n in (1..10]         ; ')' is missing                         ; ((1..10])
        log(n) > 1           ; 'log' is called as a function          ; Java method
        day * 2 > day        ; cannot join                            ; days
        n >                  ; a value is missing                     ; Write one
        """)
    void aMistakeIsNamedWithItsRemedy(String text, String problem, String remedy) {
        assertThatThrownBy(() -> term(text, PARAMETERS))
                .isInstanceOf(ModelException.class)
                .hasMessageStartingWith("test: ")
                .hasMessageContaining(problem)
                .hasMessageContaining(remedy);
    }

    @Test
    void bracketsAndChainsAddUpInDepthButAJunctionIsFlat() {

        String deep = "(".repeat(400) + "n" + (" + 1".repeat(400) + ")").repeat(400) + " > 0";
        assertThatThrownBy(() -> term(deep, PARAMETERS)).hasMessageContaining("deeper than 500");
        assertThat(term("guest" + " && guest".repeat(20_000), PARAMETERS).holds(VALUES::get))
                .isTrue();
    }
}
