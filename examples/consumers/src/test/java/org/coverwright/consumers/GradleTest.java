package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class GradleTest {
    // As under Surefire, but Gradle counts both cases that the engine announces for the disabled method.
    private static final String TOTALS = "74 tests, 0 failures, 2 skipped";
    private static final String REPORT = "build/coverwright";
    private static final String SECOND_REPORT = "build/coverwright-integrationTest";

    @TempDir
    static Path daemons;

    private static Project project;
    private static Report whole;

    @BeforeAll
    static void runInOneJvm(@TempDir Path folder) throws Exception {
        project = Project.gradle("shop", folder, ENGINE, "6.1.3", daemons);
        project.shell("gradle test").succeeded();
        assertThat(totals(project, "test")).isEqualTo(TOTALS);
        whole = project.report(REPORT);
        assertThat(whole.figures("threeByThree", "pairs")).isEqualTo("27/27");
    }

    @AfterAll
    static void stopTheDaemon() throws Exception {
        if (project != null) {
            project.shell("gradle --stop").succeeded();
        }
    }

    /** Gradle prints no count for a task that passes, so they are taken from its XML. */
    private static String totals(Project project, String task) throws Exception {
        var suites = new ArrayList<Element>();
        try (var files = Files.newDirectoryStream(project.folder().resolve("build/test-results/" + task), "*.xml")) {
            for (Path file : files) {
                suites.add(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(file.toFile())
                        .getDocumentElement());
            }
        }
        return Stream.of("tests", "failures", "skipped")
                .map(count -> suites.stream()
                                .mapToInt(suite -> Integer.parseInt(suite.getAttribute(count)))
                                .sum()
                        + " " + count)
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Dforks=2", "-DforkEvery=1"})
    void forksWriteOneReport(String forking) throws Exception {
        project.shell("gradle test --rerun " + forking).succeeded();

        assertThat(totals(project, "test")).isEqualTo(TOTALS);
        assertThat(project.report(REPORT)).isEqualTo(whole);
        assertThat(project.folder().resolve(REPORT + "/parts")).isDirectoryContaining("glob:**-000001.zip");
    }

    @Test
    void theExtensionAloneOnTheOldestJUnitGivesTheSame(@TempDir Path folder) throws Exception {
        Project other = Project.gradle("shop", folder, EXTENSION, "5.10.5", daemons);
        other.shell("gradle test").succeeded();

        assertThat(totals(other, "test")).isEqualTo("73 tests, 0 failures, 1 skipped");
        assertThat(other.report(REPORT)).isEqualTo(whole);
    }

    @Test
    void theManualsFirstProjectWorks(@TempDir Path folder) throws Exception {
        Project first = Project.gradle(Project.FIRST, folder, ENGINE, "6.1.3", daemons);
        Files.copy(
                project.folder().resolve("gradle.properties"),
                folder.resolve("gradle.properties"),
                StandardCopyOption.REPLACE_EXISTING);
        first.shell("gradle test").succeeded();

        assertThat(totals(first, "test")).isEqualTo("13 tests, 0 failures, 0 skipped");
        assertThat(folder.resolve(REPORT + "/index.html")).isNotEmptyFile();
    }

    @Test
    void nothingIsLeftOfAnEarlierRun() throws Exception {
        project.shell("gradle test --tests '*.strings'").succeeded();
        assertThat(project.report(REPORT).methods()).containsExactly("strings");

        project.shell("gradle test --tests '*.plain'").succeeded();
        assertThat(totals(project, "test")).isEqualTo("1 tests, 0 failures, 0 skipped");
        assertThat(project.folder().resolve(REPORT + "/coverage.json")).doesNotExist();
    }

    @Test
    void aSecondTaskHasItsOwnReportAndCommand() throws Exception {
        Output failed = project.shell("gradle test --rerun integrationTest --tests '*IT' --continue")
                .failed();
        assertThat(totals(project, "integrationTest")).isEqualTo("4 tests, 1 failures, 0 skipped");
        assertThat(project.report(SECOND_REPORT).figures("delivers", "pairs")).isEqualTo("3/4, 1 failed");

        Output again = project.shell(failed.rerunCommand()).failed();
        assertThat(again.text()).contains("express=true, abroad=true", "no plane");
        assertThat(totals(project, "integrationTest")).isEqualTo("1 tests, 1 failures, 0 skipped");
        assertThat(project.report(SECOND_REPORT).figures("delivers", "pairs")).isEqualTo("0/4, 1 failed");
        assertThat(project.report(REPORT)).isEqualTo(whole);
    }

    @Test
    void aCaseInANestedClassCanBeRunAgain() throws Exception {
        Output failed =
                project.shell("gradle integrationTest --tests '*.breaks'").failed();

        assertThat(project.shell(failed.rerunCommand()).failed().text()).contains("flag=true");
        assertThat(totals(project, "integrationTest")).isEqualTo("1 tests, 1 failures, 0 skipped");

        assertThat(project.powerShell(failed.rerunCommand()).failed().text()).contains("flag=true");
        assertThat(totals(project, "integrationTest")).isEqualTo("1 tests, 1 failures, 0 skipped");
    }

    @Test
    void aMinimumFailsABuildWhoseCasesWereOnlySkipped() throws Exception {
        project.shell("gradle integrationTest --tests '*.skips' -Dcoverwright.minimumCoverage=50")
                .succeeded();

        Output output = project.shell("gradle integrationTest --tests '*.skips' -Dcoverwright.minimumCoverage=100");
        assertThat(output.failed().text()).contains("minimum", "rainy=true");
        assertThat(project.report(SECOND_REPORT).figures("skips", "values")).isEqualTo("1/2");
    }
}
