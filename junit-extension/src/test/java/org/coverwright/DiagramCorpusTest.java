package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.coverwright.testing.Run;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Diagrams from other projects' documentation, as they are. The figures were counted from their arrows. */
class DiagramCorpusTest {
    static class Corpus {
        @StateTransitions(file = "target/corpus/diagram", switches = 1, invalidEvents = true)
        void walks(Walk<String, String> walk) {
            String state = walk.start();
            for (Step<String, String> step : walk) {
                assertThat(step.from()).isEqualTo(state);
                state = step.to();
            }
        }
    }

    private static Run run(String name) throws IOException {
        Path file = Path.of("target/corpus/diagram");
        Files.createDirectories(file.getParent());
        Files.copy(Shared.file("corpus/" + name), file, StandardCopyOption.REPLACE_EXISTING);
        return Run.of(Corpus.class);
    }

    @ParameterizedTest
    @CsvSource({
        "real/aries-requester.puml, 3, 2, 0, 0",
        "real/iceoryx-client.puml, 5, 9, 0, 0",
        "real/temporal-activity.puml, 12, 22, 0, 0",
        // 4 ways into Running and 4 out of it, 7 disconnections, and 3 other arrows.
        "real/everest-module.mmd, 8, 18, 0, 0",
        // Only a hidden arrow leads on from REQUESTED, so most of the diagram cannot be reached.
        "real/edc-transfer.puml, 7, 7, 20, 22",
        "states/openfeature-provider.mmd, 6, 14, 0, 0",
        "states/repl-kit.mmd, 4, 32, 1, 1",
        "states/dataspace-transfer.puml, 5, 7, 0, 0",
        // 6 inside On and 2 internal ones; 3 from each of On's 4 states, less one overridden; 5 outside On.
        "states/jpl-device.plantuml, 7, 24, 0, 0"
    })
    void runsAsItIs(String name, int states, int transitions, int unreachable, int stranded) throws IOException {
        Run run = run(name);

        String figures = "total=%1$s passed=%1$s failed=0 notRun=0 undecided=0 infeasible=%2$s";
        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("walks", "states")).isEqualTo(figures.formatted(states, unreachable));
        assertThat(run.coverage("walks", "transitions")).isEqualTo(figures.formatted(transitions, stranded));
    }

    @Test
    void aDiagramWithNoStartIsRefused() throws IOException {
        assertThat(run("real/kueue.mmd").failures()).singleElement().asString().contains("the diagram has no start");
    }
}
