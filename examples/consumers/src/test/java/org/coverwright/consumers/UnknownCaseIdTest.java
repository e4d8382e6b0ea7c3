package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An id in {@code coverwright.case} fails a build when no case has it, and never when another fork or module does. */
class UnknownCaseIdTest {
    private static final String FORKS = " -DforkCount=2 -DreuseForks=false";

    private static String idOfFailure(Output output) {
        return output.last("(?<=coverwright.case=)\\w+");
    }

    @Test
    void forksAndModulesLeaveRoomForEachOthersCases(@TempDir Path folder) throws Exception {
        Project project = Project.maven("reactor", folder, Project.ENGINE, "6.1.3", "3.6.1");
        String id =
                idOfFailure(project.shell("mvn test -pl second -Dtest=LateTest").failed());

        Output found =
                project.shell("mvn test -Dfixed -Dcoverwright.case=" + id).succeeded();
        assertThat(found.text()).containsOnlyOnce("ran late");

        // The second module by itself is a project whose run ends with it.
        Files.delete(folder.resolve("pom.xml"));
        String alone = "mvn test -f second/pom.xml -Dfixed" + FORKS + " -Dcoverwright.case=" + id;
        assertThat(project.shell(alone).succeeded().text()).containsOnlyOnce("ran late");
        Output stale = project.shell(alone + ",000000000000 -Dsurefire.rerunFailingTestsCount=1")
                .failed();
        assertThat(stale.text()).contains("there is no case with the id 000000000000.");
    }
}
