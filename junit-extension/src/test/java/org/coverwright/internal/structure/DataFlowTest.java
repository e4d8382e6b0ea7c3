package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFlowTest {
    @TempDir
    Path folder;

    private Program measure(String body) throws Exception {
        Program program = Program.compile(folder, "Data", "public class Data { " + body + "}")
                .measure();
        assertThat(program.coverage().gaps()).isEmpty();
        return program;
    }

    @Test
    void aLoopHasPairsFromBeforeItAndFromWithin() throws Exception {
        Program program = measure("""
                public static int power(int x, int n) {
                    int z = 1;
                    while (n > 0) {
                        z *= x;
                        n--;
                    }
                    return z;
                }""");
        program.call("power", 2, 1);

        assertThat(program.ratio(StructuralMeasure.ALL_DEFS)).isEqualTo("5/5");
        assertThat(program.ratio(StructuralMeasure.DEF_USE)).isEqualTo("6/9");
        assertThat(program.ratio(StructuralMeasure.ALL_USES)).isEqualTo("6/11");
        assertThat(program.missing(StructuralMeasure.COMPUTATION_USES))
                .containsExactly(
                        "line 4: `z` from line 4 to line 4",
                        "line 5: `n` from line 5 to line 5",
                        "line 7: `z` from line 2 to line 7");
        assertThat(program.missing(StructuralMeasure.PREDICATE_USES))
                .containsExactly(
                        "line 3: `n` from line 1 where `n > 0` false", "line 3: `n` from line 5 where `n > 0` true");

        program.call("power", 2, 0);
        program.call("power", 2, 2);
        assertThat(program.ratio(StructuralMeasure.ALL_USES)).isEqualTo("11/11");
    }

    @Test
    void aPredicateUseIsOfTheDefinitionThatWasRead() throws Exception {
        Program program = measure("""
                public static void f(int i) {
                    while (i++ < 1) {}
                }""");
        program.call("f", 5);

        assertThat(program.missing(StructuralMeasure.PREDICATE_USES))
                .containsExactlyInAnyOrder(
                        "line 2: `i` from line 1 where `i++ < 1` true",
                        "line 2: `i` from line 2 where `i++ < 1` true",
                        "line 2: `i` from line 2 where `i++ < 1` false");
    }

    @Test
    void selectorsAndEagerOperandsArePredicateUses() throws Exception {
        Program program = measure("""
                public static boolean f(int k, boolean p) {
                    switch (k) {
                        case 1 -> p = false;
                    }
                    return p & Math.abs(p ? k : 0) > 0;
                }""");
        program.call("f", 1, true);

        assertThat(program.missing(StructuralMeasure.PREDICATE_USES))
                .contains(
                        "line 2: `k` from line 1 where `switch (k)` takes no case",
                        "line 5: `p` from line 3 where `p` true")
                .doesNotContain(
                        "line 2: `k` from line 1 where `switch (k)` takes case 1",
                        "line 5: `p` from line 3 where `p` false");
        assertThat(program.ratio(StructuralMeasure.PREDICATE_USES)).isEqualTo("3/10");
        assertThat(program.missing(StructuralMeasure.COMPUTATION_USES))
                .containsExactly("line 5: `k` from line 1 to line 5");
    }

    @Test
    void aHandlerSeesOnlyDefinitionsThatAThrowCanFollow() throws Exception {
        Program program = measure("""
                static int seen;
                public static void f(String text) {
                    int step = 0;
                    try {
                        step = 1;
                        text.length();
                        step = 2;
                    } finally {
                        seen = step;
                    }
                }""");
        program.call("f", "");

        assertThat(program.missing(StructuralMeasure.DEF_USE)).containsExactly("line 9: `step` from line 5 to line 9");
        assertThatThrownBy(() -> program.call("f", (Object) null)).hasCauseInstanceOf(NullPointerException.class);
        assertThat(program.ratio(StructuralMeasure.DEF_USE)).isEqualTo("3/3");
        assertThat(program.coverage().anomalies()).containsExactly(new DataFlowAnomaly("Data", 3, "step"));
    }

    @Test
    void definitionsWithoutAUseAreAnomaliesUnlessTheLanguageDemandsThem() throws Exception {
        Program program = measure("""
                public static int f(int used, int ignored) throws Exception {
                    final int constant = 3;
                    long overwritten = 1;
                    overwritten = used * constant;
                    try (var resource = new java.io.StringReader("")) {
                        int last = 2;
                    } catch (RuntimeException e) {
                        used++;
                    }
                    java.util.function.IntUnaryOperator op = any -> 0;
                    return op.applyAsInt((int) overwritten);
                }
                record Point(int x) {}
                enum Unit { ONE }""");
        program.call("f", 1, 2);

        assertThat(program.coverage().anomalies())
                .extracting(DataFlowAnomaly::line, DataFlowAnomaly::variable)
                .containsExactly(tuple(1, "ignored"), tuple(3, "overwritten"), tuple(6, "last"), tuple(8, "used"));
        assertThat(program.ratio(StructuralMeasure.DEF_USE)).isEqualTo("3/4");
    }
}
