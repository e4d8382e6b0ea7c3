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
import org.coverwright.Pairwise;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.cache.FileCache;
import org.coverwright.internal.junit.structure.shop.Gate;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One report for the modules of a build. */
class ModuleMergeTest {
    @TempDir
    Path root;

    static class Smoke {
        @Pairwise
        void starts(boolean a, boolean b, boolean c) {}
    }

    static class Halting {
        @AllCombinations
        void half(boolean a) {
            Assumptions.assumeTrue(a);
        }
    }

    @StructuralCoverage(Gate.class)
    static class Opening {
        @Test
        void opens() {
            Gate.opens(true, true, false);
        }
    }

    private void install(Run run, String place) throws IOException {
        var folder = new ReportFolder(root.resolve(place), "run");
        folder.finish(folder.begin(List.of()), ReportFolder.read(run.reportDir()));
    }

    private String merge(String out, int exit) {
        var console = new ByteArrayOutputStream();
        int status = MergeCommand.run(
                List.of("merge", "--out", root.resolve(out).toString(), root.toString()), new PrintStream(console));
        assertThat(status).as(console.toString()).isEqualTo(exit);
        return console.toString();
    }

    @Test
    void eachModuleKeepsItsOwnTestsAndMinimum() throws IOException {
        install(Run.of(Smoke.class, "coverwright.minimumCoverage", "100"), "core/target/coverwright");
        install(Run.of(Smoke.class, "coverwright.strength", "3"), "apps/web/build/coverwright");
        install(Run.of(Halting.class), "core/target/coverwright-failsafe");

        assertThat(merge("target/coverwright", 0))
                .contains("starts in core: 4 cases", "starts in apps/web: 8 cases", "Halting.half:");
    }

    @Test
    void anEarlierMergeIsNotMergedAgainAndAModulesReportIsNotReplaced() throws IOException {
        install(Run.of(Smoke.class), "core/target/coverwright");
        merge("target/coverwright", 0);
        Files.move(root.resolve("core"), root.resolve(".gone"));
        assertThat(merge("target/coverwright", 2)).contains("no folder below it does");
        install(Run.of(Halting.class), "web/target/coverwright");

        assertThat(merge("target/coverwright", 0)).contains("Halting.half").doesNotContain("Smoke");
        assertThat(merge("web/target/coverwright", 2)).contains("holds a module's own report");
    }

    @Test
    void theMeasurementWithSourceIsKept() throws IOException {
        install(Run.of(Opening.class, "coverwright.structure.encoding", "UTF-16"), "a/target/coverwright");
        install(Run.of(Opening.class), "b/target/coverwright");

        assertThat(merge("all", 0))
                .contains("0 of 4 MC/DC", "another part of the run is not in these figures: javac cannot compile");
    }

    @Test
    void aForkStoresOnlyTheClassesThatItAddsTo() throws IOException {
        RunResult touched = ReportFolder.read(Run.of(Opening.class).reportDir());
        ClassResult gate = touched.structure().get(0).result();
        var nothing = new ClassResult(
                gate.className(), gate.structure(), gate.selection(), List.of(), List.of(), List.of(), List.of());
        var blank =
                new RunResult(List.of(), ClassCoverage.of(List.of(nothing)), List.of(), touched.minimum(), List.of());
        var cache = new FileCache(root.resolve("cache"));
        var pages = new ArrayList<String>();
        for (List<RunResult> forks :
                List.of(List.of(blank), List.of(blank), List.of(touched), List.of(blank, touched, blank))) {
            var folder = new ReportFolder(root.resolve("report"), "run" + pages.size());
            for (RunResult fork : forks) {
                folder.finish(folder.begin(List.of()), fork, cache);
            }
            pages.add(Files.readString(folder.page())
                    + Files.readString(folder.path().resolve("coverage.json")));
        }

        assertThat(pages.get(1)).isEqualTo(pages.get(0));
        assertThat(pages.get(3)).isEqualTo(pages.get(2)).isNotEqualTo(pages.get(0));
        try (var last = new ReportPart(RunFiles.partsIn(root.resolve("report")).get(2))) {
            assertThat(last.classes()).isEmpty();
        }
        assertThat(ReportFolder.read(root.resolve("report")).structure().get(0).figures())
                .isEqualTo(touched.structure().get(0).figures());
    }

    @Test
    void aForkThatStartsChangesOnlyTheProblems() throws IOException {
        RunResult measured = ReportFolder.read(Run.of(Opening.class).reportDir());
        var folder = new ReportFolder(root.resolve("report"), "run");
        folder.finish(folder.begin(List.of()), measured);
        List<String> before = reportsIn(folder);

        SessionMarker marker = folder.begin(List.of("LaterTest.later"));
        List<String> kept = reportsIn(folder);
        new ReportFiles(new RunFiles(folder.path(), "run")).deleteLedger();
        folder.expect(marker, List.of());

        assertThat(kept).as("against reports made anew from the parts").isEqualTo(reportsIn(folder));
        assertThat(kept).allMatch(text -> text.contains("LaterTest") && text.contains("Gate"));
        folder.finish(marker, RunResult.merge(List.of()));
        assertThat(reportsIn(folder)).isEqualTo(before);
    }

    private static List<String> reportsIn(ReportFolder folder) throws IOException {
        var texts = new ArrayList<String>();
        for (ReportFormat format : ReportFiles.FORMATS) {
            texts.add(Files.readString(folder.path().resolve(format.fileName())));
        }
        return texts;
    }
}
