package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.CauseEffect;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.ModelException;
import org.coverwright.Range;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CauseEffectTest {

    private static final String COMMAND = """
            exclusive a, b
            letter = a or b
            update = letter and digit
            badLetter = not letter
            badDigit = not digit
            """;

    static class Fixture {
        @CauseEffect(COMMAND)
        void command(
                boolean a,
                boolean b,
                boolean digit,
                @Expected boolean update,
                @Expected boolean badLetter,
                @Expected boolean badDigit) {
            assertThat(a && b).isFalse();
            assertThat(List.of(update, badLetter, badDigit)).containsExactly((a || b) && digit, !a && !b, !digit);
        }

        void five(boolean p0, boolean p1, boolean p2, boolean p3, boolean p4, @Expected boolean e) {}

        void pair(boolean a, boolean b, @Expected boolean e, @Expected boolean f) {}

        void numbers(@Range("0..120") int age, String code, @Expected boolean e) {}

        void wide(Eight x, Eight y, Eight z, @Expected boolean e) {}
    }

    record Eight(boolean a, boolean b, boolean c, boolean d, boolean e, boolean f, boolean g, boolean h) {}

    private static Design design(String method, String text) {
        return Models.design(CauseEffect.class, Map.of("value", text.replace(';', '\n')), Fixture.class, method);
    }

    @Test
    void coversTheTextbookGraph() {
        Run run = Run.ofMethod(Fixture.class, "command");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(4);
        assertThat(run.coverage("command", "effects")).startsWith("total=6 passed=6");
        assertThat(run.coverage("command", "causes")).startsWith("total=12 passed=12");
        assertThat(run.file("index.html")).contains("6 of the 8 combinations of causes are feasible", "badLetter | ");
    }

    @Test
    void theDerivedTableIsOneThatCanBeReadBack() {
        Design graph = design("command", COMMAND);
        String table = String.join("\n", graph.notes().subList(1, graph.notes().size()));

        assertThat(Models.names(Models.design(
                        DecisionTable.class, Map.of("value", table, "complete", false), Fixture.class, "command")))
                .isEqualTo(Models.names(graph));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            exclusive a, b          # 3 # true  # true
            inclusive(a, b)         # 3 # false # false
            one and only one: a, b  # 2 # false # false
            one-and-only-one a, b   # 2 # true  # true
            a requires b            # 3 # true  # false
            """)
    void keepsItsConstraints(String constraint, int feasible, boolean a, boolean b) {
        Design design = design("pair", "e = a and b; f = a or b;" + constraint);

        assertThat(design.notes().get(0)).startsWith(feasible + " of the 4");
        assertThat(Designs.rows(design)).hasSize(feasible).doesNotContain(List.of(a, b));
    }

    @Test
    void aMaskedEffectIsOff() {
        assertThat(design("pair", "e = a; f = b; e masks f").cases())
                .map(Case::describe)
                .anyMatch(name -> name.endsWith("a=true, b=true -> e=true, f=false"))
                .anyMatch(name -> name.endsWith("a=false, b=true -> e=false, f=true"));
    }

    @Test
    void findsValuesForCausesThatAreConditions() {
        Design design = design(
                "numbers",
                "child = age < 12; senior = age >= 65; voucher = code == \"V\"; e = child or senior or voucher");

        assertThat(design.notes().get(0)).startsWith("6 of the 8");
        assertThat(design.cases()).hasSize(4).allMatch(each -> {
            int age = (Integer) each.inputs().get(0).value().sample();
            return each.expected()
                    .get(0)
                    .value()
                    .sample()
                    .equals(age < 12
                            || age >= 65
                            || "V".equals(each.inputs().get(1).value().sample()));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            e = age > 17 and code == "V"
            adult = age > 17; e = adult and code == "V"
            """)
    void aComparisonAmongOtherOperandsIsACauseOfItsOwn(String text) {
        Design design = design("numbers", text);

        assertThat(Designs.rows(design))
                .map(row -> List.of((Integer) row.get(0) > 17, row.get(1).equals("V")))
                .containsExactlyInAnyOrder(List.of(true, true), List.of(true, false), List.of(false, true));
        assertThat(Designs.criterion(design, "causes").size()).isEqualTo(4);
    }

    @Test
    void decidesEveryItemOfAGraphWhosePathsOftenMeetAgain() {
        Design design = design("wide", "e = " + tangle(4, new Random(1)));

        assertThat(design.criteria()).allMatch(criterion -> criterion.undecided() == 0);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    private static String tangle(int depth, Random random) {
        if (depth == 0) {
            return (random.nextInt(3) == 0 ? "not " : "") + "xyz".charAt(random.nextInt(3)) + "."
                    + "abcdefgh".charAt(random.nextInt(8));
        }
        return Stream.generate(() -> tangle(depth - 1, random))
                .limit(3)
                .collect(Collectors.joining(depth % 2 == 0 ? " or " : " and ", "(", ")"));
    }

    @Test
    void needsFewCasesForManyCauses() {
        String groups = Stream.of("x", "y", "z")
                .map(group -> "abcdefgh"
                        .chars()
                        .mapToObj(letter -> group + "." + (char) letter)
                        .collect(Collectors.joining(" or ", "(", ")")))
                .collect(Collectors.joining(" and "));
        Design design = design("wide", "e = " + groups);

        // Each group is seen all off, and each of its eight causes on alone.
        assertThat(design.cases()).hasSize(3 + 8);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void showsEachCauseDecidingWhereBruteForceCan() {
        for (int seed = 0; seed < 60; seed++) {
            var text = new StringBuilder();
            IntPredicate effect = formula(new Random(seed), 3, text);
            Design design = design("five", "exclusive p0, p1; e = " + text);
            List<Integer> allowed =
                    IntStream.range(0, 32).filter(bits -> bits % 4 != 3).boxed().toList();
            List<Integer> cases = Designs.rows(design).stream()
                    .map(row -> IntStream.range(0, 5)
                            .map(i -> row.get(i).equals(true) ? 1 << i : 0)
                            .sum())
                    .toList();
            Function<List<Integer>, Set<String>> shown = inputs -> inputs.stream()
                    .flatMap(bits -> IntStream.range(0, 5)
                            .filter(i -> effect.test(bits) != effect.test(bits ^ (1 << i)))
                            .mapToObj(i -> i + "=" + ((bits >> i) & 1)))
                    .collect(Collectors.toSet());

            assertThat(shown.apply(cases))
                    .as("%s", text)
                    .isEqualTo(shown.apply(allowed))
                    .hasSize(Designs.criterion(design, "causes").size());
            assertThat(allowed).containsAll(cases);
            assertThat(design.cases())
                    .map(each -> each.expected().get(0).value().sample())
                    .isEqualTo(cases.stream().map(effect::test).toList());
            assertThat(Models.uncovered(design)).isEmpty();
        }
    }

    private static IntPredicate formula(Random random, int depth, StringBuilder text) {
        boolean negated = random.nextInt(3) == 0;
        text.append(negated ? "not (" : "(");
        int choice = random.nextInt(5);
        IntPredicate result = bits -> ((bits >> choice) & 1) == 1;
        if (depth == 0) {
            text.append("p").append(choice);
        } else {
            IntPredicate left = formula(random, depth - 1, text);
            text.append(choice < 2 ? " and " : choice < 4 ? " or " : " != ");
            IntPredicate right = formula(random, random.nextInt(depth), text);
            result = choice < 2
                    ? left.and(right)
                    : choice < 4 ? left.or(right) : bits -> left.test(bits) != right.test(bits);
        }
        text.append(")");
        return negated ? result.negate() : result;
    }

    @Test
    void warnsOfAnEffectThatNeverHappens() {
        assertThat(design("pair", "e = a and b; f = a; exclusive a, b").warnings())
                .singleElement()
                .asString()
                .contains("no allowed input has e on");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            pair    # e = a                            # does not define the effect 'f'
            pair    # e = a; f = b; g = a              # line 3: 'g' leads to no effect
            pair    # e = f; f = e and a               # runs in a circle through e, f
            pair    # e = a; f = b; e masks f; f masks e # runs in a circle
            pair    # e = a; f = c                     # line 2: 'c' is not a parameter
            pair    # e = a; e = b                     # line 2: 'e' is already
            pair    # e = a; f = b; a masks b          # line 3: 'a masks b' names something that is no effect
            pair    # e = a; f = b; exclusive a        # needs two or more different names
            pair    # e = a; f = b; a excludes b       # is neither a definition nor a constraint
            pair    # e = a; f = b; a requires b; b requires a; one-and-only-one a, b # leave no combination
            """)
    void refuses(String method, String text, String message) {
        assertThatThrownBy(() -> design(method, text))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
