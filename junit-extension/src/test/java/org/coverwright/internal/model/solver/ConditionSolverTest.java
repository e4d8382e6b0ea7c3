package org.coverwright.internal.model.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.model.expression.ParameterFixtures.any;
import static org.coverwright.internal.model.expression.ParameterFixtures.listed;
import static org.coverwright.internal.model.expression.ParameterFixtures.ranged;
import static org.coverwright.internal.model.expression.ParameterFixtures.stepped;
import static org.coverwright.internal.model.expression.ParameterFixtures.term;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionSolverTest {
    private static final List<ModelParameter> INTS =
            List.of(any("a", int.class), any("b", int.class), any("c", int.class));

    private static SolverAnswer solve(String text, List<ModelParameter> parameters) {
        return new ConditionSolver(parameters).solve(term(text, parameters));
    }

    private static List<Object> samples(SolverAnswer answer) {
        return answer.solution().orElseThrow().stream().map(Value::sample).toList();
    }

    private static List<Object> closest(String condition, List<ModelParameter> parameters) {
        var line = (Term.Comparison) term(condition, parameters);
        return samples(new ConditionSolver(parameters).closest(line, line, Map.of()));
    }

    @Test
    void agreesWithBruteForceOnRandomConditions() {
        List<ModelParameter> parameters = List.of(
                ranged("a", int.class, "-4..5"),
                stepped("b", int.class, "-3..9", "3"),
                stepped("c", BigDecimal.class, "-1..1, 2..3", "0.5"),
                listed("d", Integer.class, 2, null, 7, 0),
                any("p", boolean.class));
        var rows = new ArrayList<List<Object>>();
        for (int a = -4; a <= 5; a++) {
            for (int b = -3; b <= 9; b += 3) {
                for (String c : "-1 -0.5 0 0.5 1 2 2.5 3".split(" ")) {
                    for (Integer d : Arrays.asList(2, null, 7, 0)) {
                        rows.add(Arrays.asList(a, b, new BigDecimal(c), d, true));
                        rows.add(Arrays.asList(a, b, new BigDecimal(c), d, false));
                    }
                }
            }
        }
        var random = new Random(1);
        int impossible = 0;
        for (int i = 0; i < 400; i++) {
            String text = condition(random, 2) + " && " + condition(random, 2) + " && " + condition(random, 1);
            Term term = term(text, parameters);
            SolverAnswer answer = new ConditionSolver(parameters).solve(term);
            if (rows.stream().anyMatch(row -> term.holds(row::get))) {
                assertThat(answer).as(text).isInstanceOf(SolverAnswer.Found.class);
                assertThat(answer.solution().orElseThrow()).as(text).allMatch(Value::valid);
                assertThat(term.holds(samples(answer)::get)).as(text).isTrue();
            } else {
                assertThat(answer).as(text).isInstanceOf(SolverAnswer.Impossible.class);
                impossible++;
            }
        }
        assertThat(impossible).isGreaterThan(50);
    }

    @Test
    void agreesWithBruteForceOnRulesThatShareNoParameter() {
        List<ModelParameter> parameters = IntStream.range(0, 8)
                .mapToObj(i -> ranged("p" + i, int.class, "0..2"))
                .toList();
        var random = new Random(2);
        int impossible = 0;
        for (int round = 0; round < 60; round++) {
            List<String> rules = IntStream.range(0, 4)
                    .mapToObj(i -> "p" + 2 * i + " + " + random.nextInt(3) + " " + pick(random, "== != < <= > >=")
                            + " p" + (2 * i + 1))
                    .toList();
            String text = String.join(" && ", rules.subList(random.nextInt(2), 4))
                    + pick(random, "&&true &&p0==p1 &&!(@)").replace("@", String.join(" && ", rules));
            Term term = term(text, parameters);
            boolean possible =
                    IntStream.range(0, 6_561).anyMatch(row -> term.holds(index -> row / (int) Math.pow(3, index) % 3));

            SolverAnswer answer = new ConditionSolver(parameters).solve(term);

            assertThat(answer)
                    .as(text)
                    .isInstanceOf(possible ? SolverAnswer.Found.class : SolverAnswer.Impossible.class);
            assertThat(!possible || term.holds(samples(answer)::get)).as(text).isTrue();
            impossible += possible ? 0 : 1;
        }
        assertThat(impossible).isBetween(10, 50);
    }

    private static String condition(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 10)) {
            case 0, 1, 2 ->
                "(" + number(random, 2) + " " + pick(random, "== != < <= > >= ==") + " " + number(random, 1) + ")";
            case 3 -> "(" + number(random, 1) + " in (" + pick(random, "1..3 not(0) 4,>7 (0..6)") + "))";
            case 4 -> pick(random, "p (d==null) (a!=null)");
            case 5 -> "!" + condition(random, depth - 1);
            default ->
                "(" + condition(random, depth - 1) + " " + pick(random, "&& || implies ^ ==") + " "
                        + condition(random, depth - 1) + ")";
        };
    }

    private static String number(Random random, int depth) {
        return depth == 0 || random.nextInt(3) == 0
                ? pick(random, "a a b b c d 0 2 3 -2")
                : "(" + number(random, depth - 1) + " " + pick(random, "+ - + - * / %") + " "
                        + number(random, depth - 1) + ")";
    }

    private static String pick(Random random, String words) {
        String[] options = words.split(" ");
        return options[random.nextInt(options.length)];
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a == b && a == c && b != c",
                "a < b && b < c && c < a",
                "a > 0 && b > 0 && c > 0 && a >= b + c && b >= a + c",
                "2 * a + 4 * b == 7",
                "a == 2 * b && a == 2 * c + 1",
                "a < b && b < a + 1",
                "a % 400 == 0 && a % 4 != 0",
                "a * a < 0",
                "a + b > 4294967294"
            })
    void provesImpossibilityOverAllInts(String text) {
        assertThat(solve(text, INTS)).isInstanceOf(SolverAnswer.Impossible.class);
    }

    @Test
    void findsNeedlesAmongAllInts() {
        assertThat(samples(solve("a + b == 4294967294", INTS))).startsWith(Integer.MAX_VALUE, Integer.MAX_VALUE);
        assertThat((int) samples(solve("a % 1000003 == 77 && a > 2000000", INTS))
                                .get(0)
                        % 1000003)
                .isEqualTo(77);
        assertThat(samples(solve("a * b == 7919 * 7907 && 1 < a && a < b", INTS)))
                .startsWith(7907, 7919);
    }

    @Test
    void saysUndecidedWhereItRunsOutOfWork() {
        assertThat(solve("a > 0 && b > 0 && a*a*a + b*b*b == c*c*c", INTS)).isInstanceOf(SolverAnswer.Undecided.class);
    }

    @Test
    void keepsPreferredAndNominalValuesWhereItCan() {
        List<ModelParameter> sides = Stream.of("a", "b", "c")
                .map(name -> ranged(name, int.class, "1..200"))
                .toList();
        SolverAnswer answer =
                new ConditionSolver(sides).solve(term("b > 150", sides), Map.of(0, ValueLabels.constant(7)));
        assertThat(samples(answer)).containsExactly(7, 151, 100);
    }

    @Test
    void continuousValuesFitBetweenAnyTwo() {
        List<ModelParameter> decimals = List.of(any("x", BigDecimal.class));
        assertThat((BigDecimal)
                        samples(solve("x > 10 && x < 10.0001", decimals)).get(0))
                .isStrictlyBetween(BigDecimal.TEN, new BigDecimal("10.0001"));
        assertThat(solve("3 * x == 1", decimals)).isInstanceOf(SolverAnswer.Impossible.class);
        assertThat(solve("x > 1 && x < 1.0000000000000002", List.of(any("x", double.class))))
                .isInstanceOf(SolverAnswer.Impossible.class);
    }

    @Test
    void stringsAreTheNamedOnesAndOthers() {
        List<ModelParameter> texts = List.of(any("s", String.class), any("t", String.class));
        assertThat(samples(solve("s == 'x' && t != s && length(t) == 1 && t != 'o'", texts)))
                .satisfies(found -> assertThat(found.get(0)).isEqualTo("x"))
                .satisfies(found -> assertThat((String) found.get(1)).hasSize(1).isNotIn("x", "o"));
        assertThat(samples(solve("s != t && s != 'other'", texts))).doesNotHaveDuplicates();
        assertThat(solve("s == 'x' && length(s) == 2", texts)).isInstanceOf(SolverAnswer.Impossible.class);
    }

    @Test
    void landsJustBesideALine() {
        List<ModelParameter> wholes =
                List.of(ranged("a", int.class, "0..1000"), stepped("b", int.class, "0..1000", "5"));
        List<Object> over = closest("7 * a + 7 * b > 100", wholes);
        assertThat((int) over.get(0) + (int) over.get(1)).isEqualTo(15);

        List<ModelParameter> dates = List.of(any("start", LocalDate.class), any("end", LocalDate.class));
        List<Object> before = closest("end < start", dates);
        assertThat(((LocalDate) before.get(1)).plusDays(1)).isEqualTo(before.get(0));

        List<Object> below = closest("x < y", List.of(any("x", double.class), ranged("y", double.class, "0..1")));
        assertThat(Math.nextUp((double) below.get(0))).isEqualTo(below.get(1));
    }
}
