package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.AllCombinations;
import org.coverwright.Characters;
import org.coverwright.Constraint;
import org.coverwright.EachChoice;
import org.coverwright.Length;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.StructuralCases;
import org.coverwright.StructuralCoverage;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.internal.junit.structure.Needles.Order;
import org.coverwright.internal.junit.structure.Needles.Tier;
import org.coverwright.internal.report.MergeCommand;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;

class StructuralCasesTest {
    static final List<String> SET_UPS = new ArrayList<>();

    static class Searches {
        private final List<Integer> basket = new ArrayList<>();
        private int calls;

        @BeforeEach
        void setUp(TestInfo test) {
            SET_UPS.add(test.getDisplayName());
        }

        @StructuralCases(value = Needles.class, methods = "fee", runs = 500)
        void fee(Tier tier, @Range("0..9999") int total, @Length("0..12") String coupon) {
            assertTrue(Needles.fee(tier, total, coupon) >= 0);
        }

        @StructuralCases(value = Needles.class, methods = "numbers", runs = 2000)
        void numbers(long a, long b, double rate) {
            Needles.numbers(a, b, rate);
        }

        @StructuralCases(value = Needles.class, methods = "money", runs = 2000)
        void money(@Range("0.00..99999.99") BigDecimal net, @Range("2000-01-01..2099-12-31") LocalDate day) {
            Needles.money(net, day);
        }

        @StructuralCases(value = Needles.class, methods = "texts", runs = 2000)
        void texts(@Length("0..16") String text) {
            Needles.texts(text);
        }

        @StructuralCases(value = Needles.class, methods = "nested", runs = 2000)
        void nested(Order order) {
            assertThat(order.lines())
                    .hasSizeLessThan(5)
                    .allMatch(line ->
                            line.qty() >= 1 && line.qty() <= 9999 && line.sku().length() <= 8);
            Needles.nested(order);
        }

        @StructuralCases(value = Needles.class, methods = "formats", runs = 3000)
        void formats(@Length("0..30") String text) {
            Needles.formats(text);
        }

        @StructuralCases(value = Needles.class, methods = "plateaus", runs = 2000)
        void plateaus(int flags, long wide, double ratio) {
            Needles.plateaus(flags, wide, ratio);
        }

        @StructuralCases(value = Needles.class, methods = "digits", runs = 1000)
        void digits(String text) {
            Needles.digits(text);
        }

        @StructuralCases(value = Needles.class, methods = "window", runs = 500)
        @Constraint("from <= to")
        void window(@Range("0..999") int from, @Range("0..999") int to) {
            assertTrue(0 <= from && from <= to && to <= 999);
            Needles.window(from, to);
        }

        @StructuralCases(value = Needles.class, methods = "fee", runs = 500)
        void assuming(Tier tier, @Range("0..9999") int total, @Length("0..12") String coupon) {
            assumeTrue(tier == Tier.GOLD);
            Needles.fee(tier, total, coupon);
        }

        @StructuralCases(value = Needles.class, methods = "share", runs = 500)
        void share(@Range("0..9999") int total, @Range("1..999") int people) {
            Needles.share(total, people);
        }

        @StructuralCases(value = Needles.class, methods = "rounds", runs = 200, steps = 50_000)
        void rounds(@Range("1..9") int step) {
            try {
                Needles.rounds(step);
            } catch (Error swallowed) {
                // A test that catches everything must not hide the loop.
            }
        }

        @RandomCases(count = 1, soak = 500)
        @StructuralCases(value = Needles.class, methods = "isLarge", runs = 20, steps = 100)
        void soaking(@Range("0..9999") int amount) {
            Needles.isLarge(amount);
            if (++calls == 300) {
                Needles.waitForEver();
            }
        }

        @StructuralCases(value = Needles.class, methods = "texts", runs = 500)
        void spelling(@Length("0..9") @Characters("AB7") String text, @NotBlank @Size(max = 1) String mark) {
            assertThat(text).matches("[AB7]*");
            assertThat(mark.trim()).isNotEmpty();
            Needles.texts(text);
            Needles.texts(mark);
        }

