package org.coverwright.internal.junit.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.EachChoice;
import org.coverwright.internal.report.ReportFolder;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** A class that fails outside its cases does not read as complete. */
class ClassFailureTest {
    static class Leaks {
        @AfterAll
        static void check() {
            throw new IllegalStateException("a connection leaked");
        }

        @EachChoice
        void saves(boolean draft) {}

        @Nested
        class Inner {
            @EachChoice
            void loads(boolean cached) {}
        }

        static class Apart {
            @EachChoice
            void counts(boolean all) {}
        }
    }

    abstract static class Contract {
        @Nested
        class Refunds {
            @EachChoice
            void refunds(boolean whole) {}
        }
    }

    static class Card extends Contract {}

    static class Cash extends Contract {
        @BeforeAll
        static void open() {
            throw new IllegalStateException("the till is locked");
        }
    }

    private static Run run(Class<?>... classes) {
        return Run.of(Stream.of(classes).map(DiscoverySelectors::selectClass).toList());
    }

    @Test
    void everyReportShowsTheCauseBesideTheMethodsThatRanInTheClass() throws IOException {
        Run run = run(Leaks.class, Leaks.Apart.class);

        assertThat(run.coverage("saves", "values")).startsWith("total=2 passed=2");
        for (String method : List.of("saves", "loads")) {
            assertThat(run.test(method).get("classFailures").toString())
                    .contains("IllegalStateException", "a connection leaked");
        }
        assertThat(run.test("counts").getAsJsonArray("classFailures")).isEmpty();
        assertThat(run.console()).contains("class failed: IllegalStateException");
        assertThat(run.file("summary.md"))
                .contains("all passed: 1 of 3")
                .containsPattern("\\*\\*failed\\*\\* \\| \\S+saves .*a connection leaked");
        assertThat(run.file("index.html")).contains("<li>class failed: IllegalStateException");
        assertThat(ReportFolder.read(run.reportDir()).methods())
                .filteredOn(MethodResult::hasFailed)
                .hasSize(2);
    }

    @Test
    void ofAnInheritedClassOnlyThePlaceThatFailedIsMarked() throws IOException {
        List<MethodResult> methods =
                ReportFolder.read(run(Card.class, Cash.class).reportDir()).methods();

        assertThat(methods)
                .hasSize(2)
                .filteredOn(MethodResult::hasFailed)
                .extracting(method -> method.id().outermostClass())
                .containsExactly(Cash.class.getName());
    }
}
