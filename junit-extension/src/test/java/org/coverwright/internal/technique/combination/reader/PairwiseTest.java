package org.coverwright.internal.technique.combination.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.Constraint;
import org.coverwright.ModelException;
import org.coverwright.Pairwise;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the annotation to the cases and the report. */
class PairwiseTest {
    enum Three {
        A,
        B,
        C
    }

    @SuppressWarnings("unused")
    static class Good {
        @Pairwise
        void threeByThree(Three x, Three y, Three z) {}

        @Pairwise(
                groups = {
                    @Pairwise.Group(
                            value = {"width", "height"},
                            strength = 2),
                    @Pairwise.Group(
                            value = {"colour", "font"},
                            strength = 2)
                },
                strength = 1)
        void invalidInGroups(
                @Values(
                                value = {"5", "9"},
                                invalid = "0")
                        int width,
                @Values(
                                value = {"5", "9"},
                                invalid = "0")
                        int height,
                @Values(
                                value = {"red", "blue"},
                                invalid = "none")
                        String colour,
                @Values(
                                value = "serif",
                                invalid = {"blank", "huge", "tiny"})
                        String font) {}

        @Pairwise
        @Constraint("pay == cash implies channel == shop")
        @Constraint("channel == shop implies receipt == paper")
        void chained(
                @Values({"card", "cash"}) String pay,
                @Values({"web", "shop"}) String channel,
                @Values({"mail", "paper"}) String receipt) {}

        @Pairwise(strength = 3)
        void fiveBooleans(boolean a, boolean b, boolean c, boolean d, boolean e) {}

        @Pairwise
        void threeBooleans(boolean a, boolean b, boolean c) {}

        @Pairwise
        void lookAlikes(@ValuesFrom("sevens") Object seven) {}

        static List<Object> sevens() {
            return List.of(7, 7L, "7");
        }

        @Pairwise
        void oneParameter(Three only) {}

        @Pairwise
        void oneValueEach(@Values("1") int a, @Values("2") int b, @Values("3") int c) {}

        @Pairwise(include = {"x=C, y=B, z=A, text=\"a, b\"", "x=B, text=null", "z=C, text=~bad"})
        void pinned(Three x, Three y, Three z, @Values(value = "a, b", invalid = "bad", withNull = true) String text) {}

        @Pairwise(groups = @Pairwise.Group({"x", "y", "z"}))
        void grouped(Three x, boolean a, Three y, boolean b, Three z) {}

        @Pairwise
        void withInvalid(
                @Values(
                                value = {"1", "2"},
                                invalid = {"0", "9"})
                        int n,
                Three x,
                boolean a) {}

        @Pairwise
        @ValidWhen("end >= start")
        @ValidWhen("end - start < 2")
        void ruled(@Values({"1", "2", "3"}) int start, @Values({"1", "2", "3"}) int end, boolean a) {}

        @Pairwise(include = "start=3, end=1")
        @ValidWhen("end >= start")
        void pinnedInvalid(@Values({"1", "2", "3"}) int start, @Values({"1", "2", "3"}) int end, boolean a) {}

        @Pairwise
        @Constraint("x != C")
        void deadValue(Three x, boolean a, boolean b) {}
    }

    @SuppressWarnings("unused")
    static class Bad {
        @Pairwise
        void huge(@ValuesFrom("many") int row, boolean flag, @ValuesFrom("many") int column) {}

        static List<Integer> many() {
            return IntStream.range(0, 2000).boxed().toList();
        }

        @Pairwise
        void repeated(@Values({"a", "b", "a"}) String letter) {}

        @Pairwise
        void empty(@Values({}) String none) {}

        @Pairwise
        @Constraint("a implies b")
        @Constraint("b implies not a")
        @Constraint("a or c")
        @Constraint("not c")
        @Constraint("c")
        void contradictory(boolean a, boolean b, boolean c) {}

        @Pairwise(strength = 7)
        void tooStrong(boolean a) {}

        @Pairwise(include = "a=true, b=false")
        @Constraint("a implies b")
        void forbiddenPin(boolean a, boolean b) {}

        @Pairwise(include = "n=4")
        void unlistedPin(@Values({"1", "2"}) int n) {}

        @Pairwise(include = "n=0, m=0")
        void twoInvalid(@Values(value = "1", invalid = "0") int n, @Values(value = "1", invalid = "0") int m) {}

        @Pairwise(include = "a")
        void malformedPin(boolean a) {}

        @Pairwise(groups = @Pairwise.Group({"a", "b", "see"}))
        void misspeltGroup(boolean a, boolean b, boolean c) {}
    }

    @Test
    void threeParametersOfThreeValuesTakeNineCases() {
        Run run = Run.ofMethod(Good.class, "threeByThree");

        assertThat(run.passed()).hasSize(9);
        assertThat(run.console()).contains("9 cases passed, covering all 27 pairs");
        assertThat(run.file("coverage.json")).contains("\"minimal\": true");
    }

    @Test
    void everyInvalidValueAppearsAlone() {
        List<List<ParameterValue>> invalid = Designs.of(Good.class, "invalidInGroups").cases().stream()
                .map(each -> each.inputs().stream()
                        .filter(input -> !input.value().valid())
                        .toList())
                .toList();

        assertThat(invalid).allMatch(inputs -> inputs.size() <= 1);
        assertThat(invalid.stream()
                        .flatMap(List::stream)
                        .map(ParameterValue::toString)
                        .distinct())
                .containsExactly("width=~0", "height=~0", "colour=~none", "font=~blank", "font=~huge", "font=~tiny");
    }

