package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each published limit, at its edge and just past it. */
class LimitsTest {
    private static final String FILE = "target/limits/model.txt";
    private static final String DMN = "target/limits/model.dmn";

    /** Each method's model is in the file, or has the sizes that the file gives. */
    static class Fixture {
        @Pairwise(file = FILE)
        void pairwise(TestCase testCase) {}

        @AllCombinations(file = FILE)
        void allCombinations(TestCase testCase) {}

        @EachChoice(file = FILE)
        void eachChoice(TestCase testCase) {}

        @BaseChoice(file = FILE)
        void baseChoice(TestCase testCase) {}

        @Partitions(combine = Combine.ALL, invalid = false)
        void partitions(@ValuesFrom("rows") int row, @ValuesFrom("columns") int column) {}

        @Boundaries(combine = Combine.ALL, invalid = false)
        void boundaries(@Range("0") int only, @ValuesFrom("rows") int row, @ValuesFrom("columns") int column) {}

        @ErrorGuessing(with = @ValuesFrom("rows"))
        void guessing(int first, Integer second) {}

        @RandomCases(count = 100_000)
        void randomAtTheLimit(long n) {}

        @RandomCases(count = 100_001)
        void random(long n) {}

        @ClassificationTree(file = FILE, combination = "a * b")
        void product(TestCase testCase) {}

        @ClassificationTree(file = FILE)
        void tree(TestCase testCase) {}

        @DecisionTable(file = FILE, complete = false)
        void table(int n, @Expected int out) {}

        @DecisionTable(file = DMN)
        void dmn(boolean on, @Expected int out) {}

        @CauseEffect(file = FILE)
        void graph(boolean on, @Expected boolean out) {}

        @StateTransitions(file = FILE)
        void states(Walk<String, String> walk) {}

        @StateTransitions(file = FILE, variables = "n = 1")
        void counter(Walk<String, String> walk) {}

        @Scenarios(file = FILE, extensionPairs = true)
        void scenarios(Scenario scenario) {}

        @Syntax(file = FILE)
        void grammar(String text) {}

        static IntStream rows() throws IOException {
            return IntStream.range(0, size(0));
        }

        static IntStream columns() throws IOException {
            return IntStream.range(0, size(1));
        }

        private static int size(int line) throws IOException {
            return Integer.parseInt(Files.readAllLines(Path.of(FILE)).get(line));
        }
    }

    private static Design design(String method, String model) {
        return design(method, model, Map.of());
    }

