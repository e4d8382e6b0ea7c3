package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.DecisionTable;
import org.coverwright.EachChoice;
import org.coverwright.Expected;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.result.MethodId;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class MarkdownSummaryTest {

    static class Fixture {
        @EachChoice
        void passes(boolean flag) {}

        @EachChoice
        void skips(boolean flag) {
            assumeTrue(flag);
        }

        @EachChoice
        void trips(boolean flag) {
            assertThat(flag).isTrue();
        }
    }

    static class Doubtful {
        @DecisionTable("""
                rule  | total | fee
                any   | -     | 0
                never | > 9   | 5
                """)
        void fees(@Range("0..9") int total, @Expected int fee) {}

        @EachChoice
        void fine(boolean flag) {}
    }

    static class Overloads {
        @EachChoice
        void pays(boolean card) {}

        @EachChoice
        void pays(boolean card, @Values("EUR") String currency) {}

        @EachChoice
        void ships(boolean express) {}
    }

    @Test
    void aMethodWithWarningsShowsThemAndComesBeforeCompleteOnes() {
        List<String> rows = Run.of(Doubtful.class)
                .file("summary.md")
                .lines()
                .filter(line -> line.contains("Doubtful."))
                .toList();

        assertThat(rows.get(0)).startsWith("| **warnings** |").contains("fees", "warning", "'never'", "unreachable");
        assertThat(rows.get(1)).startsWith("| complete |").contains("fine");
    }

    @Test
    void overloadsAreToldApartByTheirParameters() {
        Run run = Run.of(Overloads.class);

        assertThat(run.file("summary.md")).contains(".pays(boolean) |", ".pays(boolean, String) |", ".ships |");
        assertThat(run.console()).contains(".pays(boolean): ", ".pays(boolean, String): ", ".ships: ");
    }

    @Test
    void classesOfOneNameAreToldApartByTheirPackages() {
        List<List<String>> methods = Stream.of("cart.ApiTest", "pay.ApiTest")
                .map(name -> DistinctNames.candidates(new MethodId(name, "gets", "int")))
                .toList();

        assertThat(DistinctNames.choose(methods)).containsExactly("cart.ApiTest.gets(int)", "pay.ApiTest.gets(int)");
    }

    @Test
    void rowsAndStoriesBeyondTheLimitsAreCountedAcrossForks() throws IOException {
        var failed = new ArrayList<SummaryRow>();
        var complete = new ArrayList<SummaryRow>();
        for (int i = 0; i < 1_000; i++) {
            complete.add(SummaryRow.of("complete\tall\tfine" + i, ""));
        }
        for (int i = 0; i < 6; i++) {
            failed.add(SummaryRow.of("**failed**\tnone\tbroken" + i, "é".repeat(50_000)));
        }

        SummaryTable table = SummaryTable.fromBytes(
                SummaryTable.NONE.plus(complete).plus(failed).toBytes());
        String body = MarkdownSummary.body(table.plus(List.of()), SummaryTable.NONE);

        assertThat(body.lines().filter(line -> line.startsWith("### broken"))).hasSize(4);
        assertThat(body)
                .contains("The failures of 2 more methods are", "| broken5 |", "| fine993 |", "The other 6 are")
                .doesNotContain("fine994");
    }

    @Test
    void failuresAreCalledSoAndComeBeforeGaps() {
        assertThat(Run.of(Fixture.class).file("summary.md").lines().filter(line -> line.matches("\\|.*Fixture\\..*")))
                .map(line -> line.replaceFirst("\\| (\\S+) .*Fixture\\.(\\w+).*", "$1 $2"))
                .containsExactly("**failed** trips", "**gaps** skips", "complete passes");
    }
}
