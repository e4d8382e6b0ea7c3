package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.internal.report.stored.StoredClass;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.report.StructureSummary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that the source excludes, or that is marked as generated, is in no figure and is listed with its reason. */
class ExclusionTest {
    @TempDir
    Path folder;

    private static List<String> listed(Program program) {
        return program.coverage().exclusions().stream()
                .map(ExcludedCode::description)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void whatNoTestCanReachNeedNotBeCovered(String lineEnd) throws Exception {
        Program program = Program.compile(folder, "Grade", """
                public class Grade {
                    // coverwright:exclude nobody makes one
                    private Grade() {
                        throw new AssertionError();
                    }
                    public static int of(int n, String why) {
                        int result = 0;
                        if (n < 0 || n > 9) { // coverwright:exclude callers check the range
                            result = why.length();
                        } else if (n == 1) {
                            result = 5;
                        }
                        switch (n % 2) {
                            case 0: return result;
                            case 1: return -result;
                            /* Coverwright: exclude
                             * a remainder is 0 or 1 */
                            case 2:
                            default:
                                throw new IllegalStateException(why + n);
                        }
                    }
                    public static String name(int n) {
                        try {
                            return switch (n) {
                                case 0 -> "// coverwright:exclude is only text here";
                                default -> n > 5 ? "big" : "small"; // coverwright:exclude n is 0
                            };
                        } catch (RuntimeException e) { // coverwright:exclude nothing throws
                            return e + " " + n;
                        }
                    }
                }""".replace("\n", lineEnd), "-g")
                .measure();
        for (int n = 0; n < 4; n++) {
            program.call("of", n, "");
        }
        program.call("name", 0);

        assertThat(listed(program))
                .containsExactly(
                        "lines 3-5: nobody makes one",
                        "lines 8-10: callers check the range",
                        "lines 19-20: a remainder is 0 or 1",
                        "line 27: n is 0",
                        "lines 29-31: nothing throws");
        assertThat(program.ratio(StructuralMeasure.STATEMENTS)).isEqualTo("10/10");
        assertThat(program.ratio(StructuralMeasure.DECISIONS)).isEqualTo("5/5");
        assertThat(program.ratio(StructuralMeasure.MCDC)).isEqualTo("1/1");
        // Only n == 1 gives the 5, and 1 is odd.
        assertThat(program.missing(StructuralMeasure.ALL_USES))
                .containsExactly("line 14: `result` from line 11 to line 14");
        assertThat(program.coverage().anomalies()).isEmpty();
        assertThat(program.coverage().gaps()).isEmpty();
        assertThat(StoredClass.read(StoredClass.write(program.result()))).isEqualTo(program.result());
    }

    @Test
    void aCommentAfterSeveralBranchesOnOneLineExcludesTheLast() throws Exception {
        Program program = Program.compile(folder, "Sign", """
                public class Sign {
                    static int of(int n) {
                        if (n > 0) { return 1; } else if (n < 0) { // coverwright:exclude callers pass sizes
                            n = -n;
                            return -1;
                        }
                        return 0;
                    }
                }""").measure();

        assertThat(listed(program)).containsExactly("lines 3-6: callers pass sizes");
        assertThat(program.missing(StructuralMeasure.MCDC))
                .singleElement()
                .asString()
                .contains("`n > 0`");
    }

    @Test
    void aCommentWithoutAReasonOrWithoutCodeExcludesNothing() throws Exception {
        Program program = Program.compile(folder, "Lazy", """
                public class Lazy {
                    static int one() {
                        return 1; // coverwright:exclude
                        // coverwright:exclude too late
                    }
                    static int two() { return 2; }
                }""").measure();

        assertThat(program.ratio(StructuralMeasure.STATEMENTS)).isEqualTo("0/2");
        assertThat(String.join("\n", StructureSummary.lines(List.of(program.coverage()))))
                .contains(
                        "not excluded: line 3: state a reason", "not excluded: line 4: put coverwright:exclude before");
    }

    @Test
    void generatedCodeIsLeftOutWithOrWithoutItsSource() throws Exception {
        Program program = Program.compile(folder, "Made", """
                public class Made {
                    @interface Generated {}
                    @interface GeneratedValue {}
                    @Generated static int one(int n) { return n > 0 ? 1 : 2; }
                    @Generated static class Inner { class Deep { int two() { return 2; } } }
                    @GeneratedValue static int id() { return 3; }
                }""").measure();

        assertThat(program.missing(StructuralMeasure.STATEMENTS)).containsExactly("line 6: return 3;");
        assertThat(listed(program))
                .containsExactly("line 4: it is marked @Generated", "line 5: it is marked @Generated");
        Files.delete(program.source());
        program.load(getClass().getClassLoader()).measure();
        assertThat(program.missing(StructuralMeasure.LINES))
                .containsExactly("line 1: never reached", "line 6: never reached");
    }
}
