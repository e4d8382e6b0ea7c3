package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Set;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Failures that need related values are found by default, and shrink to the least input, which is plain from each test. */
class JointShrinkingTest {

    record Line(
            @Length("1..9") String code, @Range("1..9999") int qty) {}

    static class Faults {
        @RandomCases
        void equalNumbers(long a, long b) {
            assertThat(a >= 1_000 && a == b).isFalse();
        }

        @RandomCases(count = 300)
        void neighbours(@Range("0..1000000") int a, @Range("0..1000000") int b) {
            assertThat(a >= 10 && b == a + 1).isFalse();
        }

        @RandomCases(count = 300)
        void negation(int a, int b) {
            assertThat(a > 0 && b == -a).isFalse();
        }

        @RandomCases
        void equalTexts(@Length("0..20") String a, @Length("0..20") String b) {
            assertThat(a.length() > 2 && a.equals(b)).isFalse();
        }

        @RandomCases(count = 300)
        void longPrefix(@Length("0..900") String a, @Length("0..900") String b) {
            assertThat(a.length() > 1 && b.length() > a.length() && b.startsWith(a))
                    .isFalse();
        }

        @RandomCases(count = 300)
        void indexAtLength(@Length("0..30") String text, @Range("0..40") int index) {
            assertThat(index > 1 && index == text.length()).isFalse();
        }

        @RandomCases
        void repeatedCode(@Length("0..9") List<Line> lines) {
            assertThat(lines.stream().map(Line::code)).doesNotHaveDuplicates();
        }

        @RandomCases
        void sharedElement(@Length("0..9") Set<Long> known, long wanted) {
            assertThat(wanted > 5 && known.contains(wanted)).isFalse();
        }

        @RandomCases
        void sameDay(@Range("2000-01-01..2099-12-31") LocalDate from, @Range("2000-01-01..2099-12-31") LocalDate to) {
            assertThat(from).isNotEqualTo(to);
        }

        @RandomCases(count = 1, include = "x=123.45678901234")
        void manyDecimals(BigDecimal x) {
            assertThat(x).isLessThan(new BigDecimal("2.5"));
        }

        @RandomCases(count = 1, include = "x=98765.43210000")
        void scale(BigDecimal x) {
            assertThat(x.scale() == 8 && x.intValue() > 0).isFalse();
        }

        @RandomCases(count = 1, include = "when=\"2019-07-01T12:00+05:45\"")
        void zone(ZonedDateTime when) {
            assertThat(when.getOffset()).isEqualTo(ZoneOffset.UTC);
        }

        @RandomCases
        void twoKinds(@Range("0..1000") int x) {
            assertThat(x).isLessThan(700);
            assertThat(x).isLessThan(300);
        }
    }

    private static List<String> smallest(Run run) {
        return run.failures().stream()
                .map(failure -> failure.getMessage().lines().findFirst().orElseThrow())
                .filter(line -> line.startsWith("smallest failure: "))
                .map(line -> line.substring("smallest failure: ".length()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            equalNumbers  | a=1000, b=1000
            neighbours    | a=10, b=11
            negation      | a=1, b=-1
            equalTexts    | a=aaa, b=aaa
            longPrefix    | a=aa, b=aaa
            indexAtLength | text=aa, index=2
            repeatedCode  | lines=[{code=a, qty=1}, {code=a, qty=1}]
            sharedElement | known=[6], wanted=6
            sameDay       | from=2000-01-01, to=2000-01-01
            manyDecimals  | x=2.5
            scale         | x=1.00000000
            zone          | when=1970-01-01T05:45+05:45
            """)
    void relatedValuesShrinkTogether(String method, String values) {
        assertThat(smallest(Run.ofMethod(Faults.class, method))).containsExactly(values);
    }

    @Test
    void eachKindOfFailureIsShrunkOnceAndStaysItself() {
        assertThat(smallest(Run.ofMethod(Faults.class, "twoKinds"))).containsExactlyInAnyOrder("x=300", "x=700");
    }
}
