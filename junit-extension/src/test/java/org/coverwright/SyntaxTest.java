package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import org.coverwright.Syntax.Mutation;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.technique.syntax.Texts;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTest {
    private static final String TIME = """
            time   = hour ":" minute
            hour   = 2DIGIT
            minute = 2DIGIT
            """;
    private static final String NUMBER = """
            number = [sign] 1*DIGIT
            sign   = "+" / "-"
            """;

    static class Sound {
        @Syntax(NUMBER)
        @InvalidThrows(NumberFormatException.class)
        void integer(TestInfo info, String text) {
            assertThat(Integer.parseInt(text)).isBetween(-99, 99);
        }

        @Syntax(NUMBER)
        void forgetsPlus(String text, TestCase testCase) {
            assertThat(text.matches("-?\\d+")).isEqualTo(testCase.isValid());
        }

        @Syntax(regex = "a|b", invalid = false)
        void caseOnly(TestCase testCase) {
            assertThat(testCase.values().get("text")).isIn("a", "b");
        }

        @Syntax(file = "identifier.ebnf")
        void fromFile(String text, TestCase testCase) {
            assertThat(text.matches("[a-z][a-z0-9]*")).isEqualTo(testCase.isValid());
        }

        @Syntax(regex = "a+")
        @Pairwise
        void stacked(@Values({"aaaaa", "aba"}) String text, TestCase testCase) {
            assertThat(text.matches("a+")).isEqualTo(testCase.isValid());
        }
    }

    static class Models {
        @Syntax(
                value = TIME,
                narrow = {
                    @Syntax.Narrow(rule = "hour", range = "00..23"),
                    @Syntax.Narrow(rule = "Minute", to = "%x30-35 digit")
                })
        void narrowed(String text) {}

        @Syntax(value = TIME, narrow = @Syntax.Narrow(rule = "hour", regex = "0[1-9]", invalidOutside = false))
        void open(String text) {}

        @Syntax(value = "s = \"#\" name\nname = <a name>", narrow = @Syntax.Narrow(rule = "name", regex = "x|y"))
        void prose(String text) {}

        @Syntax(
                value = "s = \"#\" name\nname = <a name>",
                narrow = @Syntax.Narrow(rule = "name", regex = "x|y", invalidOutside = false))
        void openProse(String text) {}

        @Syntax(NUMBER)
        void strict(String text) {}

        @Syntax(
                value = NUMBER,
                exempt =
                        @Syntax.Exempt(
                                value = {Mutation.REPEATED, Mutation.EXTRA},
                                rule = "sign"))
        void exemptByRule(String text) {}

        @Syntax(
                value = NUMBER,
                exempt = {@Syntax.Exempt(regex = "[+-]{2}\\d"), @Syntax.Exempt(Mutation.WRONG_CASE)})
        void exemptByText(String text) {}

        @Syntax("a = \"1\"\nb = \"2\" c")
        void twoRoots(String text) {}

        @Syntax(value = "a = \"x\";", notation = Syntax.Notation.ABNF)
        void forced(String text) {}
    }

    static class Faulty {
        @Syntax
        void none(String text) {}

        @Syntax(value = NUMBER, regex = "a")
        void both(String text) {}

        @Syntax(value = NUMBER, start = "numeral")
        void start(String text) {}

        @Syntax(NUMBER)
        void twoTexts(String first, String second) {}

        @Syntax(NUMBER)
        void declared(@Values("7") String text) {}

        @Syntax(NUMBER)
        @Constraint("text != \"0\"")
        void constrained(String text) {}

        @Syntax(value = NUMBER, strength = 0)
        void weak(String text) {}

        @Syntax(
                value = TIME,
                narrow = {
                    @Syntax.Narrow(rule = "minute", range = "00..59"),
                    @Syntax.Narrow(rule = "hour", range = "0..23")
                })
        void widened(String text) {}

        @Syntax(value = TIME, narrow = @Syntax.Narrow(rule = "hour", range = "23..00"))
        void backwards(String text) {}

        @Syntax(value = NUMBER, exempt = @Syntax.Exempt)
        void exemptsAll(String text) {}

        @Syntax(value = NUMBER, exempt = @Syntax.Exempt(regex = "("))
        void exemptsBadly(String text) {}

        @Syntax(regex = "a{90000}", exempt = @Syntax.Exempt(regex = "(a|bc)*"))
        void exemptsDeeply(String text) {}

        @Syntax("date.abnf")
        void fileAsText(String text) {}

        @Syntax(NUMBER)
        void flagged(String text, boolean strict) {}

        @Syntax(NUMBER)
        void ranged(String text, @Range("2..36") int radix) {}

        @Syntax(NUMBER)
        void expects(String text, @Expected int number) {}
    }

    @Test
    void reportsRulesAlternativesAndMutations() {
        Run run = Run.ofMethod(Sound.class, "integer");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).contains("text=0", "text=-99", "[invalid] sign repeated in number: text=~++0");
        assertThat(run.coverage("integer", "rules")).startsWith("total=2 passed=2 ");
        assertThat(run.coverage("integer", "alternatives")).startsWith("total=2 passed=2 ");
        assertThat(run.coverage("integer", "repetitions")).startsWith("total=6 passed=6 ");
        assertThat(run.coverage("integer", "characters")).startsWith("total=2 passed=2 ");
        // No sign or one of two, one digit or two, and 0 or 9.
        assertThat(run.coverage("integer", "choice-combinations")).startsWith("total=12 passed=12 ");
        assertThat(run.coverage("integer", "mutations")).matches("total=(\\d\\d) passed=\\1 .*");
        assertThat(run.file("index.html")).contains("Choices are combined at strength 4 in number.");
    }

    @Test
    void aFailureCountsAgainstItsAlternative() {
        Run run = Run.ofMethod(Sound.class, "forgetsPlus");

        assertThat(run.coverage("forgetsPlus", "alternatives")).startsWith("total=2 passed=1 failed=1 ");
        assertThat(run.console()).containsPattern("suspect, in \\d+ of them: \"\\+\" in sign");
    }

    @Test
    void oneCaseCoversOnlyWhatItUses() {
        String id = Designs.of(Sound.class, "integer").cases().get(0).id();
        Run run = Run.ofMethod(Sound.class, "integer", "coverwright.case", id);

        assertThat(run.coverage("integer", "rules")).startsWith("total=2 passed=1 failed=0 notRun=1 ");
        assertThat(run.coverage("integer", "choice-combinations")).startsWith("total=12 passed=1 ");
        assertThat(run.coverage("integer", "mutations")).contains(" passed=0 ");
    }

    @ParameterizedTest
    @CsvSource({"caseOnly, text=b", "fromFile, text=z9", "stacked, [invalid] text=aba"})
    void runs(String method, String name) {
        Run run = Run.ofMethod(Sound.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).contains(name);
    }

    @Test
    void narrowingMovesTheLineBetweenValidAndInvalid() {
        Design design = Designs.of(Models.class, "narrowed");

        assertThat(design.cases())
                .allMatch(each -> each.valid() == Texts.of(each).matches("([01]\\d|2[0-3]):[0-5]\\d"));
        assertThat(Texts.valid(design)).contains("00:00", "23:59");
        assertThat(Texts.invalid(design)).contains("24:00", "00:60");
    }

    @Test
    void anOpenNarrowingCallsNothingInvalidThatTheGrammarAllows() {
        Design design = Designs.of(Models.class, "open");

        assertThat(Texts.valid(design)).isNotEmpty().allMatch(text -> text.matches("0[1-9]:\\d\\d"));
        assertThat(Texts.invalid(design)).isNotEmpty().noneMatch(text -> text.matches("\\d\\d:\\d\\d"));
    }

    @Test
    void narrowingDefinesProse() {
        assertThat(Texts.valid(Designs.of(Models.class, "prose"))).containsExactly("#x", "#y");
    }

    @Test
    void anOpenDefinitionOfProseCallsNoOtherTextForItInvalid() {
        assertThat(Texts.invalid(Designs.of(Models.class, "prose"))).contains("#z");
        assertThat(Texts.invalid(Designs.of(Models.class, "openProse")))
                .contains("x")
                .noneMatch(text -> text.startsWith("#"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"exemptByRule", "exemptByText"})
    void anExemptionRemovesItsTextsAndNoOthers(String method) {
        var removed = new ArrayList<>(Texts.invalid(Designs.of(Models.class, "strict")));
        removed.removeAll(Texts.invalid(Designs.of(Models.class, method)));

        assertThat(removed).contains("++0", "+-0").isSubsetOf("++0", "+-0", "0+");
    }

    @Test
    void warnsOfWhatLooksLikeASlip() {
        assertThat(Designs.of(Models.class, "exemptByText").warnings())
                .containsExactly("@Exempt number 2 applies to no invalid case.");
        Design design = Designs.of(Models.class, "twoRoots");
        assertThat(String.join("\n", design.warnings())).contains("undefined ones: c.", "the first, a, is the start");
        assertThat(Designs.criterion(design, "rules").infeasible())
                .map(InfeasibleItem::item)
                .containsExactly("b");
    }

    @Test
    void theNotationCanBeGiven() {
        assertThat(Texts.valid(Designs.of(Models.class, "forced"))).containsExactly("x", "X");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            none         | @Syntax: there is no grammar
            both         | more than one grammar
            start        | @Syntax, start: there is no rule named 'numeral'
            twoTexts     | the method takes 2
            declared     | parameter 'text': it declares values
            constrained  | @Constraint has no meaning beside @Syntax
            weak         | the strength is 0
            widened      | the new definition of 'hour' gives '0:00'
            backwards    | '23..00' is not a range
            exemptsAll   | @Exempt number 1: it has no condition
            exemptsBadly | '(' is no pattern
            exemptsDeeply | @Exempt number 1: its pattern overflows the stack
            fileAsText   | looks like a file's name
            flagged      | parameter 'strict': @Syntax supplies one String and nothing else
            ranged       | parameter 'radix': @Syntax supplies one String and nothing else
            expects      | parameter 'number': @Syntax supplies one String and nothing else
            """)
    void refuses(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Faulty.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
