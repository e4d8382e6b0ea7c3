package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the console says of each way in which a method can end, and what the cases' names show. */
class ConsoleSummaryTest {
    static final String LONG_URL = "https://example.com/one/two/three/four/five/six/seven/eight/nine/ten/eleven/twelve"
            + "/thirteen/fourteen/fifteen/sixteen/";

    static class Mixed {
        @Pairwise
        @Constraint("a implies b")
        void allWell(boolean a, boolean b) {}

        @Boundaries
        void broken(@Range("5..1") int x) {}

        @EachChoice
        @Disabled
        void disabled(boolean a) {}

        @EachChoice
        void offline(boolean online) {
            assumeTrue(online, "no network");
        }

        @DecisionTable(complete = false, value = "rule | x | fee\nlow | < 5 | 0")
        void table(@Range("0..9") int x, @Expected int fee) {}

        @AllCombinations
        void wrong(@Values({"ada", "bob"}) String name, boolean gift, boolean paid) {
            assertFalse(gift, "no paper");
        }
    }

    static class Single {
        @Pairwise(strength = 3)
        void triples(boolean a, boolean b, boolean c) {}

        @EachChoice
        void one(@Values("x") String only) {}

        @ParameterizedTest
        @InputCoverage
        @CsvSource({"true, true", "false, true"})
        void byHand(boolean a, boolean b) {
            assertTrue(a);
        }
    }

    static class Gaps {
        static final String RULES = "x | fee\n10..19 | 1\n30..39 | 2";

        @DecisionTable(complete = false, value = RULES)
        void three(@Range("0..99") int x, @Expected int fee) {}

        @DecisionTable(complete = false, value = RULES)
        @Constraint("x < 20 or x >= 30")
        void two(@Range("0..99") int x, @Expected int fee) {}

        @DecisionTable(complete = false, value = "x | fee\n1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21 | 1")
        void many(@Range("0..99") int x, @Expected int fee) {}

        @EachChoice
        @KnownFailure(when = "x == 1", reason = "SHOP-1")
        void besideAKnownFailure(@Values({"1", "2"}) int x) {
            assumeTrue(x == 1);
            assertFalse(x == 1);
        }
    }

    static class Measured {
        static boolean opens(boolean badge, boolean pin, boolean alarm) {
            return (badge && pin) || alarm;
        }

        @Test
        @StructuralCoverage(value = Measured.class, methods = "opens")
        void allButOneCombination() {
            assertTrue(opens(true, true, false) && opens(false, false, true));
            assertFalse(opens(true, false, false) || opens(false, true, false));
        }
    }

    record Wide(
            boolean theFirstOfManyFlagsWithALongName,
            boolean theSecondOfManyFlagsWithALongName,
            boolean theThirdOfManyFlagsWithALongName,
            boolean theFourthOfManyFlagsWithALongName,
            boolean theFifthOfManyFlagsWithALongName,
            boolean theSixthOfManyFlagsWithALongName,
            boolean seventh,
            boolean eighth,
            @Values(value = "1", invalid = "0") int last) {}

    static class Names {
        @BaseChoice
        void varied(Wide wide) {}

        @EachChoice
        void combined(Wide wide) {}

        @EachChoice
        void urls(@Values({LONG_URL + "cart", LONG_URL + "help", LONG_URL + "shop"}) String url) {}
    }

    private static List<String> lines(Run run) {
        return run.console()
                .replace("ConsoleSummaryTest$", "")
                .replaceAll("(Report:|rerun:|\\.java:).*", "$1")
                .replaceAll(", covering .*; its rules", "; its rules")
                .strip()
                .lines()
                .toList();
    }

    @Test
    void theUrgentComeFirstAndOnlyTheyHaveDetails() {
        assertThat(lines(Run.of(Mixed.class)))
                .containsExactly(
                        "Coverwright",
                        "  FAILED Mixed.wrong: 4 of 8 cases failed; 4 of 8 combinations passed",
                        "      4 failures: AssertionFailedError at ConsoleSummaryTest.java:",
                        "        suspect, in 4 of them: gift=true",
                        "        case: name=ada, gift=true, paid=false",
                        "        message: no paper ==> expected: <false> but was: <true>",
                        "        rerun:",
                        "  ERROR Mixed.broken: parameter 'x': a range in '5..1' is empty.",
                        "      Write the smaller end first.",
                        "  GAPS Mixed.offline: 1 of 2 cases did not run; covered 1 of 2 values",
                        "      skipped (Assumption failed: no network): online=false",
                        "      not run: online=false",
                        "  GAPS Mixed.table: 2 cases passed; its rules leave 1 gap",
                        "      not run: gap: no rule matches x=7; the nearest is 'low' (line 2)",
                        "  Mixed.disabled: 2 cases skipped",
                        "  Mixed.allWell: 3 cases passed, covering all 3 possible pairs",
                        "  6 methods: 1 failed, 1 with an error, 2 with gaps, 1 skipped, 1 passed. 14 cases ran. Report:");
    }

