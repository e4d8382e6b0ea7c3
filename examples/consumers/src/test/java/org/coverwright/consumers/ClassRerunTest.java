package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rerun commands of a class's case, of a method's case within it, and of a case in an inherited nested class. */
class ClassRerunTest {
    private static final List<String> FAILURES = List.of("no duplex", "no staple", "no refund");

    @Test
    void underGradle(@TempDir Path folder, @TempDir Path daemons) throws Exception {
        Project project =
                Project.gradle("shop", folder, ENGINE, "6.1.3", daemons).with("classes");
        try {
            Output all = project.shell("gradle integrationTest --tests '*FaultyClasses*' --tests '*FaultyContract*'");
            for (String failure : FAILURES) {
                Output again = project.shell(commandAfter(failure, all)).failed();
                assertThat(again.text()).contains(failure, "1 failed");
                assertThat(again.text()).containsPattern("(?m)^1 test completed");
            }
        } finally {
            project.shell("gradle --stop");
        }
    }

    @Test
    void underTheConsoleLauncher(@TempDir Path folder) throws Exception {
        Project project = Project.bare("classes", folder, ENGINE, "6.1.3");
        Output all = project.shell("java -cp 'lib/*' org.junit.platform.console.ConsoleLauncher execute"
                + " --class-path classes -n '.*' -c shop.FaultyClasses --details=summary");
        for (String failure : FAILURES) {
            Output again = project.shell(commandAfter(failure, all)).failed();
            assertThat(again.text()).contains(failure);
            assertThat(again.summary()).as(again.text()).isEqualTo("0 tests successful, 1 tests failed");
        }
    }

    private static String commandAfter(String failure, Output output) {
        assertThat(output.failed().text()).contains(failure);
        return Pattern.compile(failure + ".*\\R\\s*Rerun: (.*)")
                .matcher(output.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
