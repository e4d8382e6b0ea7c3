package org.coverwright.internal.technique.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.Expected;
import org.coverwright.InvalidThrows;
import org.coverwright.Output;
import org.coverwright.Partition;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;

class SoakTest {

    @Retention(RetentionPolicy.RUNTIME)
    @RandomCases(count = 1, soak = 30)
    @interface Nightly {}

    static class Soaks {
        static final List<Integer> SEEN = new ArrayList<>();
        static int befores;

        @BeforeEach
        void before() {
            befores++;
        }

        @RandomCases(count = 2, soak = 20_000)
        @ValidWhen("x + y <= 150")
        void passes(TestInfo info, @Range("1..100") int x, @Range("1..100") int y, TestCase testCase) {
            SEEN.add(x);
            assertThat(testCase.isValid()).isEqualTo(x + y <= 150);
            assertThat(testCase.values()).containsEntry("x", x);
            assertThat(info).isNotNull();
        }

        @RandomCases(count = 1, soak = 1_000_000)
        void fails(@Range("1..100000") int x) {
            SEEN.add(x);
            assertThat(x).isLessThan(99_900);
        }

        @RandomCases(count = 1, soak = 5_000)
        void skips(@Range("1..100") int x, @Partition("0") @Partition("1") Output<Integer> parity) {
            Assumptions.assumeTrue(x <= 2);
            parity.observe(0);
        }

        @RandomCases(count = 1, soak = 500)
        @ValidWhen("x != 7")
        @InvalidThrows(IllegalArgumentException.class)
        void neverRejects(@Range("1..50") int x) {}

        static int twice(int x) {
            return 2 * x;
        }

        @RandomCases(count = 1, soak = 500, reference = "twice")
        void predicted(@Range("1..1000") int x, @Expected int doubled) {
            SEEN.add(x);
            assertThat(x + x).isEqualTo(doubled);
        }

        @Nightly
        @RandomCases(count = 1, soak = 20)
        void twoSoaks(int x) {
            SEEN.add(x);
        }

        @ParameterizedTest
        @RandomCases(soak = 1)
        void fed(int x) {}
    }

    private static Run run(String method) {
        Soaks.SEEN.clear();
        Soaks.befores = 0;
        return Run.ofMethod(Soaks.class, method);
    }

    @Test
    void manyInputsRunInOneTestAndCount() {
        Run run = run("passes");
        assertThat(run.passed()).hasSize(2).last().asString().contains("soak of 20,000 inputs");
        assertThat(Soaks.SEEN).hasSize(20_002);
        assertThat(Soaks.befores).isEqualTo(2);
        assertThat(run.coverage("passes", "boundaries")).startsWith("total=12 passed=12");
        assertThat(run.coverage("passes", "partitions")).startsWith("total=4 passed=4");
    }

    @Test
    void theFirstFailureEndsTheSoakAndOnlyWhatRanCounts() {
        Run run = run("fails");
        List<Integer> soaked = Soaks.SEEN.stream().takeWhile(x -> x < 99_900).toList();
        int failing = Soaks.SEEN.get(soaked.size());
        assertThat(run.failures()).hasSize(2);
        assertThat(run.failures().get(0))
                .hasMessageStartingWith("input " + DisplayText.count(soaked.size()) + " of the soak: x=" + failing);
        assertThat(run.failures().get(1)).hasMessageStartingWith("smallest failure: x=99900");
        long hit = Stream.of(1, 2).filter(soaked::contains).count();
        assertThat(run.coverage("fails", "boundaries"))
                .startsWith("total=4 passed=" + hit + " failed=" + (failing >= 99_999 ? 1 : 0));
    }

    @Test
    void anInputThatAnAssumptionTurnsAwayCoversNothing() {
        Run run = run("skips");
        assertThat(run.passed()).hasSize(1);
        assertThat(run.coverage("skips", "boundaries")).startsWith("total=4 passed=2 failed=0 notRun=2");
        assertThat(run.coverage("skips", "output-partitions")).startsWith("total=2 passed=1 failed=0 notRun=1");
    }

    @Test
    void invalidInputsMustBeRejected() {
        assertThat(run("neverRejects").failures().get(0))
                .hasMessageContaining("x=7")
                .hasMessageContaining("nothing was thrown");
    }

    @Test
    void theReferencePredictsEachInput() {
        assertThat(run("predicted").passed()).hasSize(1);
        assertThat(Soaks.SEEN).hasSize(501);
    }

    @Test
    void aParameterizedTestCannotSoak() {
        assertThat(run("fed").failures()).singleElement().asString().contains("soak");
    }

    @Test
    void twoSoaksOnOneCaseBothRun() {
        assertThat(run("twoSoaks").passed()).hasSize(1);
        assertThat(Soaks.SEEN).hasSize(1 + 30 + 20);
    }
}
