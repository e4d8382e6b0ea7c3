package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ConditionIndependence;
import org.coverwright.internal.structure.result.MeasureFigure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds both MC/DC figures to their definitions, read by brute force over whole truth assignments. */
class McdcTest {
    private static final int EXPRESSIONS = 400;

    @TempDir
    Path folder;

    /** A tree over the conditions from {@code first} on. A leaf has no operands. */
    private record Expression(String operator, List<Expression> operands, int first, int size) {

        static Expression random(Random random, int first, int size, boolean eager) {
            if (random.nextInt(5) == 0) {
                return new Expression("!", List.of(random(random, first, size, eager)), first, size);
            }
            if (size == 1) {
                return new Expression("", List.of(), first, 1);
            }
            int left = 1 + random.nextInt(size - 1);
            return new Expression(
                    List.of("&&", "||", "&", "|", "^").get(random.nextInt(eager ? 5 : 2)),
                    List.of(random(random, first, left, eager), random(random, first + left, size - left, eager)),
                    first,
                    size);
        }

        String java() {
            return switch (operator) {
                case "" -> first % 2 == 0 ? "bit(v, " + first + ")" : "((v & " + (1 << first) + ") != 0)";
                case "!" -> "!" + operands.get(0).java();
                default ->
                    "(" + operands.get(0).java() + " " + operator + " "
                            + operands.get(1).java() + ")";
            };
        }

        /** Sets the bit of each condition that Java evaluates in {@code seen}. */
        boolean value(int assignment, BitSet seen) {
            IntPredicate operand = i -> operands.get(i).value(assignment, seen);
            return switch (operator) {
                case "!" -> !operand.test(0);
                case "&&" -> operand.test(0) && operand.test(1);
                case "||" -> operand.test(0) || operand.test(1);
                case "&" -> operand.test(0) & operand.test(1);
                case "|" -> operand.test(0) | operand.test(1);
                case "^" -> operand.test(0) ^ operand.test(1);
                default -> {
                    seen.set(first);
                    yield (assignment >> first & 1) == 1;
                }
            };
        }

        boolean value(int assignment) {
            return value(assignment, new BitSet());
        }

        int evaluated(int assignment) {
            var seen = new BitSet();
            value(assignment, seen);
            return (int) seen.toLongArray()[0];
        }

        /** Whether flipping the condition flips the outcome, for some values of the conditions that were skipped. */
        boolean influences(int condition, int assignment) {
            int evaluated = evaluated(assignment);
            return IntStream.range(0, 1 << size)
                    .filter(other -> ((other ^ assignment) & evaluated) == 0)
                    .anyMatch(other -> value(other) != value(other ^ 1 << condition));
        }

        boolean shows(int condition, int one, int other, boolean uniqueCause) {
            int differing = (one ^ other) & evaluated(one) & evaluated(other);
            if (value(one) == value(other) || (differing >> condition & 1) == 0) {
                return false;
            }
            return uniqueCause
                    ? differing == 1 << condition
                    : influences(condition, one) && influences(condition, other);
        }

        boolean isShown(int condition, List<Integer> vectors, boolean uniqueCause) {
            return vectors.stream()
                    .anyMatch(one -> vectors.stream().anyMatch(other -> shows(condition, one, other, uniqueCause)));
        }
    }

