package org.coverwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.consumers.Project.ENGINE;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One rerun command serves PowerShell and a POSIX shell, with all that could go wrong in it at once. */
class PowerShellTest {
    private static final String UTF_8 = "LC_ALL=C.UTF-8 ";

    @Test
    void aNestedClassWithAForeignNameIsRerunThroughTheWrapper(@TempDir Path folder) throws Exception {
        Project project = Project.maven("shop", folder.resolve("my shop"), ENGINE, "6.1.3", "3.6.1");
        project.edit("src/test/java/shop/Faulty.java", "void breaks(", "void zerbrichtGrößen(");
        Path wrapper = Files.writeString(project.folder().resolve("mvnw"), "#!/bin/sh\n" + UTF_8 + "exec mvn \"$@\"\n");
        assertThat(wrapper.toFile().setExecutable(true)).isTrue();

        String command = project.shell("./mvnw test '-Dtest=Faulty$Inner' -Dcoverwright.seed=7")
                .rerunCommand();
        assertThat(command)
                .startsWith("./mvnw test \"-Dtest=shop.Faulty?Inner#zerbrichtGrößen\" \"-Dcoverwright.seed=7\" ");

        // From files, since this JVM may be unable to pass on an argument that is not ASCII.
        Files.writeString(project.folder().resolve("pasted.ps1"), command);
        for (Output again : new Output[] {project.shell("sh pasted.ps1"), project.powerShell("./pasted.ps1")}) {
            assertThat(again.totals()).isEqualTo("Tests run: 1, Failures: 0, Errors: 1, Skipped: 0");
            assertThat(again.text()).contains("flag=true");
        }
    }
}