    private static Design design(String method, String model, Map<String, String> settings) {
        try {
            Path file = Path.of(method.equals("dmn") ? DMN : FILE);
            Files.createDirectories(file.getParent());
            Files.writeString(file, model);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return MethodPlan.named(Fixture.class, method, new RunSettings(key -> Optional.ofNullable(settings.get(key))))
                .design();
    }

    /** The pattern for each number below the count, with the number for {@code #} and the next for {@code @}. */
    private static String each(int count, String pattern, String between) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("#", String.valueOf(i)).replace("@", String.valueOf(i + 1)))
                .collect(Collectors.joining(between));
    }

    /** Two lists whose product is the count: 100,001 is 11 times 9,091. */
    private static String grid(int cases) {
        return "a: " + each(cases / width(cases), "x#", ", ") + "\nb: " + each(width(cases), "y#", ", ");
    }

    private static String sizes(int cases) {
        return cases / width(cases) + "\n" + width(cases);
    }

    private static int width(int cases) {
        return cases % 11 == 0 ? 11 : 250;
    }

    @TestFactory
    Stream<DynamicTest> aMethodHasAtMostAHundredThousandCases() {
        return Stream.of(
                cases("pairwise", LimitsTest::grid, "a lower strength"),
                cases("allCombinations", LimitsTest::grid, "or @Pairwise"),
                cases("eachChoice", n -> "a: " + each(n, "x#", ", "), "Use fewer values"),
                cases("baseChoice", n -> "a: " + each(n, "x#", ", "), "Use fewer values"),
                cases("partitions", LimitsTest::sizes, "Use Combine.PAIRWISE"),
                cases("boundaries", LimitsTest::sizes, "Use Combine.PAIRWISE"),
                cases("product", LimitsTest::grid, "Use twowise(...) or + in place of *"),
                cases("states", n -> "[*] --> A\n" + each(n, "A --> B : e#", "\n"), "Split the model"));
    }

    private static DynamicTest cases(String method, IntFunction<String> model, String remedy) {
        return dynamicTest(method, () -> {
            assertThatThrownBy(() -> design(method, model.apply(100_001)))
                    .isInstanceOf(ModelException.class)
                    .hasMessageContainingAll(
                            "at least 100,001 cases, and the limit is 100,000",
                            remedy,
                            ", or raise coverwright.maxCases.");
            assertThat(design(method, model.apply(100_000)).cases().size()).isEqualTo(100_000);
        });
    }

    @TestFactory
    Stream<DynamicTest> everyNotationNestsFiveHundredDeep() {
        return Stream.of(
                nesting("brackets in an expression", n -> design("graph", "out = " + nested("(", "on", ")", n))),
                nesting(
                        "negations",
                        n -> Coverwright.inputs()
                                .parameter("on", List.of(false, true))
                                .constraint("!".repeat(n) + "on")
                                .pairwise()),
                nesting(
                        "implications",
                        n -> Coverwright.inputs()
                                .parameter("on", List.of(false, true))
                                .constraint("on implies ".repeat(n) + "on")
                                .pairwise()),
                nesting("a chain of operators", n -> design("table", "n" + " + 1".repeat(n - 1) + " > 0 | out\nY | 1")),
                nesting("sets", n -> design("table", "n | out\n" + nested("not(", "1", ")", n) + " | 1")),
                nesting("PICT", n -> design("pairwise", "a: 1, 2\n" + nested("(", "[a] = 1", ")", n) + ";")),
                nesting("PICT's NOT", n -> design("pairwise", "a: 1, 2\n" + "NOT ".repeat(n) + "[a] = 1;")),
                nesting("DMN", n -> design("dmn", "<definitions>" + nested("<x>", "", "</x>", n - 1) + """
                        <decision name="out"><decisionTable><input label="on"/><output/>
                        <rule><inputEntry><text>-</text></inputEntry><outputEntry><text>1</text></outputEntry></rule>
                        </decisionTable></decision></definitions>""")),
                nesting(
                        "cause-effect nodes",
                        n -> design(
                                "graph",
                                "out = x0\n" + each(n - 2, "x# = not x@", "\n") + "\nx" + (n - 2) + " = not on")),
                nesting(
                        "a tree",
                        n -> design(
                                "tree",
                                IntStream.range(0, Math.min(n, 1_000))
                                        .mapToObj(i -> " ".repeat(i) + "x" + i)
                                        .collect(Collectors.joining("\n")))),
                nesting(
                        "a tree's rule",
                        n -> Models.design(
                                ClassificationTree.class,
                                Map.of("value", "a: x, y", "combination", nested("(", "a", ")", n)),
                                Fixture.class,
                                "tree")),
                nesting(
                        "a tree's dependency",
                        n -> Models.design(
                                ClassificationTree.class,
                                Map.of("value", "a: x, y", "dependencies", new String[] {nested("(", "x", ")", n)}),
                                Fixture.class,
                                "tree")),
                nesting(
                        "composite states",
                        n -> design(
                                "states",
                                "[*] --> S0\n" + each(n, "state S# {\n[*] --> S@", "\n") + "\nS" + n + " --> S" + n
                                        + " : go" + "\n}".repeat(n))),
                nesting(
                        "choices",
                        n -> design(
                                "states",
                                "[*] --> A\nA --> c0 : go\n" + each(n, "state c# <<choice>>\nc# --> c@", "\n"))),
                nesting("ABNF", n -> design("grammar", "s = " + nested("(", "%x61", ")", n))),
                nesting("EBNF", n -> design("grammar", "s = " + nested("(", "'a'", ")", n) + " ;")),
                nesting(
                        "a chain of rules",
                        n -> design("grammar", each(n - 2, "r# = r@", "\n") + "\nr" + (n - 2) + " = %x61")),
                nesting(
                        "groups in a regex",
                        n -> Models.design(
                                Syntax.class, Map.of("regex", nested("(", "a", ")", n)), Fixture.class, "grammar")),
                nesting(
                        "classes in a regex",
                        n -> Models.design(
                                Syntax.class, Map.of("regex", nested("[", "a", "]", n)), Fixture.class, "grammar")));
    }

    private static String nested(String opening, String core, String closing, int depth) {
        return opening.repeat(depth) + core + closing.repeat(depth);
    }

    private static DynamicTest nesting(String notation, IntConsumer designing) {
        return dynamicTest(notation, () -> {
            designing.accept(500);
            for (int depth : new int[] {501, 20_000}) {
                assertThatThrownBy(() -> designing.accept(depth))
                        .as("at depth %d", depth)
                        .isInstanceOf(ModelException.class)
                        .hasMessageFindingMatch("than 500.*\\.\n[A-Z]");
            }
        });
    }

    /** These techniques cannot be steered to an exact number, so the limit is moved to theirs. */
    @TestFactory
    Stream<DynamicTest> theSettingMovesTheEdge() {
        return Stream.of(
                        Map.entry("guessing", "20"),
                        Map.entry("graph", "out = not on"),
                        Map.entry("scenarios", useCase(3)),
                        Map.entry("table", "n | out\n1..9 | 1\n>= 10 | 2"),
                        Map.entry("grammar", "s = %x61-63"))
                .map(model -> dynamicTest(model.getKey(), () -> {
                    int cases = design(model.getKey(), model.getValue()).cases().size();
                    IntFunction<Design> within = most -> design(
                            model.getKey(), model.getValue(), Map.of("coverwright.maxCases", String.valueOf(most)));

                    assertThat(within.apply(cases).cases()).hasSize(cases);
                    assertThatThrownBy(() -> within.apply(cases - 1))
                            .hasMessageContainingAll("at least " + cases + " cases", "raise coverwright.maxCases");
                }));
    }

    private static String useCase(int steps) {
        return each(steps, "@. Do it", "\n") + "\nExtensions:\n*a. Slow: retry\n*b. Busy: retry";
    }

    @Test
    void guessesAndPairsOfExtensionsAreLimitedToo() {
        assertThatThrownBy(() -> design("guessing", "50001"))
                .hasMessageContainingAll("the limit is 100,000", "Give fewer guesses");
        assertThatThrownBy(() -> design("scenarios", useCase(224)))
                .hasMessageContainingAll("100,128 pairs", "Split the use case");
    }

    @Test
    void aCellListsAtMostFiveThousandSeparateNumbers() {
        assertThatThrownBy(() -> design("table", "n | out\n" + each(5_001, "#0", ", ") + " | 1"))
                .hasMessageContainingAll("lists 5,001", "edges = false");
    }

    @Test
    void aDmnFileMayEscapeAnyNumberOfCharacters() {
        String model = "<definitions><description>" + "&lt;".repeat(200_000) + """
                </description><decision name="out"><decisionTable><input label="on"/><output/>
                <rule><inputEntry><text>-</text></inputEntry><outputEntry><text>1</text></outputEntry></rule>
                </decisionTable></decision></definitions>""";

        assertThat(design("dmn", model).cases()).hasSize(2);
    }

    @Test
    void randomCasesAreLimitedToo() {
        assertThat(design("randomAtTheLimit", "").cases().size()).isEqualTo(100_000);
        assertThatThrownBy(() -> design("random", "")).hasMessageContainingAll("at least 100,001 cases", "Use soak");
    }

    @Test
    void aModelHasAtMostFiftyMillionTuples() {
        assertThatThrownBy(() -> design("pairwise", each(5_001, "p#: x, y", "\n")))
                .hasMessage(
                        FILE
                                + ": the model has 50,010,000 tuples to cover, and the limit is 50,000,000.\nLower the strength, keep the higher strength for a group of parameters, or split the model.");
    }

    @Test
    void aFileHasAtMostSixteenMegabytes() {
        String model = "a: x, y\n#";
        String full = model + "-".repeat(16 * 1024 * 1024 - model.length());

        assertThat(design("pairwise", full).cases()).hasSize(2);
        assertThatThrownBy(() -> design("pairwise", full + "-"))
                .hasMessage(FILE + ": the file is larger than 16 MB.\nSplit the model.");
        assertThatThrownBy(() -> design("dmn", full + "-"))
                .hasMessage(DMN + ": the file is larger than 16 MB.\nSplit the model.");
    }

    @Test
    void unfoldingStopsAtAMillionStatesAndLeavesTheRestUndecided() {
        String counter = "[*] --> A\nA --> A : up [n < %d] / n++\nA --> A : never [n * n == 2]";
        Design whole = design("counter", counter.formatted(1_000_000));
        Design cut = design("counter", counter.formatted(1_000_001));

        assertThat(Designs.criterion(whole, "transitions").infeasible()).hasSize(1);
        assertThat(Designs.criterion(whole, "transitions").undecided()).isZero();
        assertThat(Designs.criterion(cut, "transitions").infeasible()).isEmpty();
        assertThat(Designs.criterion(cut, "transitions").undecided()).isOne();
        assertThat(cut.warnings())
                .anySatisfy(warning ->
                        assertThat(warning).contains("the 1,000,000 that were explored", "Bound the variables"));
    }
}
