package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.engine.Launch.names;

import java.util.List;
import org.coverwright.Pairwise;
import org.coverwright.ValuesFrom;
import org.junit.jupiter.api.Test;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;

/** An id in {@code coverwright.case} that no case of the run has fails the run, once. */
class UnmatchedCaseIdTest {

    static class Late {
        static List<String> docks() {
            return List.of("north", "south");
        }

        @Pairwise
        void unloads(@ValuesFrom("docks") String dock) {}
    }

    @Suite
    @SelectClasses(Late.class)
    static class LateSuite {}

    private static List<Launch> withAndWithoutTheEngine(String ids, Class<?>... classes) {
        return List.of(
                Launch.of(Launch.request(classes).configurationParameter("coverwright.case", ids)),
                Launch.underJupiter(Launch.request(classes).configurationParameter("coverwright.case", ids)));
    }

    @Test
    void theOtherIdsStillRun() {
        String ids = Launch.caseId(Late.class, "unloads", "dock=south") + ",0123456789ab";
        for (Launch launch : withAndWithoutTheEngine(ids, Mixed.class, Late.class)) {
            assertThat(names(launch.passed)).containsExactlyInAnyOrder("plain()", "dock=south");
            assertThat(launch.failed.values())
                    .singleElement()
                    .satisfies(fault -> assertThat(fault).hasStackTraceContaining("no case with the id 0123456789ab."));
        }
    }

    @Test
    void theReasonIsTheFailuresOwnMessage() {
        for (Launch launch : withAndWithoutTheEngine("0123456789ab", Mixed.class)) {
            assertThat(launch.failed.values()).singleElement().asString().contains("no case with the id 0123456789ab.");
        }
    }

    @Test
    void anIdMayBelongToASuiteOrToAClassBesideIt() {
        String ids = Launch.caseId(Late.class, "unloads", "dock=south") + ","
                + Launch.caseId(Mixed.class, "letters", "letter=b");
        for (Launch launch : withAndWithoutTheEngine(ids, Mixed.class, LateSuite.class)) {
            assertThat(launch.failed).isEmpty();
            assertThat(names(launch.passed)).containsExactlyInAnyOrder("plain()", "dock=south", "letter=b");
        }
    }
}
