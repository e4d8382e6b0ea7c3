package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.AllCombinations;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.junit.structure.shop.Dial;
import org.coverwright.internal.junit.structure.shop.Gate;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An MC/DC pair whose two cases ran in different JVMs. */
class StructureMergeTest {
    private static final String PAIR =
            "shown by StructureMergeTest$First.opens and StructureMergeTest$Second.staysShut";

    @TempDir
    Path out;

    @StructuralCoverage({Gate.class, Dial.class})
    static class First {
        @Test
        void opens() {
            Gate.opens(true, true, false);
            Dial.name(0);
        }
    }

    @StructuralCoverage(Gate.class)
    static class Second {
        @Test
        void staysShut() {
            Gate.opens(false, true, false);
        }
    }

    @Test
    void forksOfOneRunAddUp() throws IOException {
        var folder = new ReportFolder(out, "run");
        for (Class<?> fork : List.of(First.class, Second.class, Second.class)) {
            Run run = Run.of(fork);
            assertThat(run.console()).contains("0 of 4 MC/DC");
            folder.finish(folder.begin(List.of()), ReportFolder.read(run.reportDir()));
        }

        var joined = new Run(List.of(), "", out);
        assertThat(joined.file("index.html")).contains("1/4 mcdc", PAIR);
        assertThat(joined.file("summary.md")).contains("shop.Dial | covered 2 of 6 statements", "1 of 4 MC/DC");
        assertThat(joined.json().getAsJsonArray("structure"))
                .extracting(
                        each -> each.getAsJsonObject().getAsJsonArray("cases").size())
                .containsExactly(1, 2);
    }

    @Test
    void theMergeCommandAddsUpMachines() throws IOException {
        var console = new ByteArrayOutputStream();
        String first = Run.of(First.class).reportDir().toString();
        String second = Run.of(Second.class).reportDir().toString();

        int status =
                MergeCommand.run(List.of("merge", "--out", out.toString(), first, second), new PrintStream(console));

        assertThat(status).isZero();
        assertThat(console.toString()).contains("1 of 4 MC/DC");
        assertThat(Files.readString(out.resolve("index.html"))).contains(PAIR);
    }

    static class Sharded {
        @AllCombinations
        @StructuralCoverage(value = Gate.class, conditions = 75)
        void everyWay(boolean a, boolean b, boolean c) {
            Gate.opens(a, b, c);
        }

        @AllCombinations
        @StructuralCoverage(value = Gate.class, conditions = 75)
        void neverTheThird(boolean a, boolean b) {
            Gate.opens(a, b, false);
        }
    }

    @Test
    void theMergeOfAnUnshardedRunAppliesItsMinimumsToo() {
        for (String method : List.of("everyWay", "neverTheThird")) {
            Run run = Run.ofMethod(Sharded.class, method);
            var console = new ByteArrayOutputStream();

            int status = MergeCommand.run(
                    List.of("merge", "--out", out.toString(), run.reportDir().toString()), new PrintStream(console));

            assertThat(status).as(console.toString()).isEqualTo(method.equals("everyWay") ? 0 : 1);
        }
    }

    // Gate has four conditions, and opens() three of them: six outcomes of eight, or five without a true c.
    @Test
    void theMergeHoldsEachAnnotationToItsOwnTestsOfAllShards() {
        var arguments = new ArrayList<>(List.of("merge", "--out", out.toString()));
        for (int shard = 1; shard <= 4; shard++) {
            Run run = Run.of(Sharded.class, "coverwright.shard", shard + "/4");
            assertThat(run.failures()).isEmpty();
            arguments.add(run.reportDir().toString());
        }
        var console = new ByteArrayOutputStream();

        assertThat(MergeCommand.run(arguments, new PrintStream(console))).isOne();
        assertThat(console.toString())
                .contains("neverTheThird(boolean, boolean) is below its @StructuralCoverage", "5 of 8 conditions")
                .doesNotContain("everyWay(");
    }
}
