package org.coverwright.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.coverwright.Boundaries;
import org.coverwright.EachChoice;
import org.coverwright.Pairwise;
import org.coverwright.Partitions;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.figure.ItemReference;
import org.coverwright.internal.design.figure.NumberLineFigure;
import org.coverwright.internal.report.page.Gallery;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.PackedNumbers;
import org.coverwright.internal.result.ValueColumn;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the page is made from, with no browser. */
class FigureDataTest {

    @Test
    void everyPictureIsTheSameAfterAMerge(@TempDir Path merged) {
        var arguments = new ArrayList<>(List.of("merge", "--out", merged.toString()));
        for (int shard = 1; shard <= 3; shard++) {
            arguments.add(Run.of(Gallery.class, "coverwright.shard", shard + "/3")
                    .reportDir()
                    .toString());
        }
        MergeCommand.run(arguments, new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));

        assertThat(new Run(List.of(), "", merged).file("index.html").lines().toList())
                .isEqualTo(Run.of(Gallery.class).file("index.html").lines().toList())
                .anyMatch(line -> line.contains("State diagram"));
    }

    @Test
    void packedNumbersComeBackAsTheyWere() {
        int[] numbers = {0, 31, 32, 1_023, 1_024, 7, Integer.MAX_VALUE};
        var text = new StringBuilder();
        Arrays.stream(numbers).forEach(number -> PackedNumbers.append(text, number));

        assertThat(PackedNumbers.unpack(text.toString())).isEqualTo(numbers);
        assertThat(PackedNumbers.unpackSet("AAC")).containsExactly(0, 1, 4);
    }

    @Test
    void aParameterThatACaseLacksIsMarkedAbsent() {
        Value one = Value.constant("1", "1", 1);
        Case round = Case.of(List.of(new ParameterValue("radius", one)));
        Case square = Case.of(List.of(new ParameterValue("side", one)));

        assertThat(ValueColumn.of(List.of(round, round)))
                .containsExactly(new ValueColumn("radius", List.of("1"), "AA", -1, List.of(), Map.of()));
        assertThat(ValueColumn.of(List.of(round, square)))
                .containsExactly(
                        new ValueColumn("radius", List.of("1", "-"), "AB", 1, List.of(), Map.of()),
                        new ValueColumn("side", List.of("-", "1"), "AB", 0, List.of(), Map.of()));
    }

    static class Stacked {
        @EachChoice
        @Pairwise
        @Boundaries(invalid = false)
        void both(@Range("1..9") int size, boolean a, @Values({"x", "y", "z"}) String b) {}
    }

    @Test
    void figuresFollowTheNamesThatStackedCriteriaGet() throws IOException {
        MethodResult result =
                ReportFolder.read(Run.of(Stacked.class).reportDir()).methods().get(0);
        NumberLineFigure lines = result.detail().figures().stream()
                .filter(NumberLineFigure.class::isInstance)
                .map(NumberLineFigure.class::cast)
                .findFirst()
                .orElseThrow();
        ItemReference item = lines.lines().get(2).others().get(1).items().get(0);

        assertThat(item.kind()).isEqualTo("values of @Boundaries");
        int criterion =
                result.coverage().stream().map(CriterionResult::kind).toList().indexOf(item.kind());
        assertThat(result.detail().links().get(criterion).descriptions().get(item.number()))
                .isEqualTo("b=y");
    }

    static class Wide {
        record Six(boolean a, boolean b, boolean c, boolean d, boolean e, boolean f) {}

        @Pairwise
        void narrow(@ValuesFrom("many") int code, Six first) {}

        @Pairwise
        void wide(@ValuesFrom("many") int code, Six first, Six second, Six third, Six fourth) {}

        static List<Integer> many() {
            return IntStream.range(0, 100).boxed().toList();
        }
    }

    @Test
    void aMethodsDataGrowsWithItsValuesAndNotWithTheirPairs() {
        Run run = Run.of(Wide.class);
        List<Integer> sizes = run.file("index.html")
                .lines()
                .filter(line -> line.startsWith("<template>"))
                .map(String::length)
                .sorted()
                .toList();
        int cases = run.test("wide").getAsJsonArray("cases").size();

        // Each case has 25 values and 300 pairs.
        assertThat(sizes.get(1)).isLessThan(cases * 25 * 6).isLessThan(sizes.get(0) * 25 / 7);
    }

    static class Large {
        @Partitions(invalid = false)
        void many(@ValuesFrom("thousand") int code, boolean flag) {}

        static List<Integer> thousand() {
            return IntStream.range(0, 1_000).boxed().toList();
        }
    }

    @Test
    void whatIsTooLargeToDrawIsNamed() {
        assertThat(Run.of(Large.class).file("index.html")).contains("Too large to draw: code.");
    }
}
