package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two executions of Surefire and one of Failsafe in one build, with no setting of ours. */
class FailsafeTest {

    @ParameterizedTest
    @CsvSource({ENGINE + ", 6.1.3, 3.6.1", EXTENSION + ", 5.10.5, 3.2.5"})
    void eachPluginKeepsItsReportAndItsCommand(String artifact, String junit, String plugins, @TempDir Path folder)
            throws Exception {
        Project project = Project.maven("shop", folder, artifact, junit, plugins);

        Output failed = project.shell("mvn verify -Pintegration").failed();
        assertThat(failed.text()).contains(SameEverywhereTest.TOTALS);
        assertThat(failed.totals()).isEqualTo("Tests run: 4, Failures: 1, Errors: 0, Skipped: 0");
        Report units = project.report();
        assertThat(units.methods()).contains("threeByThree", "inStock").doesNotContain("delivers");
        assertThat(project.report("target/coverwright-failsafe").methods()).containsExactly("delivers");
        assertThat(project.report("target/coverwright-failsafe").figures("delivers", "pairs"))
                .isEqualTo("3/4, 1 failed");

        Output again = project.shell(failed.rerunCommand()).failed();
        assertThat(again.totals()).isEqualTo("Tests run: 1, Failures: 1, Errors: 0, Skipped: 0");
        assertThat(again.text()).contains("express=true, abroad=true", "no plane");
        assertThat(again.rerunCommand()).isEqualTo(failed.rerunCommand());
        assertThat(project.report()).isEqualTo(units);
        assertThat(project.report("target/coverwright-failsafe").figures("delivers", "pairs"))
                .isEqualTo("0/4, 1 failed");
    }

    @Test
    void thePluginDecidesAndNotTheNameOfTheClass(@TempDir Path folder) throws Exception {
        Project project = Project.maven("shop", folder, ENGINE, "6.1.3", "3.6.1");

        for (String forks : List.of("0", "1")) {
            Output output = project.shell("mvn verify -Pintegration -Dtest=DeliveryIT -Dmaven.test.failure.ignore"
                    + " -Dit.test='Faulty#lastFails' -DforkCount=" + forks);

            assertThat(output.text()).contains("Rerun: mvn test \"-Dtest=shop.DeliveryIT#delivers\"");
            assertThat(output.rerunCommand()).startsWith("mvn verify \"-Dit.test=shop.Faulty#lastFails\"");
            assertThat(project.report().methods()).containsExactly("delivers");
            assertThat(project.report("target/coverwright-failsafe").methods()).containsExactly("lastFails");
        }
    }
}