        @StructuralCases(value = Needles.class, methods = "isLarge", runs = 2000)
        void simplifying(@Range("0..9999") int amount) {
            Needles.isLarge(amount);
            // Only the simplifying of the kept inputs comes after the first tenth of the runs.
            assertTrue(++calls <= 2 + 2000 / 10);
        }

        @StructuralCases(value = Needles.class, methods = "isOdd", runs = 50, steps = 1000)
        void throughATool(@Range("1..5") int step) {
            Needles.isOdd(step);
            Needles.roundsOfTool(step);
        }

        @StructuralCases(value = Needles.class, methods = "isLarge", runs = 100)
        @ValidWhen("net + tax == 777777")
        void balancing(@Range("0..999999") int net, @Range("0..999999") int tax) {
            assertTrue(net + tax == 777_777);
            Needles.isLarge(net);
        }

        @EachChoice
        @StructuralCases(value = Needles.class, methods = "fee", runs = 500)
        void stacked(Tier tier, @Values({"1", "4711"}) int total, @Values({"", "FREE-7"}) String coupon) {
            Needles.fee(tier, total, coupon);
        }

        @AllCombinations
        @StructuralCases(value = Needles.class, methods = "fee", runs = 500)
        @StructuralCoverage(value = Needles.class, methods = "fee", mcdc = 100)
        void complete(Tier tier, @Values({"1", "4711"}) int total, @Values({"", "FREE-7"}) String coupon) {
            Needles.fee(tier, total, coupon);
        }

        @StructuralCases(value = Needles.class, methods = "isFull", runs = 50)
        void leaking(@Range("1..99") int item) {
            basket.add(item);
            Needles.isFull(basket);
        }

        @StructuralCases(value = Needles.class, methods = "isFull", runs = 50)
        void failingByLeak(@Range("1..99") int item) {
            basket.add(item);
            assertTrue(!Needles.isFull(basket));
        }

        @RandomCases(count = 20)
        @StructuralCases(value = Needles.class, methods = "isLarge", runs = 50)
        void stackedWithOneFault(@Range("0..9999") int amount) {
            Needles.isLarge(amount);
            assertTrue(amount < 6000);
        }

        @RandomCases(count = 20, include = "amount=4321")
        @StructuralCases(value = Needles.class, methods = "isLarge", runs = 50)
        void stackedWithTwoFaults(@Range("0..9999") int amount) {
            Needles.isLarge(amount);
            assertTrue(amount < 6000);
            if (amount == 4321) {
                throw new IllegalStateException("another fault");
            }
        }

        @StructuralCases(value = Needles.class, runs = 0)
        void noRuns(boolean flag) {}

        @StructuralCases(value = Needles.class, methods = "fees")
        void misspelt(boolean flag) {}

        @StructuralCases(String.class)
        void unmeasurable(boolean flag) {}

        @StructuralCases(Needles.class)
        @Execution(ExecutionMode.CONCURRENT)
        void concurrent(boolean flag) {}

        @ParameterizedTest
        @StructuralCases(Needles.class)
        void fed(boolean flag) {}
    }

    private static Run run(String method, String... settings) {
        return Run.ofMethod(Searches.class, method, settings);
    }

    private static List<String> found(Run run) {
        return run.passed().stream().filter(name -> name.startsWith("found: ")).toList();
    }

    @ParameterizedTest
    @CsvSource({"fee, 3", "numbers, 4", "money, 2", "texts, 4", "nested, 3", "digits, 3", "formats, 4", "plateaus, 3"})
    void showsEachConditionWithFewCases(String method, int conditions) {
        Run run = run(method);

        assertThat(run.failures()).isEmpty();
        assertThat(Measured.of(run, Needles.class).ratio("mcdc"))
                .as(run.console())
                .isEqualTo(conditions + "/" + conditions);
        assertThat(found(run).size()).isBetween(1, conditions + 3);
        assertThat(run.console()).contains("1 method passed").doesNotContain("undecided");
    }

