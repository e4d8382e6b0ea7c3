package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.structure.model.EvaluationFeasibility;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Advice asks only for evaluations that some input has. */
class PossibleAdviceTest {
    @TempDir
    Path folder;

    @Test
    void aRepeatedConditionHasOneValue() throws Exception {
        Program program = Program.compile(
                        folder,
                        "Twice",
                        "public class Twice { public static boolean f(boolean a, boolean b, boolean c) { return (a && b) || (!a && c); } }")
                .measure();
        program.call("f", true, true, true);
        program.call("f", true, false, true);

        assertThat(program.missing(StructuralMeasure.MCDC))
                .containsExactly(
                        "line 1: `a` needs `a` false, `!a` true, `c` false",
                        "line 1: `!a` needs `a` false, `!a` true, `c` true",
                        "line 1: `c` needs `a` false, `!a` true, `c` true; another case needs `a` false, `!a` true, `c` false");
        assertThat(program.ratio(StructuralMeasure.CONDITION_COMBINATIONS)).isEqualTo("2/4");
    }

    @Test
    void aNeedlessConditionIsNamedAndStaysInTheTotal() throws Exception {
        Program program = Program.compile(folder, "Needless", """
                public class Needless {
                    boolean f(int x) { return x > 5 && x > 0; }
                    boolean g(String s) { return s.length() > 5 && s.length() > 0; }
                    boolean h(int x) { return x > 5 && (x -= 9) < 9 && x > 0; }
                }""").measure();

        assertThat(program.missing(StructuralMeasure.MCDC))
                .hasSize(7)
                .filteredOn(text -> text.contains("cannot"))
                .containsExactly(
                        "line 2: `x > 0` cannot be shown by any case, since other conditions of the decision test the same thing",
                        "line 3: `s.length() > 0` cannot be shown by any case in which fields and calls keep their values, since other conditions of the decision test the same thing");
    }

    // Each decision has one family of tests. The inputs hold a value on each side of every constant.
    @Test
    void theCombinationsAreExactlyThoseThatSomeInputHas() throws Exception {
        List<List<String>> families = List.of(
                List.of("x > 1", "x >= 2", "3 > x", "x == 2", "x != 0", "x <= -1", "!(x < 3)", "b", "!b"),
                List.of("x < y", "y < x", "x == y", "x >= y", "y != x", "b"),
                List.of("t == null", "t != null", "t == T.A", "t != T.B", "T.B == t", "!b"));
        var random = new Random(5);
        var source = new StringBuilder(
                "public class Coupled { enum T { A, B, C } public static void f(int x, int y, boolean b, int n) { T t = new T[] {T.A, T.B, T.C, null}[n]; boolean r;\n");
        for (int i = 0; i < 150; i++) {
            List<String> family = families.get(i % families.size());
            String decision = family.get(random.nextInt(family.size()));
            for (int more = 1 + random.nextInt(4); more > 0; more--) {
                decision = "(" + decision + ")" + List.of(" && ", " || ", " ^ ").get(random.nextInt(3))
                        + family.get(random.nextInt(family.size()));
            }
            source.append("r = ").append(decision).append(";\n");
        }
        Program program = Program.compile(folder, "Coupled", source + "}}").measure();
        for (int input = 0; input < 7 * 3 * 2 * 4; input++) {
            program.call("f", input % 7 - 2, input % 7 - 3 + input / 7 % 3, input / 21 % 2 == 0, input / 42);
        }
        Set<Integer> set = program.result().cases().stream()
                .flatMap(each -> each.flags().stream())
                .collect(Collectors.toSet());

        assertThat(program.outline().decisions())
                .hasSize(150)
                .allSatisfy(decision -> assertThat(decision.evaluations())
                        .as(decision.text())
                        .allMatch(each -> set.containsAll(each.flags())
                                == (each.feasibility() == EvaluationFeasibility.POSSIBLE)));
        assertThat(program.missing(StructuralMeasure.MCDC))
                .isNotEmpty()
                .allMatch(text -> text.contains("cannot be shown"));
    }
}
