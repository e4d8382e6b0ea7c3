package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;
import static org.coverwright.consumers.Project.EXTENSION;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No build tool and no repository: javac, the console launcher and the jars as they were built. */
class ConsoleLauncherTest {
    private static final String CONSOLE = " -cp 'lib/*' org.junit.platform.console.ConsoleLauncher ";
    private static final String CLASSES = " --class-path classes:src/test/resources ";

    private static Project project;
    private static Report whole;

    @BeforeAll
    static void runAll(@TempDir Path folder) throws Exception {
        project = Project.bare("shop", folder, ENGINE, "6.1.3");
        whole = scan(project, "java");
        assertThat(whole.figures("threeByThree", "pairs")).isEqualTo("27/27");
    }

    private static Report scan(Project project, String java) throws Exception {
        Output output = project.shell(java + CONSOLE + "execute --scan-class-path classes" + CLASSES)
                .succeeded();
        assertThat(output.summary()).isEqualTo("72 tests successful, 0 tests failed");
        return project.report();
    }

    @Test
    void onAnotherJdk() throws Exception {
        assertThat(scan(project, "'" + Tools.otherJava() + "'")).isEqualTo(whole);
    }

    @Test
    void theExtensionAloneOnTheOldestJUnit(@TempDir Path folder) throws Exception {
        Project oldest = Project.bare("shop", folder, EXTENSION, "1.10.5");

        assertThat(scan(oldest, "java")).isEqualTo(whole);
        assertRerunsOneCase(oldest);
    }

    @Test
    void theRerunCommandIsTheLaunchersOwn() throws Exception {
        assertRerunsOneCase(project);
    }

    private static void assertRerunsOneCase(Project project) throws Exception {
        Output failed = project.shell("java" + CONSOLE + "execute -n '.*' -c 'shop.Faulty$Inner'" + CLASSES)
                .failed();
        assertThat(failed.summary()).isEqualTo("1 tests successful, 1 tests failed");

        Output again = project.shell(failed.rerunCommand()).failed();
        assertThat(again.summary()).isEqualTo("0 tests successful, 1 tests failed");
        assertThat(project.report().figures("breaks", "values")).isEqualTo("0/2, 1 failed");
        assertThat(project.powerShell(failed.rerunCommand()).summary()).isEqualTo(again.summary());
    }

    @Test
    void listsTheCasesThatNeedNoProviderAndRunsNone() throws Exception {
        Output listed = project.shell("java" + CONSOLE + "discover -c shop.Faulty" + CLASSES);

        assertThat(listed.text()).contains("row=b, column=2", "number=3").doesNotContain("ran number");
        // The seven cases of the method with a provider appear only when it runs.
        assertThat(listed.last("\\d+ tests found")).isEqualTo("13 tests found");
    }

    @Test
    void stopsAtTheFirstFailureIfAsked() throws Exception {
        Output stopped = project.shell(
                "java" + CONSOLE + "execute --fail-fast -m 'shop.Faulty#text(java.lang.String)'" + CLASSES);

        assertThat(stopped.summary()).isEqualTo("0 tests successful, 1 tests failed");
    }
}