    @Test
    void keptInputsRunWithTheWholeLifecycleAndAreTheSameEachTime() {
        SET_UPS.clear();
        Run run = run("fee");

        assertThat(SET_UPS).isEqualTo(run.passed()).contains("search for cases");
        assertThat(found(run)).anyMatch(name -> name.contains("FREE-7")).anyMatch(name -> name.contains("4711"));
        assertThat(run.test("fee").getAsJsonArray("cases")).hasSize(run.passed().size() - 1);
        assertThat(run("fee").passed()).isEqualTo(run.passed());
    }

    @Test
    void whatTheRulesAndRangesForbidIsUndecidedAndNeverTried() {
        Run run = run("window");

        assertThat(run.failures()).isEmpty();
        assertThat(Measured.of(run, Needles.class).ratio("mcdc")).isEqualTo("1/3");
        assertThat(run.coverage("window", "items left in the code"))
                .isEqualTo("total=4 passed=0 failed=0 notRun=4 undecided=4 infeasible=0");
    }

    @Test
    void anInputThatAnAssumptionStopsIsNotKept() {
        Run run = run("assuming");

        assertThat(found(run)).isNotEmpty().allMatch(name -> name.contains("GOLD"));
        assertThat(Measured.of(run, Needles.class).ratio("mcdc")).isEqualTo("2/3");
    }

    @Test
    void aFailureIsShrunkAndItsRerunCommandRunsItAlone() {
        Run run = run("share");

        assertThat(run.failures()).singleElement().isInstanceOf(ArithmeticException.class);
        String message = run.failures().get(0).getMessage();
        assertThat(message).startsWith("smallest failure: total=901, people=317");
        Run rerun = run("share", "coverwright.case", message.replaceFirst("(?s).*coverwright.case=(\\w+).*", "$1"));
        assertThat(rerun.passed()).containsExactly("search for cases");
        assertThat(rerun.failures())
                .singleElement()
                .extracting(Throwable::getMessage)
                .isEqualTo(message);
    }

    @Test
    void aFailureThatRandomCasesMeetTooIsReportedOnceAtItsSmallest() {
        assertThat(smallestFailures(run("stackedWithOneFault"))).containsExactly("amount=6000");
        assertThat(smallestFailures(run("stackedWithTwoFaults")))
                .containsExactlyInAnyOrder("amount=6000", "amount=4321");
    }

    private static List<String> smallestFailures(Run run) {
        return run.failures().stream()
                .map(Throwable::getMessage)
                .filter(message -> message.startsWith("smallest failure: "))
                .map(message -> message.replaceFirst("(?s).*?(amount=\\d+).*", "$1"))
                .toList();
    }

    @Test
    void anIdThatTheSearchDoesNotFindFailsTheRun() {
        assertThat(run("fee", "coverwright.case", "0123456789ab").failures())
                .singleElement()
                .asString()
                .contains("no case with the id");
    }

    private static Run pick(int number) {
        return Run.of(
                List.of(DiscoverySelectors.selectUniqueId("[engine:junit-jupiter]/[class:" + Searches.class.getName()
                        + "]/[test-template:share(int, int)]/[test-template-invocation:#" + number + "]")));
    }

    @Test
    void anIdeCanRerunAFoundCaseOrTheSearchByItsNumber() {
        Run third = pick(3);

        assertThat(Measured.of(third, Needles.class).ratio("statements")).isEqualTo("1/1");
        assertThat(third.failures()).singleElement().asString().contains("smallest failure: total=901, people=317");
        assertThat(pick(2).failures())
                .singleElement()
                .asString()
                .contains("The search met a failure, whose case did not run");
        assertThat(pick(99).failures()).singleElement().asString().contains("is not among the");
    }

