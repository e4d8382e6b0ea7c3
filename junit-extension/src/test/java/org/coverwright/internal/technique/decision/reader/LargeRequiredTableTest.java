package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.internal.technique.decision.reader.DmnText.decision;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.Constraint;
import org.coverwright.Expected;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A required table that is too large to be solved as one condition. Expected results come from its rules in Java. */
class LargeRequiredTableTest {
    private static final String MAIN = decision("main", "UNIQUE", "level | out\n0 | 10\n1 | 11\n>= 2 | 12", "level");
    private static final List<String> KINDS = Arrays.asList("A", "B", "C", null);

    static class Fixture {
        void bands(@Range("0..9999") int a, @Expected int out) {}

        void codes(String a, @Expected int out) {}

        @Constraint("a + b > 50")
        void tied(@Range("0..299") int a, @Range("0..299") int b, @Expected int out) {}

        void mixed(
                @Range("0..19") int a,
                @Values(
                                value = {"0", "1", "2", "3", "4", "5"},
                                withNull = true)
                        Integer b,
                @Values(
                                value = {"A", "B", "C"},
                                withNull = true)
                        String kind,
                @Expected int out) {}
    }

    private record FeelCell(String text, Predicate<Object> matches) {}

    @TempDir
    Path folder;

    private Design design(String method, String... decisions) {
        return DmnText.design(folder, DmnText.file(decisions), Fixture.class, method, "main", true);
    }

    private static String table(String inputs, int rules, IntFunction<String> cells) {
        return IntStream.range(0, rules)
                .mapToObj(i -> "\n" + cells.apply(i) + " | " + i % 3)
                .collect(Collectors.joining("", inputs + " | level", ""));
    }

    private static String bands(int rules) {
        return table("a", rules, i -> i == rules - 1 ? ">= " + i * 10 : "[%d..%d]".formatted(i * 10, i * 10 + 9));
    }

    private static Object outcomeOf(Case each) {
        return each.expected().get(0).value().sample();
    }

    @Test
    void everyEdgeOfThreeHundredOverlappingRulesIsTried() {
        String steps = table("a", 300, i -> i == 299 ? "-" : "< " + (i * 10 + 10));
        Design design = design("bands", MAIN, decision("level", "FIRST", steps));

        assertThat(Designs.rows(design).stream().map(row -> row.get(0)))
                .containsAll(IntStream.range(1, 300)
                        .flatMap(i -> IntStream.of(i * 10 - 1, i * 10))
                        .boxed()
                        .toList());
        assertThat(design.cases())
                .allSatisfy(each -> assertThat(outcomeOf(each))
                        .isEqualTo(10 + Math.min(299, (int) each.values().get(0).sample() / 10) % 3));
        assertThat(design.criteria()).allMatch(criterion -> criterion.undecided() == 0);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void everyListedTextIsTried() {
        String codes = table("a", 200, i -> i == 199 ? "-" : "\"c" + i + "\"");
        Design design = design("codes", MAIN, decision("level", "FIRST", codes));

        assertThat(Designs.rows(design).stream().map(row -> row.get(0)))
                .containsAll(IntStream.range(0, 199).mapToObj(i -> "c" + i).toList());
        assertThat(DmnText.predicted(design, "c101")).isEqualTo(12);
        assertThat(DmnText.predicted(design, "unlisted")).isEqualTo(11);
    }

    @ParameterizedTest
    @CsvSource({"[1500..1508], no rule matches a=1509", "[1500..1510], and an earlier rule both match a=1510"})
    void oneFaultAmongManyRulesIsFound(String faulty, String message) {
        String table = bands(300).replace("[1500..1509]", faulty);

        assertThatThrownBy(() -> design("bands", MAIN, decision("level", "UNIQUE", table)))
                .hasMessageContaining(message);
    }

    @Test
    void twoRequiredTablesAreSolvedUnderAConstraintThatTiesThem() {
        Design design = design(
                "tied",
                decision("main", "FIRST", "level | grade | out\n0 | 1 | 5\n- | - | 7", "level", "grade"),
                decision("level", "UNIQUE", bands(30)),
                decision("grade", "UNIQUE", bands(30).replace("a | level", "b | grade")));

        assertThat(design.cases()).allSatisfy(each -> {
            int a = (int) each.values().get(0).sample();
            int b = (int) each.values().get(1).sample();
            assertThat(a + b).isGreaterThan(50);
            assertThat(outcomeOf(each)).isEqualTo(a / 10 % 3 == 0 && b / 10 % 3 == 1 ? 5 : 7);
        });
        assertThat(Designs.rows(design).stream().map(row -> row.get(1))).contains(9, 10, 19, 20, 279, 280, 289, 290);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void randomOverlappingRulesGiveTheFirstMatchForEveryInput() {
        var random = new Random(1);
        var rules = new ArrayList<List<FeelCell>>();
        for (int i = 0; i < 24; i++) {
            rules.add(List.of(numberCell(random, 20), numberCell(random, 6), textCell(random)));
        }
        var any = new FeelCell("-", value -> true);
        rules.add(List.of(any, any, any));
        String table = table(
                "a | b | kind",
                rules.size(),
                i -> rules.get(i).stream().map(FeelCell::text).collect(Collectors.joining(" | ")));
        Design design = design("mixed", MAIN, decision("level", "FIRST", table));

        for (int a = 0; a < 20; a++) {
            for (Integer b : Arrays.asList(0, 1, 2, 3, 4, 5, null)) {
                for (String kind : KINDS) {
                    Object[] input = {a, b, kind};
                    int first = IntStream.range(0, rules.size())
                            .filter(i -> IntStream.range(0, 3)
                                    .allMatch(
                                            at -> rules.get(i).get(at).matches().test(input[at])))
                            .findFirst()
                            .orElseThrow();
                    assertThat(DmnText.predicted(design, input))
                            .as(Arrays.toString(input))
                            .isEqualTo(10 + first % 3);
                }
            }
        }
        assertThat(Models.uncovered(design)).isEmpty();
    }

    private static FeelCell numberCell(Random random, int bound) {
        int n = random.nextInt(bound);
        return switch (random.nextInt(6)) {
            case 0 -> new FeelCell("-", value -> true);
            case 1 -> new FeelCell("< " + n, value -> value instanceof Integer x && x < n);
            case 2 ->
                new FeelCell("not(" + n + ")", value -> !Integer.valueOf(n).equals(value));
            case 3 -> new FeelCell(String.valueOf(n), Integer.valueOf(n)::equals);
            default ->
                new FeelCell(
                        "[" + n + ".." + (n + 2) + "]", value -> value instanceof Integer x && x >= n && x <= n + 2);
        };
    }

    private static FeelCell textCell(Random random) {
        String kind = KINDS.get(random.nextInt(3));
        return switch (random.nextInt(4)) {
            case 0 -> new FeelCell("null", value -> value == null);
            case 1 -> new FeelCell("not(\"" + kind + "\")", value -> !kind.equals(value));
            default -> new FeelCell("\"" + kind + "\"", kind::equals);
        };
    }

    @Test
    void aTablePastTheLimitIsRefused() {
        assertThatThrownBy(() -> design("bands", MAIN, decision("level", "UNIQUE", bands(2_001))))
                .hasMessageContaining("a required table of 2,001 rules, and the limit is 2,000");
    }
}
