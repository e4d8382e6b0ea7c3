package org.coverwright.internal.model.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.model.expression.ParameterFixtures.listed;
import static org.coverwright.internal.model.expression.ParameterFixtures.ranged;
import static org.coverwright.internal.model.expression.ParameterFixtures.term;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.coverwright.CauseEffect;
import org.coverwright.DecisionTable;
import org.coverwright.ErrorGuessing;
import org.coverwright.Expected;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.solver.ConditionSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Infinities, NaN and negative zero in rules, held against what Java calculates. */
class NonFiniteNumbersTest {

    private static final double INFINITY = Double.POSITIVE_INFINITY;
    private static final List<Double> SPECIAL = List.of(INFINITY, -INFINITY, Double.NaN, 0.0, -0.0, 2.0, -4.0);

    static class Fixtures {
        @ErrorGuessing
        @ValidWhen("price * count >= 1")
        void guessed(@Range(">= 1") double price, @Range("1..9") int count) {}

        @ErrorGuessing
        @ValidWhen("price * count in (>= 1)")
        void guessedInASet(@Range(">= 1") double price, @Range("1..9") int count) {}

        @Pairwise
        @ValidWhen("price * count >= 1")
        void combined(
                @Values({"Infinity", "-Infinity", "NaN", "2"}) double price, @Values({"-1", "0", "5"}) int count) {}

        @DecisionTable("price * count > 100 | big\nY | true\nN | false")
        void condition(
                @Values({"Infinity", "NaN", "2"}) double price, @Range("0..9") int count, @Expected boolean big) {}

        @DecisionTable("price * count | big\n> 100 | true\nnot(> 100) | false")
        void calculation(
                @Values({"Infinity", "NaN", "2"}) double price, @Range("0..9") int count, @Expected boolean big) {}

        @DecisionTable("price | count | big\n> 100 | > 0 | true\n> 100 | 0 | false\n<= 100 | - | false")
        void cell(
                @Values({"Infinity", "-Infinity", "2"}) double price,
                @Range("0..9") int count,
                @Expected boolean big) {}

        @ErrorGuessing(invalid = false)
        @DecisionTable("price * count | big\n> 100 | true\n<= 100 | false")
        void stacked(@Range(">= 1") double price, @Range("1..9") int count, @Expected boolean big) {}

        @CauseEffect("big = price * count > 100")
        void graph(@Values({"Infinity", "2"}) double price, @Range("0..9") int count, @Expected boolean big) {}
    }

    private record Formula(String text, DoubleBinaryOperator value) {}

    private record Rule(String text, BiPredicate<Double, Double> holds) {}

    /** Dividing by these values and by their products is exact in binary, so Java does not round. */
    private static Formula formula(Random random, int depth) {
        if (depth == 0) {
            return List.of(
                            new Formula("x", (x, y) -> x),
                            new Formula("y", (x, y) -> y),
                            new Formula("(-x)", (x, y) -> -x),
                            new Formula("(-0.0)", (x, y) -> -0.0),
                            new Formula("2.0", (x, y) -> 2.0))
                    .get(random.nextInt(5));
        }
        Formula left = formula(random, random.nextInt(depth));
        Formula right = formula(random, random.nextInt(depth));
        int operator = random.nextInt(5);
        DoubleBinaryOperator java = List.<DoubleBinaryOperator>of(
                        (l, r) -> l + r, (l, r) -> l - r, (l, r) -> l * r, (l, r) -> l / r, (l, r) -> l % r)
                .get(operator);
        return new Formula(
                "(" + left.text + " " + "+-*/%".charAt(operator) + " " + right.text + ")",
                (x, y) -> java.applyAsDouble(left.value.applyAsDouble(x, y), right.value.applyAsDouble(x, y)));
    }

