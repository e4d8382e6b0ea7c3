package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A parent POM may give our jar to modules whose JUnit it does not serve. Their other tests must not notice. */
class OlderJUnitTest {
    private static final String NEEDS = "needs JUnit Jupiter 5.10 or later";

    @ParameterizedTest
    @CsvSource({
        "5.8.2, 3.2.5, " + ENGINE,
        "5.8.2, 3.6.1, " + EXTENSION,
        "5.9.3, 3.6.1, " + ENGINE,
        "5.9.3, 3.2.5, " + EXTENSION
    })
    void anOldJupiterRunsAllButOurMethods(String jupiter, String surefire, String artifact, @TempDir Path folder)
            throws Exception {
        Output output = Project.maven(
                        "older",
                        folder,
                        artifact,
                        List.of("jupiter.version=" + jupiter, "surefire.version=" + surefire))
                .shell("mvn test")
                .failed();

        // 3 plain and 1 beside ours pass, 2 are disabled, and 4 more use us.
        assertThat(output.totals()).as(output.text()).isEqualTo("Tests run: 10, Failures: 0, Errors: 4, Skipped: 2");
        assertThat(output.text()).doesNotContain("NoClassDefFoundError", "NoSuchMethodError");
        for (String method : List.of("pairs", "fed", "measured", "structure")) {
            assertThat(output.text())
                    .containsPattern("TechniqueTest." + method + ".*" + NEEDS + ", and this is " + jupiter);
        }
        assertThat(folder.resolve("target/coverwright")).doesNotExist();
    }

    /** Without the engine nothing of ours can add a failing test, and the console has to do. */
    @ParameterizedTest
    @CsvSource({
        ENGINE + ", 'Tests run: 3, Failures: 0, Errors: 1, Skipped: 1'",
        EXTENSION + ", 'Tests run: 2, Failures: 0, Errors: 0, Skipped: 1'"
    })
    void junit4AloneRunsItsOwnTests(String artifact, String totals, @TempDir Path folder) throws Exception {
        Output output = Project.maven("older", folder, artifact, List.of("surefire.version=3.6.1"))
                .shell("mvn test");

        assertThat(output.totals()).as(output.text()).isEqualTo(totals);
        assertThat(output.text())
                .containsPattern("TechniqueTest.pairs: .*" + NEEDS)
                .doesNotContain("NoClassDefFoundError", "NoSuchMethodError");
    }
}
