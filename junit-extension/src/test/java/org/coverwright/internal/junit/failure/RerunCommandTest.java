package org.coverwright.internal.junit.failure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.internal.result.MethodId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RerunCommandTest {

    @Test
    void namesTheGradleTaskAndProjectThatRanTheCase(@TempDir Path root) throws IOException {
        Files.createFile(root.resolve("settings.gradle.kts"));
        Path app = root.resolve("app");

        assertThat(RerunCommand.gradleTask(root.resolve("build/tmp/test"), root))
                .isEqualTo(":test");
        assertThat(RerunCommand.gradleTask(app.resolve("build/tmp/slowTest"), app))
                .isEqualTo("-p app slowTest");
        assertThat(RerunCommand.gradleTask(root.resolve("build/tmp/test"), app))
                .as("a working folder that is not the project's")
                .isEqualTo("test");
    }

    @Test
    void aWildcardStandsForWhatAShellOrTheBuildToolWouldActOn() {
        var method = new MethodId("shop.Till$Größe", "it's 5$, or 50% & 1+1 #2!$shop", "int");

        assertThat(RerunCommand.mavenSelection(method)).isEqualTo("shop.Till?Größe#it's 5?? or 50? ? 1?1 ?2??shop");
        assertThat(RerunCommand.gradleSelection(method)).isEqualTo("shop.Till$Größe.it's 5*, or 50* * 1+1 #2*$shop");
    }

    @Test
    void usesTheWrapperOfTheBuildsRoot(@TempDir Path root) throws IOException {
        Path app = Files.createDirectory(root.resolve("app"));
        for (String file : List.of("pom.xml", "app/pom.xml", "settings.gradle")) {
            Files.createFile(root.resolve(file));
        }
        assertThat(RerunCommand.mavenProgram(app, ShellQuoting.UNIX)).isEqualTo("mvn");
        assertThat(RerunCommand.gradleProgram(app, ShellQuoting.WINDOWS)).isEqualTo("gradle");

        for (String file : List.of("mvnw", "mvnw.cmd", "gradlew", "gradlew.bat")) {
            assertThat(Files.createFile(root.resolve(file)).toFile().setExecutable(true))
                    .isTrue();
        }
        assertThat(RerunCommand.mavenProgram(app, ShellQuoting.UNIX)).isEqualTo("./mvnw");
        assertThat(RerunCommand.mavenProgram(app, ShellQuoting.WINDOWS)).isEqualTo(".\\mvnw");
        assertThat(RerunCommand.gradleProgram(app, ShellQuoting.UNIX)).isEqualTo("./gradlew");
        assertThat(RerunCommand.gradleProgram(root, ShellQuoting.WINDOWS)).isEqualTo(".\\gradlew");
    }
}
