package org.coverwright.internal.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.result.CaseCoverage;
import org.coverwright.internal.structure.result.CaseCredits;
import org.coverwright.internal.structure.result.StructureMinimums;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaticInitialisationTest {
    private static final String TIER = """
            public enum Tier {
                LOW(1), HIGH(9);
                private final int rate;
                Tier(int rate) {
                    this.rate = %s;
                }
                private static int checked(int rate) {
                    return rate > 5 ? 5 : rate;
                }
                public static int top() {
                    return HIGH.rate;
                }
            }""";

    @TempDir
    Path folder;

    private Program initialisedEarly(String name, String source) throws Exception {
        Program program =
                Program.compile(folder, name, source, "-g").load(getClass().getClassLoader());
        program.call("top");
        program.measure().call("top");
        return program;
    }

    @Test
    void whatAnInitialiserCallsBelongsToNoCase() throws Exception {
        Program program = Program.compile(folder, "Tier", TIER.formatted("checked(rate)"), "-g")
                .measure();
        program.call("top");

        assertThat(new CaseCredits(program.coverage()).cases())
                .extracting(CaseCoverage::lines)
                .containsExactly(List.of(11));
        assertThat(new CaseCredits(program.coverage()).unattributed().lines()).containsExactly(5, 8);
        assertThat(program.ratio(StructuralMeasure.DECISIONS)).isEqualTo("2/2");
    }

    @Test
    void aCaseGoesOnRecordingAfterAnInitialiserThrows() throws Exception {
        Program program = Program.compile(folder, "Host", """
                public class Host {
                    static class Broken {
                        static { Integer.parseInt("x"); }
                    }
                    static String after(Error e) {
                        return e.getCause().getClass().getSimpleName();
                    }
                    public static String run() {
                        try { return "" + new Broken(); } catch (Error e) { return after(e); }
                    }
                }""", "-g").measure();

        assertThat(program.call("run")).isEqualTo("NumberFormatException");
        assertThat(new CaseCredits(program.coverage()).cases())
                .extracting(CaseCoverage::lines)
                .containsExactly(List.of(6, 9));
        assertThat(new CaseCredits(program.coverage()).unattributed().lines()).containsExactly(3);
    }

    @Test
    void codeWithoutBranchesThatRanEarlierIsKnownToBeCovered() throws Exception {
        Program program = initialisedEarly("Tier", TIER.formatted("rate"));

        assertThat(program.coverage().gaps()).isEmpty();
        assertThat(new CaseCredits(program.coverage()).unattributed().lines()).containsExactly(5);
        assertThat(program.missing(StructuralMeasure.STATEMENTS))
                .singleElement()
                .asString()
                .startsWith("line 8");
    }

    @Test
    void aBranchingMethodThatRanEarlierIsNotShownAsMissed() throws Exception {
        Program program = initialisedEarly("Tier", TIER.formatted("checked(rate)"));

        assertThat(program.coverage().gaps()).extracting(UnmeasuredCode::part).containsExactly("checked(int)");
        assertThat(program.ratio(StructuralMeasure.STATEMENTS)).isEqualTo("2/2");
    }

    @Test
    void aBranchingInitialiserThatRanEarlierFailsAMinimum() throws Exception {
        Program program = initialisedEarly("Early", """
                public class Early {
                    static int n;
                    static { if (n == 0) n = twice(1); }
                    private static int twice(int of) { return 2 * of; }
                    public static int top() { return n; }
                    public static int other() { return twice(n); }
                }""");

        assertThat(program.coverage().gaps()).extracting(UnmeasuredCode::part).containsExactly("<clinit>()");
        assertThat(program.ratio(StructuralMeasure.STATEMENTS)).isEqualTo("1/3");
        assertThat(String.join(
                        "\n",
                        new StructureMinimums(Map.of(StructuralMeasure.STATEMENTS, 1.0))
                                .shortfalls(program.coverage())))
                .contains("Not measured", "ran before measuring began");
    }
}
