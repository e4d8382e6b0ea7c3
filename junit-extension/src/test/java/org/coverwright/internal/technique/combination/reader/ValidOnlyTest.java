package org.coverwright.internal.technique.combination.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.coverwright.AllCombinations;
import org.coverwright.BaseChoice;
import org.coverwright.EachChoice;
import org.coverwright.Length;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The combinatorial techniques under {@code invalid = false}. */
class ValidOnlyTest {
    static class Fixture {
        @AllCombinations(invalid = false)
        @ValidWhen("end >= start")
        void all(
                @Range("1..3") int start,
                @Values(
                                value = {"1", "2", "3"},
                                invalid = "9")
                        int end) {}

        @Pairwise(invalid = false, include = "count=3, name=a")
        @ValidWhen("length(name) <= count")
        void pairs(@Range("1..3") int count, @Length("1..3") String name, boolean gift, TestCase testCase) {
            assertThat(testCase.isValid()).isTrue();
            assertThat(name.length()).isBetween(1, count);
        }

        @EachChoice(invalid = false)
        void each(@Range("1..9") int count) {}

        @BaseChoice(invalid = false)
        void base(@Range("1..9") int count, boolean gift) {}

        void file(TestCase testCase) {}
    }

    @Test
    void noValueIsInvalidAndNoRuleIsBroken() {
        assertThat(Designs.rows(Designs.of(Fixture.class, "all")))
                .containsExactlyInAnyOrder(
                        List.of(1, 1), List.of(1, 2), List.of(1, 3), List.of(2, 2), List.of(2, 3), List.of(3, 3));
        assertThat(Models.names(Designs.of(Fixture.class, "each")))
                .containsExactlyInAnyOrder("count=1", "count=5", "count=9");
    }

    @Test
    void onlyValidItemsAreCounted() {
        Run run = Run.ofMethod(Fixture.class, "pairs");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed().get(0)).startsWith("count=3, name=a,");
        assertThat(run.coverage("pairs", "values")).startsWith("total=8 passed=8");
        assertThat(run.coverage("pairs", "pairs")).startsWith("total=18 passed=18");
        assertThat(run.console()).doesNotContain("invalid-pairs", "broken-rules");
    }

    @Test
    void theBaseIsStillNominal() {
        assertThat(Models.names(Designs.of(Fixture.class, "base")))
                .containsExactly(
                        "count=5, gift=false", "count=1, gift=false", "count=9, gift=false", "count=5, gift=true");
    }

    @Test
    void aFilesNegativeValuesAreLeftOutAndSoIsASeedRowWithOne(@TempDir Path folder) throws IOException {
        Path model =
                Files.writeString(folder.resolve("m.pict"), "A: ~0, 1, 2 (3)\nB: x, y\nIF [A] = 2 THEN [B] = \"x\";");
        Path seeds = Files.writeString(folder.resolve("s.tsv"), "A\tB\n~0\tx");

        Design design = Models.design(
                Pairwise.class,
                Map.of("file", model.toString(), "includeFile", seeds.toString(), "invalid", false),
                Fixture.class,
                "file");

        assertThat(Models.names(design)).containsExactlyInAnyOrder("A=1, B=x", "A=1, B=y", "A=2, B=x");
        assertThat(design.warnings()).singleElement().asString().contains("is left out: it has an invalid value");
    }
}
