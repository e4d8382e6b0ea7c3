package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.EachChoice;
import org.coverwright.internal.result.RunResult;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs, plugins and modules that have one report folder. */
class SharedFolderTest {
    private static final long LIVE_PID = ProcessHandle.current().pid();
    private static final BuildProcess MAVEN = new BuildProcess(LIVE_PID, 1_000_000, true);
    private static final BuildProcess DAEMON = new BuildProcess(LIVE_PID, 1_000_000, false);

    @TempDir
    Path path;

    static class Fixture {
        @EachChoice
        void a(boolean flag) {}

        @EachChoice
        void b(boolean flag) {}

        @EachChoice
        void c(boolean flag) {}
    }

    private static RunResult resultOf(String method) throws IOException {
        return ReportFolder.read(Run.ofMethod(Fixture.class, method).reportDir());
    }

    private static void fork(ReportFolder folder, String method) throws IOException {
        folder.finish(folder.begin(List.of(method)), resultOf(method));
    }

    /** Checks that the files and the parts agree on the methods, and returns the problems. */
    private List<String> assertReportOf(String... methods) throws IOException {
        JsonObject json = new Run(List.of(), "", path).json();
        RunResult parts = ReportFolder.read(path);
        assertThat(json.getAsJsonArray("tests"))
                .extracting(test -> test.getAsJsonObject().get("method").getAsString())
                .containsExactly(methods);
        assertThat(parts.methods()).extracting(method -> method.id().method()).containsExactly(methods);
        assertThat(json.getAsJsonArray("problems"))
                .extracting(JsonElement::getAsString)
                .isEqualTo(parts.problems());
        return parts.problems();
    }

    @Test
    void aRunDuringAnothersForkLeavesBothReportsWhole() throws IOException {
        var first = new ReportFolder(path, "first", MAVEN);
        fork(first, "a");
        SessionMarker slow = first.begin(List.of("b"));

        fork(new ReportFolder(path, "second"), "c");
        assertThat(assertReportOf("c"))
                .singleElement()
                .asString()
                .startsWith("Another run was using this report folder");

        first.finish(slow, resultOf("b"));
        assertThat(assertReportOf("a", "b")).isEmpty();
    }

    @Test
    void soDoesARunBetweenAnothersForks() throws IOException {
        var first = new ReportFolder(path, "first", MAVEN);
        fork(first, "a");

        fork(new ReportFolder(path, "second"), "c");
        assertThat(assertReportOf("c")).isEmpty();

        fork(first, "b");
        assertThat(assertReportOf("a", "b")).isEmpty();
    }

    @Test
    void aLastForkOfPlainTestsBringsItsRunsReportBack() throws IOException {
        var first = new ReportFolder(path, "first", MAVEN);
        fork(first, "a");
        fork(new ReportFolder(path, "second"), "c");

        first.clearEarlierRuns();

        assertThat(assertReportOf("a")).isEmpty();
    }

    @Test
    void aRunOfPlainTestsBetweenAnothersForksDeletesNoneOfItsResults() throws IOException {
        var first = new ReportFolder(path, "first", MAVEN);
        fork(first, "a");
        new ReportFolder(path, "plain").clearEarlierRuns();
        fork(first, "b");

        assertThat(assertReportOf("a", "b")).isEmpty();
    }

    @Test
    void theModulesOfOneBuildWriteOneReport() throws IOException {
        fork(new ReportFolder(path, "cart", MAVEN), "a");
        new ReportFolder(path, "plain", MAVEN).clearEarlierRuns();
        fork(new ReportFolder(path, "pay", MAVEN), "b");

        assertThat(assertReportOf("a", "b")).isEmpty();
    }

    @Test
    void aLaterBuildWithTheSamePidStartsAnew() throws IOException {
        fork(new ReportFolder(path, "first", MAVEN), "a");
        fork(new ReportFolder(path, "second", new BuildProcess(LIVE_PID, 1_060_000, true)), "b");

        assertThat(assertReportOf("b")).isEmpty();
    }

    @Test
    void aDaemonsRunsDoNotPileUpAndOneThatGoesOnSaysWhatItLost() throws IOException {
        var first = new ReportFolder(path, "first", DAEMON);
        fork(first, "a");
        fork(new ReportFolder(path, "second", DAEMON), "b");
        assertThat(assertReportOf("b")).isEmpty();
        assertThat(RunFiles.workFolder(path)).isDirectoryNotContaining("glob:**.zip");

        fork(first, "c");
        assertThat(assertReportOf("c")).singleElement().asString().contains("earlier results may be missing");
    }

    @Test
    void aRunWhoseFolderWasCleanedSaysSo(@TempDir Path bin) throws IOException {
        var first = new ReportFolder(path, "first", MAVEN);
        fork(first, "a");
        SessionMarker slow = first.begin(List.of("b"));
        Files.move(RunFiles.partsFolder(path), bin.resolve("parts"));

        first.finish(slow, resultOf("b"));

        assertThat(assertReportOf("b")).singleElement().asString().contains("earlier results may be missing");
    }
}
