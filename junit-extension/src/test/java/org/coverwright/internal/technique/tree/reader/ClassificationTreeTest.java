package org.coverwright.internal.technique.tree.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.ClassificationTree;
import org.coverwright.InvalidThrows;
import org.coverwright.ModelException;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassificationTreeTest {

    enum Shape {
        CIRCLE,
        SQUARE,
        TRIANGLE
    }

    sealed interface Payment {}

    record Cash() implements Payment {}

    record Card(boolean credit, @Range("1..9, 100..200") int amount, Issuer issuer) implements Payment {}

    sealed interface Issuer {}

    enum Bank implements Issuer {
        LOCAL,
        FOREIGN
    }

    record Shop(@Values({"a", "b"}) String name) implements Issuer {}

    sealed interface Parcel {}

    record Boxed(Weight weight) implements Parcel {}

    record Weight(@Values(value = "1", invalid = "-1") int grams) {
        Weight {
            if (grams < 0) {
                throw new IllegalArgumentException();
            }
        }
    }

    sealed interface Expression {}

    record Negation(Expression operand) implements Expression {}

    private static final String BLOCKS = """
            size: small, large
            colour: red, green, blue
            shape
                circle
                square
                triangle
                    kind
                        - equilateral
                        - isosceles
                        - scalene
            """;

    static class Fixture {
        void blocks(TestCase testCase) {}

        void number(int n) {}

        void nested(boolean guest, int age) {}

        @ClassificationTree(dependencies = "Cash implies gift.false")
        @AllCombinations
        void stacked(Payment payment, boolean gift) {
            assertThat(payment instanceof Cash && gift).isFalse();
        }

        void endless(Expression expression) {}

        @ValidWhen("n > 1")
        void constrained(int n) {}

        @Pairwise
        void flat(boolean guest, Shape shape) {}

        @ClassificationTree("""
                a
                    1
                        p: 2
                    2
                        q: 1
                """)
        void absent(Integer p, int a, Integer q, TestCase testCase) {
            assertThat(testCase.values()).isEqualTo(a == 1 ? Map.of("a", 1, "p", 2) : Map.of("a", 2, "q", 1));
            assertThat(a == 1 ? q : p).isNull();
        }

        @ClassificationTree(combination = "yes", value = "guest\n yes\n no\n  shape: circle")
        void neverThere(boolean guest, Shape shape) {
            assertThat(shape).isNull();
        }

        @ClassificationTree
        @InvalidThrows(IllegalArgumentException.class)
        void refusing(Parcel parcel) {
            assertThat(parcel).isEqualTo(new Boxed(new Weight(1)));
        }

        @ClassificationTree(combination = "size * shape", dependencies = "triangle implies large", value = """
                size: small = 1..9, large = 10..99, ~none = <= 0
                shape
                    circle
                    triangle
                        sides: equal = 3, unequal = 0..2
                """)
        @InvalidThrows(IllegalArgumentException.class)
        void bound(int size, Shape shape, Integer sides) {
            if (size <= 0) {
                throw new IllegalArgumentException();
            }
            assertThat(sides == null).isEqualTo(shape == Shape.CIRCLE);
            assertThat(size).isIn(shape == Shape.TRIANGLE ? List.of(54) : List.of(5, 54));
        }

        @ClassificationTree(combination = "Cash + credit * issuer", dependencies = "Cash implies gift.false")
        void typed(Payment payment, boolean gift) {
            assertThat(payment instanceof Cash && gift).isFalse();
            assertThat(payment instanceof Card card ? card.amount() : 5).isIn(5, 150);
        }
    }

    private static Design design(String method, String tree, String combination, String... dependencies) {
        return Models.design(
                ClassificationTree.class,
                Map.of("value", tree, "combination", combination, "dependencies", dependencies),
                Fixture.class,
                method);
    }

    private static Design blocks(String combination, String... dependencies) {
        return design("blocks", BLOCKS, combination, dependencies);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            size * colour * shape                  # 30 # 30
            twowise(size, colour, shape)           # 15 # 31
            size * colour                          # 6  # 6
            size + colour + shape                  # 5  # 10
            triangle                               # 3  # 3
            ''                                     # 5  # 10
            threewise(size, colour, shape)         # 30 # 30
            (size + colour) * triangle + circle    # 10 # 16
            size * colour + shape                  # 6  # 11
            twowise(red + blue, size, shape.circle + kind) # 8 # 20
            """)
    void needsTheTextbooksCases(String combination, int cases, int items) {
        Design design = blocks(combination);

        assertThat(Models.names(design)).hasSize(cases);
        assertThat(design.criteria())
                .singleElement()
                .extracting(Criterion::size)
                .isEqualTo(items);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void aClassificationUnderAnotherClassIsAbsent() {
        assertThat(Models.names(blocks("shape")))
                .allMatch(name -> name.contains("kind=") == name.contains("shape=triangle"));
    }

    @Test
    void anAbsentParameterIsNullAndNoPartOfTheCase() {
        assertThat(Run.ofMethod(Fixture.class, "absent").passed()).containsExactly("a=1, p=2", "a=2, q=1");
        assertThat(Run.ofMethod(Fixture.class, "neverThere").passed()).hasSize(1);
    }

    @Test
    void aRecordsConstructorMayRejectAnInvalidClass() {
        Run run = Run.ofMethod(Fixture.class, "refusing");

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("refusing", "invalid-classes")).startsWith("total=1 passed=1");
    }

    @Test
    void aClassificationEqualsOnlyTheClassThatIsChosen() {
        assertThat(Designs.rows(blocks("size * shape", "kind == scalene implies size != small")))
                .isEqualTo(Designs.rows(blocks("size * shape", "scalene implies large")))
                .hasSize(9);
        assertThatThrownBy(() -> blocks("", "size == red")).hasMessageContaining("not its class");
    }

    @Test
    void judgesEachDependencyRule() {
        assertThat(blocks("", "red or not red").warnings())
                .singleElement()
                .asString()
                .contains("tautology");
        assertThat(blocks("", "scalene implies triangle").warnings())
                .singleElement()
                .asString()
                .contains("tautology");
        assertThatThrownBy(() -> blocks("", "red and green")).hasMessageContaining("'red and green' is absurd");
        assertThat(blocks("", "triangle implies large").notes())
                .containsExactly("The dependency rule 'triangle implies large' is consistent.");
        assertThatThrownBy(() -> blocks("", "red", "small", "green"))
                .hasMessageContaining("ruled out by 'red' and 'green'");
    }

    @Test
    void coversEveryPairThatBruteForceFindsAllowed() {
        List<List<Object>> all = Designs.rows(blocks("size * colour * shape"));
        List<String> classes = List.of(
                "small", "large", "red", "green", "blue", "circle", "square", "triangle", "scalene", "isosceles");
        for (int seed = 0; seed < 60; seed++) {
            var random = new Random(seed);
            List<List<String>> forbidden = Stream.generate(() -> random.ints(2 + random.nextInt(2), 0, classes.size())
                            .mapToObj(classes::get)
                            .toList())
                    .limit(3)
                    .toList();
            List<List<Object>> allowed = all.stream()
                    .filter(row -> forbidden.stream().noneMatch(row::containsAll))
                    .toList();
            String[] rules = forbidden.stream()
                    .map(names -> "not (" + String.join(" and ", names) + ")")
                    .toArray(String[]::new);

            Design design = blocks("twowise(size, colour, shape)", rules);

            assertThat(allowed).containsAll(Designs.rows(design));
            assertThat(pairs(Designs.rows(design)))
                    .isEqualTo(pairs(allowed))
                    .hasSize(design.criteria().get(0).size());
            assertThat(Designs.rows(blocks("size * colour * shape", rules))).isEqualTo(allowed);
        }
    }

    private static Set<List<Object>> pairs(List<List<Object>> rows) {
        return rows.stream()
                .flatMap(row -> {
                    Object shape = row.get(row.size() - 1);
                    return Stream.of(
                            List.of(row.get(0), row.get(1)), List.of(row.get(0), shape), List.of(row.get(1), shape));
                })
                .collect(Collectors.toSet());
    }

    @Test
    void runsRangesAndInvalidClassesAndReportsThem() {
        Run run = Run.ofMethod(Fixture.class, "bound");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(5);
        assertThat(run.coverage("bound", "class-combinations"))
                .isEqualTo("total=4 passed=4 failed=0 notRun=0 undecided=0 infeasible=2");
        assertThat(run.coverage("bound", "invalid-classes")).startsWith("total=1 passed=1");
    }

    @Test
    void takesTheTreeFromSealedTypesAndRecords() {
        Run run = Run.ofMethod(Fixture.class, "typed");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed())
                .hasSize(1 + 2 * 4)
                .anyMatch(name -> name.matches("payment=Card\\[true, \\d+, Shop\\[b]].*"));
        assertThat(run.coverage("typed", "class-combinations")).startsWith("total=9 passed=9");
    }

    @Test
    void holdsAnotherTechniquesCasesToItsDependencies() {
        Run run = Run.ofMethod(Fixture.class, "stacked");

        assertThat(run.failures()).isEmpty();
        // Cash or one of 48 cards, with or without a gift. Only cash with a gift is ruled out.
        assertThat(run.coverage("stacked", "combinations")).startsWith("total=98 passed=97");
    }

    @Test
    void oneNameMayStandUnderClassesThatExcludeEachOther() {
        assertThat(Models.names(design(
                        "nested", "guest\n yes\n  age: 18..20\n no\n  age: 0..10, 18..20", "", "\"0..10\" implies no")))
                .containsExactly("guest=true, age=19", "guest=false, age=5", "guest=false, age=19");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', emptyValue = "", textBlock = """
            number      # n: a = 1..5, b = 5..9     # `` # line 1: the classes 'a' and 'b' overlap
            number      # m: 1, 2                   # `` # there is no parameter named 'm'
            number      # n: small                  # `` # 'small' is not a value of type Integer
            nested      # guest/ yes/ no/  age: 1   # `` # Declare it as Integer
            endless     # ``                        # `` # contains itself
            constrained # n: 1, 2                   # `` # cannot honour @ValidWhen
            flat        # guest/ yes/ no/  shape: circle # `` # @Pairwise has no meaning beside a tree in which 'shape' can be absent
            blocks      # a/  x/ y                  # `` # line 3: the line is indented like none above it
            blocks      # a/ x/  y                  # `` # line 3: the classification 'y' has no classes
            blocks      # a: x, x                   # `` # 'x' is there twice
            blocks      # a: x, y/b: x, z           # x  # Write one of: a.x, b.x
            blocks      # a: x, y                   # x * y # join them with +
            blocks      # a: x, y                   # a + q # nothing named 'q'
            blocks      # a: x, y                   # twowise(a) # needs at least 2 operands
            """)
    void refuses(String method, String tree, String combination, String message) {
        assertThatThrownBy(() -> design(method, tree.replace('/', '\n'), combination))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesAProductThatIsTooLarge() {
        String tree = IntStream.range(0, 30).mapToObj(i -> "c" + i + ": x, y").collect(Collectors.joining("\n"));
        String product = IntStream.range(0, 30).mapToObj(i -> "c" + i).collect(Collectors.joining(" * "));

        assertThatThrownBy(() -> design("blocks", tree, product)).hasMessageContaining("1,073,741,824 combinations");
    }
}