    @Test
    void aPairThatTwoRulesForbidTogetherNamesBoth() {
        assertThat(Run.ofMethod(Good.class, "chained").coverage("chained", "pairs"))
                .isEqualTo("total=9 passed=9 failed=0 notRun=0 undecided=0 infeasible=3");
        assertThat(Designs.criterion(Designs.of(Good.class, "chained"), "pairs").infeasible())
                .containsExactly(
                        new InfeasibleItem(
                                "pay=cash, channel=web", "ruled out by 'pay == cash implies channel == shop'"),
                        new InfeasibleItem(
                                "pay=cash, receipt=mail",
                                "ruled out by 'pay == cash implies channel == shop' together with 'channel == shop implies receipt == paper'"),
                        new InfeasibleItem(
                                "channel=shop, receipt=mail",
                                "ruled out by 'channel == shop implies receipt == paper'"));
    }

    @Test
    void aDeadValueIsReportedWithItsCause() {
        assertThat(Designs.criterion(Designs.of(Good.class, "deadValue"), "values")
                        .infeasible())
                .containsExactly(new InfeasibleItem("x=C", "ruled out by 'x != C'"));
    }

    @Test
    void fiveBooleansHaveEightyTriples() {
        Run run = Run.ofMethod(Good.class, "fiveBooleans");

        assertThat(run.coverage("fiveBooleans", "3-tuples")).startsWith("total=80 passed=80 ");
        assertThat(run.passed()).hasSize(10);
    }

    @Test
    void threeBooleansTakeFourCasesWithAnySeed() {
        for (int seed = 0; seed <= 50; seed++) {
            assertThat(Designs.of(Good.class, "threeBooleans", "coverwright.seed", String.valueOf(seed))
                            .cases())
                    .hasSize(4);
        }
    }

    @Test
    void theSettingRaisesTheStrengthAndNeverLowersIt() {
        assertThat(Designs.of(Good.class, "threeByThree", "coverwright.strength", "3")
                        .cases())
                .hasSize(27);
        assertThat(Designs.of(Good.class, "threeByThree", "coverwright.strength", "1")
                        .cases())
                .hasSize(9);
    }

    @ParameterizedTest
    @CsvSource({"lookAlikes, 3", "oneParameter, 3", "oneValueEach, 1"})
    void smallModelsRunEachCaseUnderItsOwnName(String method, int cases) {
        assertThat(Run.ofMethod(Good.class, method).passed()).hasSize(cases).doesNotHaveDuplicates();
    }

    @Test
    void pinnedCasesComeFirstAndCountTowardCoverage() {
        Design design = Designs.of(Good.class, "pinned");
        List<String> names = design.cases().stream().map(Case::describe).toList();

        assertThat(names.get(0)).isEqualTo("x=C, y=B, z=A, text=\"a, b\"");
        assertThat(names.get(1)).startsWith("x=B").endsWith("text=null");
        assertThat(names.get(9)).endsWith("z=C, text=~bad");
        assertThat(names).hasSize(9 + 3);
    }

    @Test
    void aGroupGetsItsOwnStrength() {
        Run run = Run.ofMethod(Good.class, "grouped");

        assertThat(run.passed()).hasSize(27);
        assertThat(run.coverage("grouped", "3-tuples")).startsWith("total=27 passed=27 ");
        assertThat(run.coverage("grouped", "pairs")).startsWith("total=67 passed=67 ");
    }

    @Test
    void anInvalidCaseEarnsNoValidPairs() {
        Design design = Designs.of(Good.class, "withInvalid");
        var items = new ArrayList<Integer>();
        design.cases().stream()
                .filter(each -> !each.valid())
                .forEach(each -> Designs.criterion(design, "pairs").planned(each, items::add));

        assertThat(items).isEmpty();
        assertThat(design.cases()).hasSize(6 + 2 * 3);
        assertThat(Run.ofMethod(Good.class, "withInvalid").coverage("withInvalid", "invalid-pairs"))
                .startsWith("total=10 passed=10 ");
    }

    @Test
    void eachRuleOfValidityIsBrokenAlone() {
        List<Integer> spans = Designs.of(Good.class, "ruled").cases().stream()
                .filter(each -> !each.valid())
                .map(each -> (int) each.inputs().get(1).value().sample()
                        - (int) each.inputs().get(0).value().sample())
                .toList();

        assertThat(spans).hasSize(2).anyMatch(span -> span < 0).contains(2);
    }

    @Test
    void aPinnedCaseMayBreakARuleOfValidity() {
        assertThat(Designs.of(Good.class, "pinnedInvalid").cases().stream().filter(each -> !each.valid()))
                .singleElement()
                .matches(each -> each.describe().startsWith("[invalid] start=3, end=1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            huge          | at least 4,000,000 cases, and the limit is 100,000: one for each combination of 'row', 'column'
            repeated      | the value 'a' is given twice
            empty         | parameter 'none': there is no valid value
            contradictory | no valid case obeys 'not c' together with 'c'.
            tooStrong     | the strength is 7
            forbiddenPin  | 'a=true, b=false' is ruled out by 'a implies b'
            unlistedPin   | '4' is not among the values of 'n'
            twoInvalid    | has more than one invalid value
            malformedPin  | a name and = are expected
            misspeltGroup | there is no parameter named 'see'
            """)
    void aBadModelIsRefused(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Bad.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
