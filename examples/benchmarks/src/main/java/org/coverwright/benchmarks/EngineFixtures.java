package org.coverwright.benchmarks;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.Pairwise;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;

/** The same empty test over the same rows, generated and hand-fed. */
final class EngineFixtures {
    private EngineFixtures() {}

    enum Digit {
        D0,
        D1,
        D2,
        D3,
        D4,
        D5,
        D6,
        D7,
        D8,
        D9
    }

    static class Parameterized {
        static Stream<Arguments> rows() {
            Digit[] digits = Digit.values();
            return IntStream.range(0, 10_000)
                    .mapToObj(n ->
                            Arguments.of(digits[n / 1000], digits[n / 100 % 10], digits[n / 10 % 10], digits[n % 10]));
        }

        @ParameterizedTest
        @org.junit.jupiter.params.provider.MethodSource("rows")
        void test(Digit a, Digit b, Digit c, Digit d) {}
    }

    enum Level {
        LOW,
        MEDIUM,
        HIGH
    }

    static class SmallParameterized {
        @ParameterizedTest
        @CsvSource({
            "LOW, LOW, LOW, LOW", "LOW, MEDIUM, MEDIUM, MEDIUM", "LOW, HIGH, HIGH, HIGH",
            "MEDIUM, LOW, MEDIUM, HIGH", "MEDIUM, MEDIUM, HIGH, LOW", "MEDIUM, HIGH, LOW, MEDIUM",
            "HIGH, LOW, HIGH, MEDIUM", "HIGH, MEDIUM, LOW, HIGH", "HIGH, HIGH, MEDIUM, LOW"
        })
        void test(Level a, Level b, Level c, Level d) {}
    }

    static class Small {
        @Pairwise
        void test(Level a, Level b, Level c, Level d) {}
    }

    static class TenThousand {
        @Pairwise(strength = 4)
        void test(Digit a, Digit b, Digit c, Digit d) {}
    }

    static class HundredThousand {
        @Pairwise(strength = 5)
        void test(Digit a, Digit b, Digit c, Digit d, Digit e) {}
    }
}