    private static List<Rule> rules() {
        var random = new Random(9);
        var rules = new ArrayList<Rule>();
        for (int i = 0; i < 120; i++) {
            Formula formula = formula(random, 2);
            DoubleBinaryOperator value = formula.value;
            rules.add(new Rule(formula.text + " > 100", (x, y) -> value.applyAsDouble(x, y) > 100));
            rules.add(new Rule(formula.text + " in (< -100)", (x, y) -> value.applyAsDouble(x, y) < -100));
            rules.add(new Rule(formula.text + " != 0", (x, y) -> value.applyAsDouble(x, y) != 0));
            rules.add(new Rule("not (" + formula.text + " <= 100)", (x, y) -> !(value.applyAsDouble(x, y) <= 100)));
        }
        return rules;
    }

    @Test
    void rulesAreEvaluatedAsInJava() {
        List<ModelParameter> parameters =
                List.of(ParameterFixtures.any("x", double.class), ParameterFixtures.any("y", double.class));
        for (Rule rule : rules()) {
            Term term = term(rule.text, parameters);
            for (double x : SPECIAL) {
                for (double y : SPECIAL) {
                    assertThat(term.holds(List.of(x, y)::get))
                            .as("%s at x=%s, y=%s", rule.text, x, y)
                            .isEqualTo(rule.holds.test(x, y));
                }
            }
        }
    }

    @Test
    void theSolverFindsWhatBruteForceFinds() {
        for (double x : SPECIAL) {
            List<ModelParameter> parameters =
                    List.of(listed("x", double.class, x), ParameterFixtures.stepped("y", double.class, "-2..2", "1"));
            for (Rule rule : rules()) {
                boolean exists = IntStream.rangeClosed(-2, 2).anyMatch(y -> rule.holds.test(x, (double) y));
                assertThat(new ConditionSolver(parameters).solve(term(rule.text, parameters)))
                        .as("%s at x=%s", rule.text, x)
                        .isInstanceOf(exists ? SolverAnswer.Found.class : SolverAnswer.Impossible.class);
            }
        }
    }

    @Test
    void anInfiniteFactorIsDecidedOverAWholeType() {
        List<ModelParameter> parameters =
                List.of(listed("x", double.class, INFINITY), ParameterFixtures.any("y", double.class));
        var solver = new ConditionSolver(parameters);
        assertThat(solver.solve(term("x * y < 0", parameters))).isInstanceOf(SolverAnswer.Found.class);
        assertThat(solver.solve(term("x * y in (1..9)", parameters))).isInstanceOf(SolverAnswer.Impossible.class);
        assertThat(solver.solve(term("x * y == Infinity and y <= 0", parameters)))
                .isInstanceOf(SolverAnswer.Impossible.class);
    }

    @Test
    void whereJavaWouldThrowTheResultHasNoOrder() {
        List<ModelParameter> parameters =
                List.of(ranged("n", int.class, "0..9"), ranged("d", BigDecimal.class, "0..9"));
        ParameterValuation zeros = List.of(0, BigDecimal.ZERO)::get;
        assertThat(term("1 / n > 5 or 1.0 / d > 5", parameters).holds(zeros)).isFalse();
        assertThat(term("1.0 / n > 5", parameters).holds(zeros)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"guessed", "guessedInASet", "combined"})
    void anInfiniteProductIsMarkedAsInJava(String method) {
        Design design = Designs.of(Fixtures.class, method);
        assertThat(design.cases())
                .anyMatch(each -> each.valid() && each.values().get(0).sample().equals(INFINITY))
                .filteredOn(each -> each.values().stream().allMatch(value -> value.valid()))
                .allMatch(each -> each.valid()
                        == product(
                                        each.values().get(0).sample(),
                                        each.values().get(1).sample())
                                >= 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"condition", "calculation", "cell", "stacked", "graph"})
    void anInfiniteProductHasJavasOutcome(String method) {
        Design design = Designs.of(Fixtures.class, method);
        assertThat(Designs.rows(design)).anyMatch(row -> row.get(0).equals(INFINITY) && (int) row.get(1) > 0);
        assertThat(design.cases())
                .allSatisfy(each -> assertThat(each.expected().get(0).value().sample())
                        .isEqualTo(product(
                                        each.values().get(0).sample(),
                                        each.values().get(1).sample())
                                > 100));
    }

    private static double product(Object price, Object count) {
        return (double) price * (int) count;
    }
}
