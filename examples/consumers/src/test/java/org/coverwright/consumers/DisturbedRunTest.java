package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report of a Maven run in which a fork is killed, a case is flaky, or another run or module uses the folder. */
class DisturbedRunTest {
    private static final String FORK_EACH = " -DreuseForks=false -Dsurefire.runOrder=alphabetical";
    private static final String DIES = "@BeforeAll static void die() { Runtime.getRuntime().halt(137); }";

    @TempDir
    Path folder;

    private static Project shop(Path folder) throws IOException {
        return Project.maven("shop", folder, ENGINE, "6.1.3", "3.6.1");
    }

    private static void write(Project project, String className, String members) throws IOException {
        Files.writeString(
                project.folder().resolve("src/test/java/shop/" + className + ".java"),
                "package shop; import org.coverwright.*; import org.junit.jupiter.api.*; class " + className + " { "
                        + members + " }");
    }

    private static String method(String name, String body) {
        return "@EachChoice void " + name + "(boolean flag) throws Exception { " + body + " }";
    }

    @Test
    void killedForksAreNamedBesideTheResultsOfTheOthers() throws Exception {
        Project project = shop(folder);
        write(project, "Fork1", DIES + method("first", ""));
        write(project, "Fork2", method("second", ""));
        write(project, "Fork3", method("third", "Runtime.getRuntime().halt(137);"));

        for (String forks : List.of(FORK_EACH, " -DforkCount=3")) {
            assertThat(project.shell("mvn test -Dtest='Fork?'" + forks).exit()).isNotZero();

            assertThat(project.report().text()).contains("It was to run Fork1.first.", "Fork3.third.");
            if (forks.equals(FORK_EACH)) {
                assertThat(project.report().figures("second", "values")).isEqualTo("2/2");
            }
        }
    }

    @Test
    void aRunThatStartsAndEndsDuringAnotherTakesNothingFromItsReport() throws Exception {
        Project project = shop(folder);
        write(project, "Fork1", method("fails", "Assertions.assertTrue(flag);"));
        write(project, "Fork2", """
                @Test void runsMaven() throws Exception {
                    var maven = new ProcessBuilder("mvn", "surefire:test", "-Dtest=Second").redirectErrorStream(true).start();
                    String output = new String(maven.getInputStream().readAllBytes());
                    Assertions.assertTrue(output.contains("Second.passes: 2 cases"), output);
                }""");
        write(project, "Second", method("passes", ""));

        Output output = project.shell("mvn test -Dtest='Fork?'" + FORK_EACH);

        assertThat(output.totals()).isEqualTo("Tests run: 3, Failures: 1, Errors: 0, Skipped: 0");
        assertThat(project.report().methods()).containsExactly("fails");
        assertThat(project.report().figures("fails", "values")).isEqualTo("1/2, 1 failed");
    }

    @Test
    void modulesWithoutForksShareOneFolder() throws Exception {
        Project root = shop(folder);
        for (String name : List.of("cart", "pay")) {
            Project module = shop(folder.resolve(name));
            module.edit("pom.xml", "<artifactId>shop</artifactId>", "<artifactId>" + name + "</artifactId>");
            write(module, "Own", method(name, ""));
        }
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>shop</groupId> <artifactId>all</artifactId> <version>1</version> <packaging>pom</packaging>
                  <modules> <module>cart</module> <module>pay</module> </modules>
                </project>""");

        root.shell("mvn test -Dtest=Own -DforkCount=0 -Dcoverwright.report.dir=\"$PWD/all\"")
                .succeeded();

        assertThat(root.report("all").methods()).containsExactly("cart", "pay");
    }

    @Test
    void aCaseThatPassesOnRetryIsFlaky() throws Exception {
        Project project = shop(folder);
        write(project, "Cold", "static int calls; " + method("warms", "Assertions.assertNotEquals(1, ++calls);"));

        project.shell("mvn test -Dtest=Cold -Dsurefire.rerunFailingTestsCount=1")
                .succeeded();

        assertThat(folder.resolve("target/coverwright/summary.md"))
                .content()
                .contains("| **flaky** | Cold.warms | 1 of 2 cases failed and then passed");
    }
}