    @Test
    void bothFiguresEqualTheirDefinitionsAndTheAdviceCompletesThem() throws Exception {
        var random = new Random(8);
        List<Expression> expressions = IntStream.range(0, EXPRESSIONS)
                .mapToObj(i -> Expression.random(random, 0, 2 + random.nextInt(6), i % 3 == 0))
                .toList();
        String source = IntStream.range(0, EXPRESSIONS)
                .mapToObj(i -> "public static boolean e" + i + "(int v) { return "
                        + expressions.get(i).java() + "; }\n")
                .collect(Collectors.joining(
                        "",
                        "public class Random { ",
                        "static boolean bit(int v, int i) { return BITS[v >> i & 1]; }"
                                + " static final boolean[] BITS = {false, true}; }"));
        Program program = Program.compile(folder, "Random", source).measure();
        var vectors = new ArrayList<List<Integer>>();
        for (int i = 0; i < EXPRESSIONS; i++) {
            Expression expression = expressions.get(i);
            vectors.add(random.ints(1 + random.nextInt(10), 0, 1 << expression.size)
                    .boxed()
                    .toList());
            for (int vector : vectors.get(i)) {
                assertThat(program.call("e" + i, vector)).isEqualTo(expression.value(vector));
            }
        }
        ClassCoverage coverage = program.coverage();
        for (StructuralMeasure measure : List.of(StructuralMeasure.MCDC, StructuralMeasure.MCDC_UNIQUE_CAUSE)) {
            boolean uniqueCause = measure == StructuralMeasure.MCDC_UNIQUE_CAUSE;
            assertThat(coverage.independence(measure))
                    .hasSize(expressions.stream().mapToInt(Expression::size).sum());
            for (ConditionIndependence each : coverage.independence(measure)) {
                Expression expression = expressions.get(each.decision().line() - 1);
                var its = new ArrayList<>(vectors.get(each.decision().line() - 1));
                assertThat(each.isShown())
                        .as("%s of condition %d in %s with %s", measure, each.index(), expression.java(), its)
                        .isEqualTo(expression.isShown(each.index(), its, uniqueCause));
                each.pair().stream()
                        .filter(side -> side.witness() == null)
                        .forEach(side -> its.add(assignment(each.decision(), side)));
                assertThat(expression.isShown(each.index(), its, uniqueCause)).isTrue();
            }
        }
        assertThat(program.figure(StructuralMeasure.MCDC).covered())
                .isGreaterThan(
                        program.figure(StructuralMeasure.MCDC_UNIQUE_CAUSE).covered());
    }

    private static int assignment(CodeDecision decision, ConditionIndependence.WitnessedEvaluation side) {
        return IntStream.range(0, side.evaluation().values().length())
                .map(i -> side.evaluation().isTrue(i)
                                != decision.conditions().get(i).text().startsWith("!")
                        ? 1 << i
                        : 0)
                .sum();
    }

    @Test
    void aPairMaySpanTwoRuns() throws Exception {
        String source = "public class Split { public static boolean f(boolean a, boolean b) { return a && b; } }";
        Program one = Program.compile(folder, "Split", source).measure();
        one.call("f", true, true);
        Program other = Program.compile(folder, "Split", source).measure();
        other.call("f", true, false);

        assertThat(one.ratio(StructuralMeasure.MCDC)).isEqualTo("0/2");
        assertThat(ClassCoverage.of(List.of(one.result(), other.result()))
                        .get(0)
                        .independence(StructuralMeasure.MCDC))
                .extracting(ConditionIndependence::explanation)
                .containsExactly("needs `a` false", "shown by f[true, true] and f[true, false]");
    }

    @Test
    void aConditionThatCannotMatterLeavesTheTotal() throws Exception {
        Program program = Program.compile(folder, "Fixed", """
                public class Fixed {
                    static final boolean OFF = false;
                    public static boolean f(boolean a, boolean b) { return (a && OFF) || b; }
                }""").measure();
        program.call("f", true, true);
        program.call("f", true, false);

        assertThat(program.ratio(StructuralMeasure.MCDC)).isEqualTo("1/1");
        assertThat(program.ratio(StructuralMeasure.CONDITIONS)).isEqualTo("3/4");
    }

    @Test
    void aDecisionWithTooManyEvaluationsKeepsItsOutcomes() throws Exception {
        String decision = IntStream.range(0, 40)
                .mapToObj(i -> "(a > " + i + " || b > " + i + ")")
                .collect(Collectors.joining(" && "));
        String source = "public class Wide { public static boolean f(int a, int b) { return " + decision + "; } }";
        Program program = Program.compile(folder, "Wide", source).measure();
        program.call("f", 1, 1);

        assertThat(program.missing(StructuralMeasure.DECISIONS))
                .singleElement()
                .asString()
                .endsWith("true");
        assertThat(program.ratio(StructuralMeasure.CONDITIONS)).isEqualTo("3/160");
        assertThat(program.coverage().figures())
                .extracting(MeasureFigure::measure)
                .doesNotContain(StructuralMeasure.MCDC);
        assertThat(program.coverage().gaps())
                .singleElement()
                .extracting(UnmeasuredCode::reason)
                .asString()
                .contains("more than 4,096 ways");
    }
}