    @Test
    void anEndlessLoopIsStoppedAndReportedWithItsInput() {
        assertThat(run("rounds").failures())
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure).hasMessageContainingAll("step=5", "50,000 steps"));
    }

    @Test
    void aLoopIsStoppedInAUsedClassWhicheverMeasuredMethodLeadsThere() {
        assertThat(run("throughATool").failures()).singleElement().asString().contains("step=5", "1,000 steps");
    }

    @Test
    void aRuleOfValidityThatChanceNeverMeetsIsSolvedFor() {
        Run run = run("balancing");

        assertThat(run.failures()).isEmpty();
        assertThat(Measured.of(run, Needles.class).ratio("mcdc")).isEqualTo("1/1");
    }

    @Test
    void theStepsOfASoakAreLimitedInputByInput() {
        assertThat(run("soaking").failures()).singleElement().asString().contains("input 299 of the soak", "100 steps");
    }

    @Test
    void aTextThatIsNeitherValidNorInvalidIsNeverTried() {
        assertThat(run("spelling").failures()).isEmpty();
    }

    @Test
    void aFailureMetWhileAKeptInputIsSimplifiedIsReported() {
        assertThat(run("simplifying").failures()).singleElement().asString().contains("failed in the search");
    }

    @Test
    void besideOtherTechniquesItAddsOnlyWhatTheyMiss() {
        Run stacked = run("stacked");
        Run complete = run("complete");

        assertThat(Measured.of(stacked, Needles.class).ratio("mcdc")).isEqualTo("3/3");
        assertThat(stacked.passed().indexOf("search for cases")).isEqualTo(2);
        assertThat(found(stacked)).hasSizeBetween(2, 3);
        assertThat(complete.failures()).isEmpty();
        assertThat(complete.passed()).hasSize(8 + 1);
    }

    @Test
    void whatOnlyTheSearchsSharedInstanceReachedIsNotCovered() {
        Run run = run("leaking");

        assertThat(Measured.of(run, Needles.class).ratio("decisions")).isEqualTo("1/2");
        assertThat(run.console()).contains("undecided");
        assertThat(run("failingByLeak").failures())
                .singleElement()
                .asString()
                .contains("passes now, but failed in the search");
    }

    @Test
    void coverageJsonNamesTheInputThatClosedEachPair() {
        JsonObject mcdc = Measured.of(run("fee"), Needles.class).json().getAsJsonArray("coverage").asList().stream()
                .map(each -> each.getAsJsonObject())
                .filter(each -> each.get("kind").getAsString().equals("mcdc"))
                .findFirst()
                .orElseThrow();
        JsonObject closer =
                mcdc.getAsJsonArray("conditions").get(0).getAsJsonObject().getAsJsonObject("closedBy");

        assertThat(closer.get("name").getAsString()).contains("FREE-7");
        assertThat(closer.get("found").getAsBoolean()).isTrue();
        assertThat(closer.get("caseId").getAsString()).hasSize(12);
    }

    @Test
    void shardsSearchOnceAndMergeToTheWholeRun(@TempDir Path merged) {
        Run whole = run("stacked");
        List<Run> shards =
                List.of(run("stacked", "coverwright.shard", "1/2"), run("stacked", "coverwright.shard", "2/2"));

        assertThat(shards.stream().flatMap(each -> each.passed().stream()))
                .containsExactlyInAnyOrderElementsOf(whole.passed());
        assertThat(MergeCommand.run(
                        List.of(
                                "merge",
                                "--out",
                                merged.toString(),
                                shards.get(0).reportDir().toString(),
                                shards.get(1).reportDir().toString()),
                        new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8)))
                .isZero();
        var sum = new Run(List.of(), "", merged);
        assertThat(sum.test("stacked").get("cases"))
                .isEqualTo(whole.test("stacked").get("cases"));
        assertThat(sum.test("stacked").get("coverage"))
                .isEqualTo(whole.test("stacked").get("coverage"));
        assertThat(sum.json().get("structure")).isEqualTo(whole.json().get("structure"));
    }

    @ParameterizedTest
    @CsvSource({
        "noRuns, Write at least 1",
        "misspelt, fees",
        "unmeasurable, cannot see Coverwright",
        "fed, under @ParameterizedTest",
        "concurrent, Remove @Execution"
    })
    void aSearchThatCannotRunFailsWithTheReason(String method, String reason) {
        assertThat(run(method, "junit.jupiter.execution.parallel.enabled", "true")
                        .failures())
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure).hasStackTraceContaining(reason));
    }
}
