package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same counts and the same report, whichever jar, JUnit, Surefire, JDK, locale and number of forks. */
class SameEverywhereTest {
    // 1 plain + 9 + 5 fed + 1 disabled method + 3 constrained; 14 strings + 6 international;
    // 19 boundaries + 6 of the table + 1 tour + the 8 ways to leave out one digit.
    static final String TOTALS = "Tests run: 73, Failures: 0, Errors: 0, Skipped: 1";

    private static Project reference;
    private static String coverage;

    @BeforeAll
    static void runTheReference(@TempDir Path folder) throws Exception {
        reference = Project.maven("shop", folder, ENGINE, "6.1.3", "3.6.1");
        Output output = reference.shell("mvn test");
        assertThat(output.totals()).as(output.text()).isEqualTo(TOTALS);
        assertThat(output.text()).contains("CombinationsTest.threeByThree: 9 cases passed", "all 27 pairs");
        coverage = reference.report().text();
        assertThat(coverage).contains("größe=2.5, 都市=🙂");
    }

    private static void assertSameAsReference(Project project, String command) throws Exception {
        Output output = project.shell(command);
        assertThat(output.totals()).as(output.text()).isEqualTo(TOTALS);
        assertThat(output.text()).doesNotContain("Corrupted channel");
        assertThat(project.report().text()).isEqualTo(coverage);
    }

    @ParameterizedTest
    @CsvSource({
        EXTENSION + ", 5.10.5, 3.6.1",
        EXTENSION + ", 5.14.5, 3.6.1",
        EXTENSION + ", 6.1.3, 3.6.1",
        ENGINE + ", 5.10.5, 3.6.1",
        ENGINE + ", 5.11.4, 3.2.5",
        ENGINE + ", 5.12.2, 3.5.2",
        ENGINE + ", 5.13.4, 3.6.1",
        ENGINE + ", 5.14.5, 3.6.1"
    })
    void onEachVersion(String artifact, String junit, String surefire, @TempDir Path folder) throws Exception {
        assertSameAsReference(Project.maven("shop", folder, artifact, junit, surefire), "mvn test");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LANG=C LC_ALL=C mvn test -DargLine='-Duser.language=tr -Duser.country=TR'",
                "mvn test -DforkCount=2 -DargLine='-Duser.language=de -Duser.country=DE'",
                "mvn test -DreuseForks=false",
                "mvn test -DforkCount=0",
                "mvn test -Djunit.jupiter.execution.parallel.enabled=true -Djunit.jupiter.execution.parallel.mode.default=concurrent"
            })
    void howeverItIsRun(String command) throws Exception {
        assertSameAsReference(reference, command);
    }

    @Test
    void onAnotherJdk() throws Exception {

        assertSameAsReference(reference, "mvn test -Djvm='" + Tools.otherJava() + "'");
    }

    @Test
    void theManualsFirstProjectWorks(@TempDir Path folder) throws Exception {
        Output output = Project.maven(Project.FIRST, folder, ENGINE, List.of()).shell("mvn test");

        assertThat(output.totals()).isEqualTo("Tests run: 13, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(folder.resolve("target/coverwright/index.html")).isNotEmptyFile();
    }

    @Test
    void aNarrowerRunLeavesNothingOfTheLast() throws Exception {
        assertThat(reference
                        .shell("mvn test -Dtest='CombinationsTest#threeByThree'")
                        .totals())
                .startsWith("Tests run: 9,");
        assertThat(reference.report().text()).contains("threeByThree").doesNotContain("international");
        assertThat(reference.shell("mvn test -Dtest='CombinationsTest#plain'").totals())
                .startsWith("Tests run: 1,");
        assertThat(reference.folder().resolve("target/coverwright/coverage.json"))
                .doesNotExist();
    }

    @Test
    void shardsMergedByTheJarAloneEqualTheWholeRun() throws Exception {
        for (int shard = 1; shard <= 4; shard++) {
            String settings = " -Dcoverwright.shard=" + shard + "/4 -Dcoverwright.report.dir=shard" + shard;
            assertThat(reference
                            .shell("mvn test -Dcoverwright.minimumCoverage=100" + settings)
                            .exit())
                    .isZero();
        }

        Output merged =
                reference.shell("java -jar '" + Tools.builtJar(EXTENSION) + "' merge shard1 shard2 shard3 shard4");
        assertThat(merged.exit()).as(merged.text()).isZero();
        assertThat(reference.report().text()).isEqualTo(coverage);
    }
}
