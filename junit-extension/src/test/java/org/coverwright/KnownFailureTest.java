package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.report.MergeCommand;
import org.coverwright.testing.LockFolder;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnownFailureTest {
    private static final List<List<Object>> PASSED = new ArrayList<>();

    @RegisterExtension
    final LockFolder lock = new LockFolder();

    enum Payment {
        CARD,
        INVOICE,
        CASH
    }

    static class Fixture {
        @Pairwise
        @KnownFailure(when = "payment == INVOICE and gift", reason = "SHOP-12 <b>")
        void pairs(Payment payment, boolean gift, Payment refund, @Values({"1", "2", "3"}) int boxes) {
            assertFalse(payment == Payment.INVOICE && gift);
            PASSED.add(List.of(payment, gift, refund, boxes));
        }

        @Pairwise(include = "payment=INVOICE, gift=true")
        @LockedCases(LockFolder.NAME)
        @KnownFailure(when = "payment == INVOICE and gift", reason = "SHOP-12")
        void locked(Payment payment, boolean gift, Payment refund, @Values({"1", "2", "3"}) int boxes) {
            pairs(payment, gift, refund, boxes);
        }

        @ParameterizedTest
        @Pairwise
        @KnownFailure(when = "payment == INVOICE and gift", reason = "SHOP-12")
        void fed(Payment payment, boolean gift, Payment refund, @Values({"1", "2", "3"}) int boxes) {
            pairs(payment, gift, refund, boxes);
        }

        @Boundaries(invalid = false)
        @KnownFailure(when = "payment == CARD and n > 5", reason = "SHOP-13")
        void edges(Payment payment, @Range("1..9") int n) {
            assertFalse(payment == Payment.CARD && n > 5);
        }

        @DecisionTable("""
                n    | gift | fee
                < 5  | -    | 1
                >= 5 | -    | 2
                """)
        @KnownFailure(when = "n >= 5 and not gift", reason = "SHOP-14")
        @KnownFailure(when = "n < 5 and gift", reason = "SHOP-15")
        void table(int n, boolean gift, @Expected int fee) {
            assertFalse(n >= 5 != gift);
        }

        @RandomCases(count = 5, soak = 500)
        @KnownFailure(when = "n == 77", reason = "SHOP-16")
        void soaked(@Range("1..100") int n) {
            assertFalse(n == 77);
        }

        @AllCombinations
        @KnownFailure(when = "gift", reason = "SHOP-17")
        void mended(boolean gift) {}

        @AllCombinations
        @KnownFailure(when = "gift", reason = "SHOP-18")
        void assumed(boolean gift) {
            assumeFalse(gift);
        }

        @Pairwise
        @Constraint("not gift")
        @KnownFailure(when = "gift", reason = "SHOP-19")
        void impossible(boolean gift) {}

        @Pairwise
        @KnownFailure(when = "gif", reason = "SHOP-20")
        void misspelt(boolean gift) {}

        @Pairwise
        @KnownFailure(when = "gift", reason = " ")
        void unexplained(boolean gift) {}
    }

    static class BrokenTearDown {
        @AllCombinations
        @KnownFailure(when = "gift", reason = "SHOP-21")
        void wraps(boolean gift) {
            assertFalse(gift);
        }

        @AfterEach
        void tearDown() {
            throw new IllegalStateException("another bug");
        }
    }

    @BeforeEach
    void forget() {
        PASSED.clear();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pairs", "locked", "fed"})
    void passingCasesCoverEveryPairButTheMarkedOne(String method) {
        Run run = Run.ofMethod(Fixture.class, method, LockFolder.UPDATE);
        Set<List<Object>> pairs = new HashSet<>();
        for (List<Object> row : PASSED) {
            for (int i = 0; i < 4; i++) {
                for (int j = 0; j < i; j++) {
                    pairs.add(List.of(i, row.get(i), j, row.get(j)));
                }
            }
        }
        assertThat(pairs).hasSize(3 * 9 + 3 * 6 - 1);
        assertThat(run.failures()).isEmpty();
        assertThat(run.aborts()).isNotEmpty().allMatch(each -> each.getMessage().contains("Known failure: SHOP-12"));
        assertThat(run.coverage(method, "pairs")).startsWith("total=45 passed=44 failed=1 notRun=0");
        assertThat(Run.ofMethod(Fixture.class, method, "coverwright.seed", "3").failures())
                .isEmpty();
    }

    @Test
    void everyReportGivesTheReason() throws IOException {
        Run run = Run.ofMethod(Fixture.class, "pairs");
        assertThat(run.console())
                .contains("failed as known; 44 of 45 pairs passed", "known failure: SHOP-12 <b> (")
                .doesNotContain("not run", "FAILED");
        assertThat(run.test("pairs").toString())
                .contains("\"status\":\"knownFailure\",\"reason\":\"SHOP-12 <b>\"", "\"knownFailures\":1");
        assertThat(run.file("summary.md")).contains("| **known failures** |", "SHOP-12 \\<b\\>", "0 of 1");
        assertThat(run.file("index.html")).contains("known failure: SHOP-12 &lt;b&gt;");
        assertThat(Coverwright.report(run.reportDir())
                        .coverage(Fixture.class, "pairs", "pairs")
                        .missing())
                .containsExactly("payment=INVOICE, gift=true");
    }

    @Test
    void shardsAddUpToTheFiguresOfTheWholeRun() {
        Path folder = lock.file().resolveSibling("report");
        var arguments = new ArrayList<>(List.of("merge", "--out", folder.toString()));
        for (String shard : List.of("1/3", "2/3", "3/3")) {
            arguments.add(Run.ofMethod(Fixture.class, "pairs", "coverwright.shard", shard)
                    .reportDir()
                    .toString());
        }
        var quiet = new PrintStream(new ByteArrayOutputStream());
        MergeCommand.run(arguments, quiet);
        assertThat(new Run(List.of(), "", folder).coverage("pairs", "pairs"))
                .startsWith("total=45 passed=44 failed=1 notRun=0");
    }

    @ParameterizedTest
    @CsvSource({"edges,boundaries", "table,rules"})
    void otherTechniquesLoseNoItemToTheMark(String method, String kind) {
        Run run = Run.ofMethod(Fixture.class, method);
        assertThat(run.failures()).isEmpty();
        assertThat(run.aborts()).isNotEmpty();
        assertThat(run.coverage(method, kind)).contains("failed=0 notRun=0");
    }

    @Test
    void aMarkGetsACaseAndASoakAvoidsIt() {
        Run run = Run.ofMethod(Fixture.class, "soaked");
        assertThat(run.failures()).isEmpty();
        assertThat(run.aborts())
                .singleElement()
                .satisfies(each -> assertThat(each).hasMessageStartingWith("n=77"));
        assertThat(run.passed()).anyMatch(name -> name.startsWith("soak of 500"));
    }

    @ParameterizedTest
    @CsvSource({
        "mended, 'This case passes, and @KnownFailure says that it fails: SHOP-17'",
        "impossible, no case was found that meets",
        "misspelt, gif",
        "unexplained, reason is empty"
    })
    void aWrongMarkFailsTheTest(String method, String message) {
        assertThat(Run.ofMethod(Fixture.class, method).failures())
                .singleElement()
                .satisfies(each -> assertThat(each).hasMessageContaining(message));
    }

    @Test
    void onlyAFailureOfTheBodyIsKnown() {
        assertThat(Run.ofMethod(Fixture.class, "assumed").test("assumed").toString())
                .doesNotContain("knownFailure");
        Run run = Run.of(BrokenTearDown.class);
        assertThat(run.failures()).hasSize(2);
        assertThat(run.test("wraps").toString()).doesNotContain("knownFailure");
    }
}
