package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxDesignerTest {
    @Test
    void takesEachAlternativeOptionCountRangeEndAndLetterCaseShortestFirst() {
        Design design = Texts.plain(Texts.grammar("s = \"Go\" / 2*5%x31-33 / %s\"x\" [\"!\"]"));

        assertThat(Texts.valid(design))
                .containsExactlyInAnyOrder("x", "x!", "Go", "GO", "go", "11", "31", "111", "11111")
                .isSortedAccordingTo(Comparator.comparingInt(String::length));
        Texts.assertFullCoverage(design);
    }

    @Test
    void runsAnUnboundedRepetitionTenAndTwentyTimes() {
        Design design = Texts.plain(Texts.grammar("s = 1*%x31"));

        assertThat(Texts.valid(design)).containsExactly("1", "11", "1".repeat(10), "1".repeat(20));
        Texts.assertFullCoverage(design);
    }

    @Test
    void anOptionIsPresentOnlyIfItShows() {
        Design design = Texts.plain(Texts.grammar("s = %s\"a\" [tail]\ntail = *%s\"b\""));
        Criterion repetitions = Designs.criterion(design, "repetitions");

        assertThat(Texts.earned(repetitions, design.cases().subList(0, 1))).doesNotContain("tail present in s");
        assertThat(Texts.earned(repetitions, design.cases().subList(1, 2))).contains("tail present in s");
    }

    @Test
    void namesEachMutation() {
        Design design = Texts.plain(Texts.grammar("s = %s\"id\" (\"+\" / \"-\") 2*3DIGIT"));
        Map<String, String> titles = design.cases().stream().collect(Collectors.toMap(Texts::of, Case::title));

        assertThat(titles)
                .containsEntry("", "empty input for s")
                .containsEntry("+00", "\"id\" missing in s")
                .containsEntry("idid+00", "\"id\" repeated in s")
                .containsEntry("id+-00", "extra \"-\" after \"+\" in s")
                .containsEntry("+id00", "\"id\" and \"+\" / \"-\" swapped in s")
                .containsEntry("id+:0", "':' for DIGIT in s")
                .containsEntry("id+/0", "'/' for DIGIT in s")
                .containsEntry("id+0", "one DIGIT too few in s")
                .containsEntry("id+0000", "one DIGIT too many in s")
                .containsEntry("id+00?", "foreign '?' at the end in s")
                .containsEntry("ID+00", "\"id\" in the wrong case in s");
    }

    @Test
    void dropsMutantsThatStayInTheLanguage() {
        Design design = Texts.design("s = *(%x61 / %x62)");

        assertThat(Texts.invalid(design)).contains("`", "c").noneMatch(text -> text.matches("[ab]*"));
        assertThat(design.notes()).anyMatch(note -> note.startsWith("Mutations dropped because"));
    }

    @Test
    void leavesEachSuffixWithoutItsNumber() {
        assertThat(Texts.invalid(Texts.design("n = [\"-\"] 1*DIGIT [suffix]\nsuffix = \"f\" / \"d\" / \"l\"")))
                .contains("f", "F", "d", "D", "l", "L", "-");
    }

    @Test
    void coversEveryFourChoicesOfARuleAndItsDescendants() {
        Design design = Texts.design("""
                s = [%x61] [%x62] [%x63] inner
                inner = [%x64] [%x65] [%x66] [%x67]
                """);

        var seen = new HashSet<List<Integer>>();
        for (String text : Texts.valid(design)) {
            int present = text.chars().map(letter -> 1 << (letter - 'a')).sum();
            IntStream.range(0, 1 << 7)
                    .filter(four -> Integer.bitCount(four) == 4)
                    .forEach(four -> seen.add(List.of(four, four & present)));
        }
        assertThat(seen).hasSize(35 * 16);
        assertThat(Texts.valid(design)).hasSizeLessThan(64);
        assertThat(design.notes()).contains("Choices are combined at strength 4 in s, inner.");
        assertThat(Designs.criterion(design, "choice-combinations").size()).isEqualTo(35 * 16 + 16);
        Texts.assertFullCoverage(design);
    }

    @Test
    void anArrayHasEveryCombinationOfNestedChoices() {
        var top = new ChoiceFactors.ChoiceFactor(2, ChoiceFactors.FactorGuard.NONE);
        var inFirst = new ChoiceFactors.ChoiceFactor(3, new ChoiceFactors.FactorGuard(0, 1, 1));
        var inSecond = new ChoiceFactors.ChoiceFactor(2, new ChoiceFactors.FactorGuard(1, 1, 2));
        var factors = new ChoiceFactors(List.of(top, inFirst, inSecond, top, top, top));
        List<int[]> all = factors.rows(6, DesignOptions.DEFAULT);

        assertThat(all).hasSize((1 + 1 + 2 * 2) * 8);
        for (int strength = 2; strength <= 4; strength++) {
            assertThat(new OptionTuples(factors.rows(strength, DesignOptions.DEFAULT), strength).size())
                    .isEqualTo(new OptionTuples(all, strength).size());
        }
    }

    @Test
    void aTextEarnsTheCombinationsThatItTakes() {
        Design design = Texts.design("s = [%x61] [%x62 (%x63 / %x64)]");
        Criterion combinations = Designs.criterion(design, "choice-combinations");
        List<Case> one = design.cases().stream()
                .filter(each -> Texts.of(each).equals("bd"))
                .toList();

        assertThat(Texts.valid(design)).containsExactlyInAnyOrder("", "a", "bc", "bd", "abc", "abd");
        assertThat(combinations.size()).isEqualTo(6);
        assertThat(Texts.earned(combinations, one))
                .containsExactly("s: (1) \"a\" absent in s, (2) \"b\" (\"c\" / \"d\") present in s, (3) \"d\" in s");
    }

    @Test
    void aRuleWithinAnExceptionIsNotCalledUnreachable() {
        Design design = Texts.design("s ::= (char - '-')+\nchar ::= [!-~]");

        assertThat(Designs.criterion(design, "rules").infeasible())
                .containsExactly(new InfeasibleItem(
                        "char", "it is used only within an exception or a repetition of zero times"));
    }

    @Test
    void aSpareRuleIsNotTakenForTheStart() {
        String recursive = "sum = term *(\"+\" term)\nterm = DIGIT / \"(\" sum \")\"\n";

        assertThat(Texts.grammar(recursive + "blank = *SP").evidentStart()).isEmpty();
        assertThat(Texts.grammar(recursive + "line = sum CRLF").evidentStart())
                .map(GrammarRule::name)
                .contains("line");
    }

    @Test
    void combinesChoicesInsideOptions() {
        Design design = Texts.design("""
                duration = "PT" [number "H"] [number "M"] [number [fraction] "S"]
                number   = ["-"] 1*DIGIT
                fraction = "." 1*3DIGIT
                """);

        assertThat(Texts.valid(design)).anyMatch(text -> text.matches("(?i).*-0+\\.9+S"));
    }

    @Test
    void lowersTheStrengthToStayWithinTheBudgetAndSaysSo() {
        Grammar grammar = Texts.regex("(a|b|c)(d|e|f)(g|h|i)(j|k|l)(m|n|o)");
        var model = new SyntaxModel(grammar, "regex", List.of(), List.of(), false, 4, 30);
        Design design = SyntaxDesigner.design(model, "text", DesignOptions.DEFAULT);

        assertThat(design.cases()).hasSizeLessThanOrEqualTo(30).allMatch(Case::valid);
        assertThat(design.notes())
                .containsExactly("Choices are combined at strength 2, to stay within the budget, in regex.");
    }

    @Test
    void measuresATextFromElsewhereByParsingIt() {
        Design design = Texts.design("list = item *(\",\" item)\nitem = \"yes\" / \"no\" / 1*3DIGIT");
        List<Case> foreign = List.of(Case.of(List.of(new ParameterValue("text", ValueLabels.constant("NO,459")))));

        assertThat(Texts.earned(Designs.criterion(design, "alternatives"), foreign))
                .containsExactly("\"no\" in item", "1*3DIGIT in item");
        assertThat(Texts.earned(Designs.criterion(design, "repetitions"), foreign))
                .containsExactly("\",\" item 1 time in list", "DIGIT 3 times in item");
        assertThat(Texts.earned(Designs.criterion(design, "characters"), foreign))
                .containsExactly("\"NO\" for \"no\" in item", "'9' for DIGIT in item");
    }

    @Test
    void aRangeOfNumeralsHasExactlyItsNumbers() {
        var random = new Random(3);
        for (int round = 0; round < 40; round++) {
            int low = random.nextInt(round < 20 ? 12 : 400);
            int high = low + random.nextInt(600);
            String format = round % 2 == 0 ? "%d" : "%03d";
            GrammarRule rule = RuleNarrowing.numerals(
                    "n", String.format(Locale.ROOT, format + ".." + format, low, high), Texts.PLACE);

            assertThat(Texts.upTo(3, "0123456789").stream()
                            .filter(Texts.recogniser(new Grammar(Map.of("n", rule), Texts.PLACE))))
                    .containsExactlyElementsOf(IntStream.rangeClosed(low, high)
                            .mapToObj(number -> String.format(Locale.ROOT, format, number))
                            .toList());
        }
    }

    @Test
    void reachesALargeCountThatIsWithinTheLimit() {
        Design design = Texts.design("s = 1*65535%x61");

        assertThat(Texts.valid(design)).contains("a".repeat(65_535));
        assertThat(Texts.invalid(design)).contains("a".repeat(65_536));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s = 200000DIGIT",
                "s = 1*99999999999999999999DIGIT",
                "s = 2147483647*DIGIT",
                "s = 1000(1000(1000DIGIT))",
                "s = 1000(1000(1000\"\"))",
                "s = 0*1000(1000DIGIT)"
            })
    void refusesHugeCounts(String grammar) {
        assertThatThrownBy(() -> Texts.design(grammar))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll("line 1", "more than 100,000 characters");
    }

    @Test
    void refusesWhatNestsTooDeeplyOrDoublesAtEachLevel() {
        assertThatThrownBy(() -> Texts.design(chain(5_000, "\"a\" r%d"))).hasMessageContaining("deeper than 500");
        assertThatThrownBy(() -> Texts.design(chain(5_000, "[r%d]"))).hasMessageContaining("deeper than 500");
        assertThatThrownBy(() -> Texts.design(chain(100, "r%1$d r%1$d"))).hasMessageContaining("100,000 characters");

        assertThat(Texts.valid(Texts.plain(Texts.grammar(chain(240, "%%x61 r%d")))))
                .containsExactly("a".repeat(240) + "!");
    }

    private static String chain(int length, String body) {
        return IntStream.range(0, length)
                        .mapToObj(i -> "r" + i + " = " + String.format(Locale.ROOT, body, i + 1) + "\n")
                        .collect(Collectors.joining())
                + "r" + length + " = %x21";
    }

    @Test
    void refusesAmbiguityThatWouldTakeTooLong() {
        assertThatThrownBy(() -> Texts.design("s = 3000a\na = a a / %x61"))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("steps");
    }
}
