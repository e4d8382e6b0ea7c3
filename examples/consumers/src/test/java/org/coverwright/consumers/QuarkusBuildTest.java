package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Quarkus loads our jar again for each profile, and calls each test method itself. */
class QuarkusBuildTest {

    @ParameterizedTest
    @ValueSource(strings = {ENGINE, EXTENSION})
    void verdictsAndCoverageAreAsAnywhereElse(String artifact, @TempDir Path folder) throws Exception {
        Project project = Project.maven("quarkus", folder, artifact, List.of("quarkus.analytics.disabled=true"));

        Output output = project.shell("mvn test").failed();
        // The invalid case that is not rejected; the soak, and the smallest input that fails as it did.
        assertThat(output.totals()).as(output.text()).endsWith("Failures: 3, Errors: 0, Skipped: 1");
        assertThat(output.text())
                .containsPattern("total=~1000\\RExpected java.lang.IllegalArgumentException to be thrown")
                .contains("of the soak: total=37", "smallest failure: total=37");

        Report report = project.report();
        assertThat(report.methods())
                .containsExactlyInAnyOrder(
                        "rejects", "neverRejects", "fed", "walks", "soaks", "disabled", "inAProfile", "withoutQuarkus");
        assertThat(report.figures("rejects", "combinations")).isEqualTo("4/4");
        assertThat(report.figures("rejects", "invalid-combinations")).isEqualTo("2/2");
        assertThat(report.figures("neverRejects", "values")).isEqualTo("1/2, 1 failed");
        assertThat(report.figures("fed", "values")).isEqualTo("2/2");
        assertThat(report.figures("walks", "transitions")).isEqualTo("2/2");
        assertThat(report.figures("disabled", "values")).isEqualTo("0/2");
        assertThat(report.figures("inAProfile", "values")).isEqualTo("2/2");
        assertThat(report.figures("withoutQuarkus", "values")).isEqualTo("2/2");
        assertThat(report.structure("shop.Pricing", "mcdc")).isEqualTo("3/3");
    }
}
