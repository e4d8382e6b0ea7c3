package org.coverwright.internal.technique.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.coverwright.Constraint;
import org.coverwright.Expected;
import org.coverwright.Length;
import org.coverwright.ModelException;
import org.coverwright.Partition;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomCasesTest {

    static class Models {
        static int divide(int a, int b) {
            return a / b;
        }

        @RandomCases(count = 300)
        @Constraint("a < b")
        void constrained(@Range("1..1000") int a, @Range("1..1000") int b) {}

        @RandomCases(count = 10)
        @Constraint("a + b == 1000000")
        void tight(@Range("1..1000000") int a, @Range("1..1000000") int b) {}

        @RandomCases(count = 2_000)
        void profile(
                @Partition(value = "1..100000", weight = 9)
                        @Partition("100001..200000")
                        @Partition(value = "200001..300000", weight = 0)
                        int x) {}

        @RandomCases
        void bulky(@Length("5..1000000") List<Integer> list) {}

        @RandomCases
        void small(boolean a, @Range("1..3") int b) {}

        @RandomCases(count = 5)
        void sparse(@Range("1..1000000") int x) {}

        @RandomCases(reference = "divide")
        void predicted(@Range("0..9") int a, @Range("0..3") int b, @Expected int quotient) {
            assertThat(Math.floorDiv(a, b)).isEqualTo(quotient);
        }

        @RandomCases(reference = "divide")
        void wrongParameters(String a, @Expected int quotient) {}

        @RandomCases(reference = "divide")
        void nothingExpected(int a, int b) {}
    }

    static class Faults {
        static final List<String> EVENTS = new CopyOnWriteArrayList<>();

        static int sum(List<Integer> list) {
            return list.stream().mapToInt(each -> each).sum();
        }

        @BeforeEach
        void before() {
            EVENTS.add("before");
        }

        @AfterEach
        void after() {
            EVENTS.add("after");
        }

        @RandomCases
        void threshold(int n, String text, DayOfWeek day) {
            EVENTS.add("body");
            assertThat(n).isLessThan(1000);
        }

        @RandomCases
        void element(@Length("0..20") List<Integer> list) {
            boolean small = list.stream().allMatch(each -> each < 37);
            list.clear();
            assertThat(small).isTrue();
        }

        @RandomCases
        void letter(@Length("1..40") String text) {
            assertThat(text).doesNotContain("Q");
        }

        @RandomCases
        @Constraint("start <= end")
        void linked(@Range("10..5000") int start, @Range("10..5000") int end) {
            assertThat(end - start).isLessThan(100);
        }

        @RandomCases
        void floating(@Range("0..1000") double x) {
            assertThat(x).isLessThan(2.5);
        }

        @RandomCases(count = 1, include = "x=900")
        void twoFaults(@Range("0..1000") int x) {
            assertThat(100 / x).isPositive();
        }

        @RandomCases(reference = "sum")
        void referenced(@Length("0..9") List<Integer> list, @Expected int sum) {
            assertThat(list.stream().mapToInt(Math::abs).sum()).isEqualTo(sum);
        }
    }

    private static List<List<Object>> rows(String method, String... settings) {
        return Designs.rows(Designs.of(Models.class, method, settings));
    }

    private static String smallest(Run run) {
        return run.failures().get(run.failures().size() - 1).getMessage();
    }

    @Test
    void theSeedAloneDecidesTheCases() {
        assertThat(rows("sparse", "coverwright.seed", "0")).isEqualTo(rows("sparse"));
        assertThat(rows("sparse", "coverwright.seed", "1")).doesNotContainAnyElementsOf(rows("sparse"));
    }

    @Test
    void constraintsAreKeptHoweverTight() {
        assertThat(rows("constrained")).hasSize(300).allMatch(row -> (int) row.get(0) < (int) row.get(1));
        assertThat(rows("tight")).hasSize(10).allMatch(row -> (int) row.get(0) + (int) row.get(1) == 1_000_000);
    }

    @Test
    void weightsShapeTheProfile() {
        List<Integer> drawn =
                rows("profile").stream().map(row -> (Integer) row.get(0)).toList();
        // 1,800 are expected, with a standard deviation of 13.
        assertThat(drawn.stream().filter(x -> x <= 100_000).count()).isBetween(1_750L, 1_850L);
        assertThat(drawn).allMatch(x -> x <= 200_000);
    }

    @Test
    void aSmallDomainGivesEachCaseOnce() {
        assertThat(rows("small")).hasSize(6).doesNotHaveDuplicates();
    }

    @Test
    void aWideRangeOfSizesDoesNotFillTheHeap() {
        assertThat(rows("bulky").stream().map(row -> ((List<?>) row.get(0)).size()))
                .allMatch(size -> size >= 5 && size <= 10_005)
                .anyMatch(size -> size > 1_000);
    }

    @Test
    void reportsWhatItHappenedToHit() {
        Run run = Run.ofMethod(Models.class, "sparse");
        assertThat(run.coverage("sparse", "partitions")).startsWith("total=1 passed=1");
        assertThat(run.coverage("sparse", "boundaries")).startsWith("total=4 passed=0 failed=0 notRun=4");
    }

    @Test
    void aReferencePredictsResultsAndExceptions() {
        Run run = Run.ofMethod(Models.class, "predicted");
        assertThat(run.passed())
                .hasSize(40)
                .contains("a=7, b=2 -> quotient=3", "a=7, b=0 -> throws ArithmeticException");
    }

    @ParameterizedTest
    @CsvSource({"wrongParameters, Declare it as divide(String)", "nothingExpected, @Expected"})
    void aReferenceThatDoesNotFitIsAnError(String method, String words) {
        assertThatThrownBy(() -> rows(method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            threshold  | n=1000, text="", day=MONDAY
            element    | list=[37]
            letter     | text=Q
            linked     | start=10, end=110
            floating   | x=2.5
            twoFaults  | x=101
            referenced | list=[-1] -> sum=-1
            """)
    void aFailureIsShrunkToTheSmallest(String method, String values) {
        assertThat(smallest(Run.ofMethod(Faults.class, method)).lines().findFirst())
                .contains("smallest failure: " + values);
    }

    @Test
    void extraRunsHaveTheWholeLifecycleAndAddOneFailureAndNoCoverage() {
        Faults.EVENTS.clear();
        Run run = Run.ofMethod(Faults.class, "threshold");
        assertThat(String.join(" ", Faults.EVENTS))
                .isEqualTo(" before body after".repeat(run.outcomes().size()).strip());
        long failing = Designs.rows(Designs.of(Faults.class, "threshold")).stream()
                .filter(row -> (int) row.get(0) >= 1000)
                .count();
        assertThat(run.failures()).hasSize((int) failing + 1);
        assertThat(run.aborts()).isNotEmpty();
        assertThat(run.test("threshold").getAsJsonArray("cases")).hasSize(100);
        assertThat(smallest(run)).contains("include = \"n=1000, text=\\\"\\\", day=MONDAY\"");
    }

    @Test
    void theRerunCommandOfTheSmallestFailureFindsItAgain() {
        String message = smallest(Run.ofMethod(Faults.class, "linked"));
        String id = message.substring(message.lastIndexOf('=') + 1, message.lastIndexOf('"'));
        Run again = Run.ofMethod(Faults.class, "linked", "coverwright.case", id);
        assertThat(again.failures()).hasSize(2);
        assertThat(smallest(again)).isEqualTo(message);
    }

    @Test
    void shrinksUnderParallelExecution() {
        Run run = Run.ofMethod(
                Faults.class,
                "linked",
                "junit.jupiter.execution.parallel.enabled",
                "true",
                "junit.jupiter.execution.parallel.mode.default",
                ExecutionMode.CONCURRENT.name());
        assertThat(smallest(run)).startsWith("smallest failure: start=10, end=110");
    }
}
