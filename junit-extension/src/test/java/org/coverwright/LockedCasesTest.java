package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.testing.LockFolder.NAME;
import static org.coverwright.testing.LockFolder.UPDATE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.util.Throwables;
import org.coverwright.testing.LockFolder;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LockedCasesTest {
    private static final List<String> SEEN = new ArrayList<>();
    private static final String PAIRS = """
            tier,gift,rush
            GOLD,true,true
            BASIC,false,true
            GOLD,false,false
            BASIC,true,false
            """;

    @RegisterExtension
    final LockFolder lock = new LockFolder();

    enum Tier {
        BASIC,
        GOLD
    }

    static class Fixture {
        @Pairwise
        @LockedCases(NAME)
        void pairs(Tier tier, boolean gift, boolean rush, TestCase testCase) {
            SEEN.add(tier + "," + gift + "," + rush + testCase.notes());
        }

        @Pairwise
        @LockedCases(NAME)
        void moreValues(@Values({"BASIC", "GOLD", "VIP"}) String tier, boolean gift, boolean rush) {}

        @Pairwise
        @LockedCases(NAME)
        void moreParameters(Tier tier, boolean abroad, boolean gift, boolean rush) {}

        @Pairwise
        @Constraint("tier == BASIC implies not rush")
        @LockedCases(NAME)
        void ruled(Tier tier, boolean gift, boolean rush) {}

        @Pairwise(include = "tier=BASIC, gift=true, rush=true")
        @LockedCases(NAME)
        void included(Tier tier, boolean gift, boolean rush) {}

        @EachChoice
        @LockedCases(NAME)
        void fees(Tier tier, @Expected int fee) {
            SEEN.add(tier + "=" + fee);
        }

        @Boundaries
        @LockedCases(NAME)
        void ages(@Range("18..65") int age, TestCase testCase) {
            assertEquals(age >= 18 && age <= 65, testCase.isValid());
        }

        @Boundaries
        @LockedCases(NAME)
        void twoRanges(@Range("18..65") int age, @Range("0..100") int score) {}

        @Boundaries
        @LockedCases(NAME)
        void narrowed(@Range("18..60") int age, @Range("0..100") int score) {}

        @Boundaries
        @LockedCases(NAME)
        void twoStretches(@Range("18..65, 80..90") int age) {}

        @EachChoice
        @LockedCases(NAME)
        void towns(@Values({"Z\u00fcrich", "Gene\u0300ve"}) String town, @Expected String shown) {
            SEEN.add(town + "=" + shown);
        }

        @EachChoice
        @LockedCases(NAME)
        void spellings(@Values({"caf\u00e9", "cafe\u0301", "\n\u0301"}) String word) {
            SEEN.add(word);
        }

        @RandomCases(count = 4)
        @LockedCases(NAME)
        void drawn(@Range("0..1000000") int n, @Expected String parity) {
            assertEquals(n % 2 == 0 ? "even" : "odd", parity);
        }

        @ParameterizedTest
        @Pairwise
        @LockedCases(NAME)
        void fed(Tier tier, boolean gift, boolean rush) {}

        @ClassificationTree("""
                age
                  child = 0..12
                  adult = 18..99
                  ~unborn = < 0
                """)
        @LockedCases(NAME)
        void tree(int age, TestCase testCase) {
            assertEquals(age >= 0, testCase.isValid());
        }

        @EachChoice
        @LockedCases(NAME)
        void shares(boolean gift, @Values({"1.125", "2"}) double share) {}

        @StateTransitions("[*] --> A\nA --> B : go")
        @LockedCases(NAME)
        void walks(Walk<String, String> walk) {}

        @Pairwise
        @LockedCases("../../../../outside.csv")
        void outside(Tier tier) {}
    }

    @BeforeEach
    void forget() {
        SEEN.clear();
    }

    private static Run run(String method, String... settings) {
        return Run.ofMethod(Fixture.class, method, settings);
    }

    private static String onlyFailure(Run run) {
        assertThat(run.failures()).hasSize(1);
        return Throwables.getStackTrace(run.failures().get(0));
    }

    @Test
    void aMissingLockRunsItsCasesAndFailsWithTheCommand() {
        Run run = run("pairs");
        assertThat(run.passed()).hasSize(4);
        assertThat(onlyFailure(run)).contains("cases.csv is missing", "Fixture#pairs", "-Dcoverwright.update=true");
        assertThat(lock.file()).doesNotExist();
    }

    @Test
    void anUpdateWritesTheLockWhichThenPasses() {
        assertThat(run("pairs", UPDATE).failures()).isEmpty();
        assertThat(lock.lines()).hasSize(5).startsWith("tier,gift,rush");
        assertThat(run("pairs").failures()).isEmpty();
    }

    @Test
    void theRowsRunAsTheyStandWhateverTheSeed() {
        lock.write(PAIRS);
        Run run = run("pairs", "coverwright.seed", "77");
        assertThat(run.failures()).isEmpty();
        assertThat(SEEN)
                .containsExactly("GOLD,true,true{}", "BASIC,false,true{}", "GOLD,false,false{}", "BASIC,true,false{}");
        assertThat(run.coverage("pairs", "pairs")).startsWith("total=12 passed=12");
    }

    @Test
    void aNewValueAddsRowsAtTheEnd() {
        lock.write(PAIRS);
        Run stale = run("moreValues");
        assertThat(stale.passed()).hasSize(6);
        assertThat(onlyFailure(stale)).contains("is stale", "a row is added: tier=VIP");
        assertThat(lock.text()).isEqualTo(PAIRS);
        run("moreValues", UPDATE);
        assertThat(lock.text()).startsWith(PAIRS).hasLineCount(7);
    }

    @Test
    void aStaleLockIsAFailureInEveryReport() {
        lock.write(PAIRS);
        Run stale = run("moreValues");
        assertThat(stale.console()).contains("FAILED ", "a row is added: tier=VIP", "1 method failed.");
        assertThat(stale.file("summary.md")).contains("| **failed** |", "a row is added: tier=VIP", "passed: 0 of 1");
        assertThat(stale.test("moreValues").get("methodFailures").toString()).contains("is stale");
        assertThat(stale.file("index.html")).contains("class=\"failed entry\"");
        assertThat(run("moreValues", UPDATE).console()).doesNotContain("FAILED");
    }

    @Test
    void aNewParameterIsFilledIntoTheOldRows() {
        lock.write(PAIRS.replace("rush\n", "rush,ticket\n# Reviewed in May, twice\n")
                .replace("false,false", "false,false,SHOP-1"));
        assertThat(onlyFailure(run("moreParameters"))).contains("a column is added for 'abroad'");
        run("moreParameters", UPDATE);
        assertThat(lock.lines().stream().map(line -> line.replaceFirst(",(true|false)", "")))
                .startsWith(
                        "tier,abroad,gift,rush,ticket",
                        "# Reviewed in May, twice",
                        "GOLD,true,true,",
                        "BASIC,false,true,",
                        "GOLD,false,false,SHOP-1",
                        "BASIC,true,false,");
        assertThat(run("moreParameters").failures()).isEmpty();
    }

    @Test
    void aRowThatNoLongerHoldsIsShownWithItsNotes() {
        lock.write(PAIRS.replace("rush\n", "rush,note\n").replace("BASIC,false,true", "BASIC,false,true,flaky in May"));
        String shown =
                "line 3 no longer holds, as it breaks 'tier == BASIC implies not rush': BASIC,false,true,flaky in May";
        assertThat(onlyFailure(run("ruled"))).contains(shown);
        assertThat(run("ruled", UPDATE).console()).contains(shown);
        assertThat(lock.lines()).startsWith("tier,gift,rush,note", "GOLD,true,true", "GOLD,false,false");
    }

    @Test
    void notesReachTheTest() {
        lock.write(PAIRS.replace("rush\n", "rush,note\n").replace("true,true", "true,true,'=kept"));
        assertThat(run("pairs").failures()).isEmpty();
        assertThat(SEEN).startsWith("GOLD,true,true{note==kept}", "BASIC,false,true{}");
    }

    @Test
    void anUpdateKeepsTheFormThatASpreadsheetSaved() {
        lock.write("gift;share\r\nWAHR;2\r\n");
        run("shares", UPDATE);
        assertThat(lock.text()).isEqualTo("gift;share\r\nWAHR;2\r\nfalse;\"\"\"1.125\"\"\"\r\n");
        assertThat(run("shares").failures()).isEmpty();
    }

    @Test
    void anIncludedCaseJoinsTheLock() {
        lock.write(PAIRS);
        run("included", UPDATE);
        assertThat(lock.text()).isEqualTo(PAIRS + "BASIC,true,true\n");
    }

    @Test
    void aRowWithoutItsExpectedValueNeverRunsWithZero() {
        assertThat(run("fees", UPDATE).failures()).isEmpty();
        assertThat(lock.lines()).containsExactlyInAnyOrder("tier,fee", "BASIC,", "GOLD,");
        lock.write("tier,fee\nGOLD,-3\nBASIC,\n");
        Run run = run("fees");
        assertThat(SEEN).containsExactly("GOLD=-3");
        assertThat(onlyFailure(run)).contains("lacks an expected value in 1 row", "tier=BASIC");
        assertThat(run.coverage("fees", "values")).startsWith("total=2 passed=1 failed=0 notRun=1");
    }

    @Test
    void anUpdateThatHasNothingToWriteDoesNotExcuseAMissingExpectedValue() {
        lock.write("tier,fee\nGOLD,-3\nBASIC,\n");
        assertThat(onlyFailure(run("fees", UPDATE))).contains("lacks an expected value in 1 row");
    }

    @Test
    void aRowAboveTheHeadingsIsNotTakenForATitle() {
        String sorted = "BASIC,true,true\n" + PAIRS;
        lock.write(sorted);
        assertThat(onlyFailure(run("pairs", UPDATE))).contains("line 1: this row stands above the headings");
        assertThat(lock.text()).isEqualTo(sorted);

        lock.write("33\nage\n18\n");
        assertThat(onlyFailure(run("ages"))).contains("line 1: this row stands above the headings");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Checkout, March", "GOLD", "# BASIC,true,true", "# Columns: tier, gift, rush", "# tier,gift,rush"
            })
    void aTitleOrACommentAboveTheHeadingsIsNoCase(String title) {
        lock.write(title + "\n" + PAIRS);
        Run run = run("pairs");
        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(4);
    }

    @Test
    void aFailingRowIsNotShrunkToInputsThatNoRowExpects() {
        lock.write("n,parity\n2,even\n4,even\n6,even\n901,even\n");
        assertThat(run("drawn").outcomes()).hasSize(4);
    }

    @Test
    void aRowMayHoldAnyValueOfTheDomain() {
        run("ages", UPDATE);
        lock.write(lock.text() + "33\n~200\n");
        Run run = run("ages");
        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).endsWith("age=33", "[invalid] age=~200");
        lock.write(lock.text() + "330\n");
        assertThat(onlyFailure(run("ages"))).contains("'330' is invalid for 'age' (put ~ before it");
    }

    @Test
    void anOldNominalRowStillServesInANarrowedRange() {
        run("twoRanges", UPDATE);
        List<String> before = lock.lines();
        run("narrowed", UPDATE);
        assertThat(lock.lines()).contains("41,50");
        assertThat(lock.lines().stream().filter(line -> !before.contains(line)).map(line -> line.split(",")[0]))
                .containsExactlyInAnyOrder("59", "60", "61");
    }

    @Test
    void aNominalRowIsAddedWhereNoRowLiesBetweenTheBoundaries() {
        lock.write("age\n17\n18\n19\n64\n65\n66\n");
        run("ages", UPDATE);
        assertThat(lock.lines()).hasSize(8).endsWith("41");
        run("twoStretches", UPDATE);
        assertThat(lock.lines()).contains("85");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            , | "1,500"     | 1500
            , | "2,000,000" | 2000000
            ; | -1.500      | -1500
            ; | 2\u00a0000  | 2000
            ; | 2.000.000   | 2000000
            """)
    void aMarkThatCannotBeOneOfDecimalsMarksThousands(String separator, String cell, int fee) {
        lock.write("tier|fee\nBASIC|0\nGOLD|".replace("|", separator) + cell + "\n");
        assertThat(run("fees").failures()).isEmpty();
        assertThat(SEEN).containsExactly("BASIC=0", "GOLD=" + fee);
    }

    @Test
    void accentsThatWereSavedApartReadAsTheyLook() {
        lock.write("town,shown\nZu\u0308rich,Zu\u0308ri\nGene\u0300ve,Genf\n");
        assertThat(run("towns").failures()).isEmpty();
        assertThat(SEEN).containsExactly("Z\u00fcrich=Z\u00fcri", "Gene\u0300ve=Genf");
    }

    @ParameterizedTest
    @EnumSource(names = {"NFC", "NFD"})
    void textsThatDifferOnlyInTheirAccentsFormStayApart(Normalizer.Form saved) {
        run("spellings", UPDATE);
        lock.write(Normalizer.normalize(lock.text(), saved));
        SEEN.clear();
        assertThat(run("spellings").failures()).isEmpty();
        assertThat(SEEN).containsExactlyInAnyOrder("caf\u00e9", "cafe\u0301", "\n\u0301");
    }

    @Test
    void aRowOfATreeMustLieInAClassAndHasItsValidity() {
        lock.write("age\n1\n77\n~-5\n15\n");
        Run run = run("tree");
        assertThat(run.passed()).hasSize(3);
        assertThat(onlyFailure(run)).contains("line 5 no longer holds").doesNotContain("is added");
    }

    @Test
    void aLockFeedsAParameterizedTest() {
        lock.write(PAIRS + "GOLD,true,false\n");
        assertThat(run("fed").passed()).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pairs | tier,gift,rush\\n<<<<<<< HEAD\\n  | line 2: a merge conflict is unresolved
            pairs | tier,gift,Tier\\n                 | two columns are headed 'tier'
            pairs | a,b\\n1,2\\n                      | no heading names a parameter
            pairs | tier,gift\\nGOLD,true,x\\n        | line 2: the row has more cells than there are headings
            pairs | tier,gift\\n"GOLD,true\\n         | cannot be read as CSV
            fees  | tier,fee\\nGOLD,much\\n           | line 2, column 'fee': 'much' is not a value
            fees  | tier,fee\\nGOLD,1.23457E+11\\n    | may have lost digits
            fees  | tier;fee\\nGOLD;45.000\\n         | Write 45 or 45000.
            fees  | tier,fee\\nGOLD,"45,000"\\n       | Write 45 or 45000.
            shares | gift,share\\ntrue,"1,125"\\n     | Write 1.125 or 1125.
            walks | x                                 | needs cases that are rows of values
            outside | x                               | lies outside
            """)
    void aFaultIsNamedAndNoUpdateTouchesTheFile(String method, String text, String message) {
        lock.write(text.translateEscapes());
        assertThat(onlyFailure(run(method, UPDATE))).contains(message);
        assertThat(lock.text()).isEqualTo(text.translateEscapes());
    }

    /** A reader that has the old file open sees it whole afterwards, as it would not if any byte were written in place. */
    @Test
    void anUpdateNeverWritesIntoTheOldFile() throws IOException {
        lock.write(PAIRS);
        Path old = Files.createLink(lock.file().resolveSibling("old.csv"), lock.file());
        run("moreValues", UPDATE);
        assertThat(old).hasContent(PAIRS);
        assertThat(lock.text()).contains("VIP");
        try (Stream<Path> files = Files.list(old.getParent())) {
            assertThat(files).containsExactlyInAnyOrder(old, lock.file());
        }
    }
}
