package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.EachChoice;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real JVMs that die without a word. */
class KilledForkTest {
    private static final String PROBLEM =
            "A test JVM did not finish, so its results are missing from this report. It was to run ";

    @TempDir
    Path build;

    @TempDir
    Path reports;

    static class Finishes {
        @EachChoice
        void ships(boolean express) {}
    }

    static class DiesInSetUp {
        @BeforeAll
        static void die() {
            Runtime.getRuntime().halt(137);
        }

        @EachChoice
        void pays(boolean card) {}
    }

    static class DiesInACase {
        @EachChoice
        void refunds(boolean whole) {
            Runtime.getRuntime().halt(137);
        }
    }

    static class PlainAndDies {
        @Test
        void dies() {
            Runtime.getRuntime().halt(137);
        }
    }

    private void assertReport(List<String> methods, String lost) throws IOException {
        var report = new Run(List.of(), "", reports);
        assertThat(report.json().getAsJsonArray("tests"))
                .extracting(test -> test.getAsJsonObject().get("method").getAsString())
                .isEqualTo(methods);
        assertThat(report.json().getAsJsonArray("problems"))
                .extracting(JsonElement::getAsString)
                .containsExactly(PROBLEM + lost + ".");
        assertThat(report.file("index.html")).contains(PROBLEM + lost);
        assertThat(report.file("summary.md"))
                .contains(PROBLEM, "This report is incomplete")
                .doesNotContain("all passed");
        assertThat(ReportFolder.read(reports).problems()).containsExactly(PROBLEM + lost + ".");
    }

    @Test
    void aForkThatDiesBeforeItsFirstCaseIsNamedByTheNext() throws Exception {
        TestJvm.run(DiesInSetUp.class, build, reports);

        assertThat(TestJvm.run(Finishes.class, build, reports)).contains(PROBLEM + "KilledForkTest$DiesInSetUp.pays.");
        assertReport(List.of("ships"), "KilledForkTest$DiesInSetUp.pays");
    }

    @Test
    void theLastForkLeavesAReportOfThoseThatFinished() throws Exception {
        TestJvm.run(Finishes.class, build, reports);
        TestJvm.run(DiesInACase.class, build, reports);

        assertReport(List.of("ships"), "KilledForkTest$DiesInACase.refunds");
    }

    @Test
    void aRunThatDiesAloneDoesNotLeaveTheLastRunsReport() throws Exception {
        Run.of(Finishes.class, "coverwright.report.dir", reports.toString());
        TestJvm.run(DiesInSetUp.class, build, reports);

        assertReport(List.of(), "KilledForkTest$DiesInSetUp.pays");
    }

    @Test
    void norDoesARunOfPlainTestsThatDies() throws Exception {
        Run.of(Finishes.class, "coverwright.report.dir", reports.toString());
        TestJvm.run(PlainAndDies.class, build, reports);

        assertThat(reports).isDirectoryNotContaining("glob:**.{json,html,md}");
    }

    @Test
    void manyLostMethodsAreNamedByTheirClasses() throws IOException {
        var folder = new ReportFolder(reports, "run");
        SessionMarker marker = folder.begin(
                IntStream.range(0, 20).mapToObj(i -> "CartTest.method" + i).toList());
        folder.expect(marker, List.of("PayTest.pays"));

        assertReport(List.of(), "21 methods of CartTest, PayTest");
    }
}
