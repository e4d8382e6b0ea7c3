package org.coverwright.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.coverwright.Coverwright;
import org.coverwright.examples.testing.Launched;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The textbooks' figures for the examples in this package. */
class RuleFiguresTest {

    @TempDir
    Path reports;

    @Test
    void theTriangleHasEightPossibleRulesAndCountsOf64() {
        Launched run = Launched.of(TriangleTableTest.class, reports, Map.of());

        assertThat(run.console()).anyMatch(line -> line.contains("covering all 8 possible rules"));
        assertThat(reports.resolve("coverage.json")).content().contains("The rule counts add up to 64 ");
    }

    @Test
    void theNextDayHas22RulesOfWhichFourThrow() {
        Launched run = Launched.of(NextDayTableTest.class, reports, Map.of());

        assertThat(run.console())
                .anyMatch(line -> line.contains("covering all 22 rules"))
                .noneMatch(line -> line.startsWith("warning"));
        assertThat(run.results().stream()
                        .filter(name -> name.contains("-> throws"))
                        .map(name -> name.split(":")[0])
                        .distinct())
                .hasSize(4);
    }

    @Test
    void fourOfTheGraphsSixFeasibleCombinationsAreEnough() {
        Launched run = Launched.of(CommandGraphTest.class, reports, Map.of());

        assertThat(run.console())
                .contains("CommandGraphTest.executes: 4 cases passed, covering all 6 effects, 12 causes and 12 links");
        assertThat(reports.resolve("coverage.json")).content().contains("6 of the 8 combinations");
    }

    @Test
    void theBlocksNeed15CasesForAllPairs() {
        assertThat(Coverwright.design(BlockTreeTest.class, "sorts").cases()).hasSize(15);
    }
}
