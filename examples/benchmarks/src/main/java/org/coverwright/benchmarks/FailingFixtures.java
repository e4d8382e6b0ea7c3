package org.coverwright.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.benchmarks.EngineFixtures.Digit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The same failing test over the same rows, generated and hand-fed. Half fail an assertion, and half throw. */
final class FailingFixtures {
    private FailingFixtures() {}

    static void check(Digit first, Digit last) {
        if (last.compareTo(Digit.D5) < 0) {
            throw new IllegalStateException("no stock of " + first);
        }
        assertEquals("none", first.name());
    }

    static Stream<Arguments> rows(int count, int digits) {
        Digit[] all = Digit.values();
        return IntStream.range(0, count)
                .mapToObj(row -> Arguments.of(IntStream.iterate(count / 10, unit -> unit / 10)
                        .limit(digits)
                        .mapToObj(unit -> all[row / unit % 10])
                        .toArray()));
    }

    static class Fed10000 {
        static Stream<Arguments> rows() {
            return FailingFixtures.rows(10_000, 4);
        }

        @ParameterizedTest
        @MethodSource("rows")
        void test(Digit a, Digit b, Digit c, Digit d) {
            check(a, d);
        }
    }

    static class Fed100000 {
        static Stream<Arguments> rows() {
            return FailingFixtures.rows(100_000, 5);
        }

        @ParameterizedTest
        @MethodSource("rows")
        void test(Digit a, Digit b, Digit c, Digit d, Digit e) {
            check(a, e);
        }
    }

    static class Generated10000 {
        @AllCombinations
        void test(Digit a, Digit b, Digit c, Digit d) {
            check(a, d);
        }
    }

    static class Generated100000 {
        @AllCombinations
        void test(Digit a, Digit b, Digit c, Digit d, Digit e) {
            check(a, e);
        }
    }
}
