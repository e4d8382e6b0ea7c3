package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.coverwright.internal.result.RunResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
    private static final String UNFINISHED = "A test JVM did not finish";

    @Test
    void theFilesSayThatAForkIsMissingUntilItHasEnded(@TempDir Path path) throws IOException {
        var folder = new ReportFolder(path, "run");
        RunResult nothing = RunResult.merge(List.of());
        SessionMarker slow = folder.begin(List.of());

        assertThat(folder.finish(folder.begin(List.of()), nothing).problems())
                .as("the console, while the other fork lives")
                .isEmpty();
        assertThat(path.resolve("coverage.json")).content().contains(UNFINISHED);

        folder.finish(slow, nothing);
        assertThat(path.resolve("coverage.json")).content().doesNotContain(UNFINISHED);
        assertThat(ReportFolder.read(path).problems()).isEmpty();
    }
}
