package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.structure.result.MeasureFigure;
import org.coverwright.internal.structure.result.StructureMinimums;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What cannot be measured is named with its reason, has no figure, and fails a minimum. */
class NotMeasuredTest {
    private static final String SOURCE = """
            public class Fee {
                public static int of(int age) {
                    if (age < 18) {
                        return 0;
                    }
                    return 5;
                }
                public static int other() { return 1; }
            }""";
    private static final StructureMinimums ANY_STATEMENT =
            new StructureMinimums(Map.of(StructuralMeasure.STATEMENTS, 1.0));

    @TempDir
    Path folder;

    private static void assertFailsAMinimum(Program program, String reason) {
        assertThat(String.join("\n", ANY_STATEMENT.shortfalls(program.coverage())))
                .contains("Not measured", reason);
    }

    @Test
    void withoutSourceTheBytecodeGivesLinesBranchesAndPairs() throws Exception {
        Program program = Program.compile(folder, "Fee", SOURCE, "-g");
        Files.delete(program.source());
        program.measure().call("of", 30);

        assertThat(program.coverage().figures())
                .extracting(MeasureFigure::measure, MeasureFigure::covered, MeasureFigure::total)
                .containsExactly(
                        tuple(StructuralMeasure.DEF_USE, 1, 1),
                        tuple(StructuralMeasure.ALL_DEFS, 1, 1),
                        tuple(StructuralMeasure.LINES, 2, 5),
                        tuple(StructuralMeasure.BRANCHES, 1, 2));
        assertFailsAMinimum(program, "no source: Fee.java is not under");
    }

    @Test
    void aMethodThatDiffersFromItsSourceIsLeftOut() throws Exception {
        Program program = Program.compile(folder, "Fee", SOURCE)
                .edit(SOURCE.replace("18", "21"))
                .measure();
        program.call("of", 30);
        program.call("other");

        assertThat(program.coverage().gaps()).extracting(UnmeasuredCode::place).containsExactly("Fee, of(int)");
        assertThat(program.coverage().figures())
                .extracting(MeasureFigure::measure, MeasureFigure::total, MeasureFigure::whole)
                .containsExactly(tuple(StructuralMeasure.STATEMENTS, 1, false));
        assertFailsAMinimum(program, "the source has changed, or another compiler");
    }

    @Test
    void aSourceThatDoesNotCompileIsNamedWithItsError() throws Exception {
        Program program = Program.compile(folder, "Fee", SOURCE).edit(SOURCE.replace("return 5", "return generated()"));

        assertFailsAMinimum(
                program.measure(), "javac cannot compile Fee.java for analysis: line 6: cannot find symbol");
    }

    @Test
    void damagedSourceNeverGivesAWrongFigure() throws Exception {
        Program program = Program.compile(folder, "Fee", SOURCE);
        var random = new Random(3);
        for (int i = 0; i < 25; i++) {
            int at = random.nextInt(SOURCE.length());
            String damage = List.of("", "{", "\"", "/*", "\u0000", ";", "1").get(random.nextInt(7));
            program.edit(SOURCE.substring(0, at) + damage + SOURCE.substring(at + 1));
            assertThat(program.load(getClass().getClassLoader()).measure().call("of", 3))
                    .isEqualTo(0);
            assertThat(program.outline().gaps())
                    .extracting(UnmeasuredCode::reason)
                    .noneMatch(reason -> reason.contains("Exception"));
            if (program.outline().gaps().isEmpty()) {
                assertThat(program.outline().items())
                        .filteredOn(item -> item.measure() == StructuralMeasure.STATEMENTS)
                        .hasSize(4);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anotherEncodingMattersOnlyInLiteralsAndCanBeSet(String lineEnd) throws Exception {
        String source = ("// Gebühr\n" + SOURCE.replace("return 1", "return\t'é'")).replace("\n", lineEnd);
        Program program = Program.compile(folder, "Fee", source, "-encoding", "UTF-8");
        Files.writeString(program.source(), source, StandardCharsets.ISO_8859_1);

        assertThat(program.measure().coverage().gaps())
                .extracting(UnmeasuredCode::part)
                .containsExactly("other()");
        assertFailsAMinimum(program, "coverwright.structure.encoding");
        program.measure(StandardCharsets.ISO_8859_1).call("of", 3);
        assertThat(program.missing(StructuralMeasure.STATEMENTS))
                .containsExactly("line 7: return 5;", "line 9: return 'é';");
    }

    @Test
    void anIsolatedLoaderGetsNoProbes() throws Exception {
        Program program = Program.compile(folder, "Fee", SOURCE)
                .load(ClassLoader.getPlatformClassLoader())
                .measure();

        assertThat(program.call("of", 30)).isEqualTo(5);
        assertThat(program.coverage().figures()).isEmpty();
        assertFailsAMinimum(program, "its class loader cannot see Coverwright");
    }

    @Test
    void anIsolatedCopyOfAMeasuredClassStillRuns() throws Exception {
        Program program = Program.compile(folder, "Fee", SOURCE).measure();

        assertThat(program.load(ClassLoader.getPlatformClassLoader()).call("of", 30))
                .isEqualTo(5);
        assertThat(program.coverage().figures()).isEmpty();
        assertFailsAMinimum(program, "loaded in isolation");
    }

    @Test
    void aMethodTooLargeForProbesRunsWithoutThem() throws Exception {
        Program program = Program.compile(
                        folder,
                        "Large",
                        "public class Large {"
                                + " public static int small() { return 1; }"
                                + " public static int large(int n) { " + "n += n;".repeat(3500) + " return n; } }")
                .measure();

        assertThat(program.call("large", 0)).isEqualTo(0);
        assertThat(program.ratio(StructuralMeasure.STATEMENTS)).isEqualTo("0/1");
        assertFailsAMinimum(program, "Large, large(int): with probes it would pass the JVM's limit");
    }

    @Test
    void runsOfDifferentCodeAreNotAddedUp() throws Exception {
        ClassResult one = Program.compile(folder, "Fee", SOURCE).measure().result();
        ClassResult other = Program.compile(folder, "Fee", SOURCE.replace("18", "21"))
                .measure()
                .result();

        ClassCoverage merged = ClassCoverage.of(List.of(one, other)).get(0);
        assertThat(merged.figures()).isEmpty();
        assertThat(merged.gaps())
                .singleElement()
                .extracting(UnmeasuredCode::reason)
                .asString()
                .contains("differed in its code");
    }
}