    @Test
    void aPassingRunIsOneLineForTheMethodAndOneForTheRun() {
        assertThat(lines(Run.ofMethod(Single.class, "triples")))
                .containsExactly(
                        "Coverwright",
                        "  Single.triples: 8 cases passed, covering all 8 triples",
                        "  1 method passed. 8 cases ran. Report:");
        assertThat(lines(Run.ofMethod(Single.class, "one"))).contains("  Single.one: 1 case passed, covering 1 value");
    }

    @Test
    void eachStretchThatNoRuleMatchesIsAGap() {
        assertThat(Run.of(Gaps.class).console())
                .containsPattern("three: .*leave 3 gaps")
                .containsPattern("two: .*leave 2 gaps")
                .containsPattern("many: .*leave at least 10 gaps");
    }

    @Test
    void aKnownFailureHidesNoGapOnThePage() {
        Run run = Run.ofMethod(Gaps.class, "besideAKnownFailure");

        assertThat(run.console()).contains("1 method with gaps.");
        assertThat(run.file("index.html")).contains("class=\"notRun entry\"");
    }

    @Test
    void aClassWithAGapOfAnyKindIsNotCalledFullyCovered() {
        Run run = Run.of(Measured.class);

        assertThat(run.console())
                .contains("4 of 5 condition combinations", "missing condition combination: line", "1 with gaps")
                .doesNotContain("fully covered");
        assertThat(run.file("summary.md")).doesNotContain("fully covered");
    }

    @Test
    void aShardIsNeitherAGapNorAPass() {
        Run run = Run.ofMethod(Single.class, "triples", "coverwright.shard", "1/2");

        assertThat(lines(run))
                .endsWith(
                        "  Single.triples: partial run, 4 cases passed, 4 left out; covered 4 of 8 triples",
                        "  1 method run in part. 4 cases ran. Report:");
        assertThat(run.file("summary.md")).contains("| partial |", "all passed: 0 of 1");
    }

    @Test
    void theSummaryCallsAModelErrorAnErrorAndGivesItsRemedy() {
        assertThat(Run.ofMethod(Mixed.class, "broken").file("summary.md"))
                .contains("| **error** |", "    Write the smaller end first.")
                .doesNotContain("no coverage");
    }

    @Test
    void theCommandOfAHandWrittenRowFindsItsFailureAgain() {
        String id = Run.ofMethod(Single.class, "byHand")
                .console()
                .replaceFirst("(?s).*rerun: .*byHand.*coverwright.case=(\\w+).*", "$1");
        Run again = Run.ofMethod(Single.class, "byHand", "coverwright.case", id);

        assertThat(again.failures()).singleElement().asString().contains("expected: <true> but was: <false>");
        assertThat(again.console()).doesNotContain("None of these");
    }

    @Test
    void aCutNameStartsWithWhatTellsItFromTheOthers() {
        assertThat(Run.ofMethod(Names.class, "varied").passed())
                .noneMatch(name -> name.contains("#"))
                .anyMatch(name -> name.startsWith("seventh="))
                .anyMatch(name -> name.startsWith("eighth="));
    }

    @Test
    void aCutNameShowsItsInvalidValue() {
        assertThat(Run.ofMethod(Names.class, "combined").passed())
                .filteredOn(name -> name.startsWith("[invalid]"))
                .singleElement()
                .asString()
                .startsWith("[invalid] last=~0, ");
    }

    @Test
    void longValuesWithOneStartAreNamedByTheirEnds() {
        assertThat(Run.ofMethod(Names.class, "urls").passed())
                .map(name -> name.replaceAll("url=https://example.com/.*\\.\\.\\..*sixteen/", ""))
                .containsExactly("cart", "help", "shop");
    }
}
