package org.coverwright.internal.technique.combination.pict;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Shared;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real model files, against the rows that PICT printed for them. */
class PictCorpusTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "otel-spans",
                "otel-traces",
                "real001",
                "real020",
                "real021",
                "real023",
                "real026",
                "real030",
                "real031",
                "real035",
                "real037",
                "real039"
            })
    void theSamePairsInNoMoreRows(String name) throws IOException {
        String text = read(name + ".txt");
        List<PictParameter> parameters =
                new PictFile(new ModelSource(text, new ModelLocation(name)), PictDialect.DEFAULT, 2).parameters;
        List<List<String>> theirs = read(name + ".pict-rows.tsv")
                .lines()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        List<List<String>> ours = Picts.design(text).cases().stream()
                .map(each -> each.inputs().stream()
                        .map(input -> (input.value().valid() ? "" : "~")
                                + input.value().sample())
                        .toList())
                .toList();

        assertThat(ours).hasSizeLessThanOrEqualTo(theirs.size());
        if (name.equals("real039")) {
            // Its sub-models overlap, and PICT then misses some feasible pairs.
            assertThat(pairs(ours, parameters)).containsAll(pairs(theirs, parameters));
            assertThat(pairs(ours, parameters))
                    .hasSize(Designs.criterion(Picts.design(text), "pairs").size());
        } else {
            assertThat(pairs(ours, parameters)).isEqualTo(pairs(theirs, parameters));
        }
    }

    private static String read(String name) throws IOException {
        return Files.readString(Shared.file("corpus/pict/" + name)).replace("\uFEFF", "");
    }

    /** With each alias as its value's first name. A row with a negative value counts only for that value's pairs. */
    private static Set<String> pairs(List<List<String>> rows, List<PictParameter> parameters) {
        var pairs = new HashSet<String>();
        for (List<String> row : rows) {
            boolean negative = row.stream().anyMatch(cell -> cell.startsWith("~"));
            List<String> cells = IntStream.range(0, row.size())
                    .mapToObj(i -> i + "=" + firstName(parameters.get(i), row.get(i)))
                    .toList();
            for (int i = 0; i < row.size(); i++) {
                for (int j = 0; j < i; j++) {
                    if (!negative || row.get(i).startsWith("~") || row.get(j).startsWith("~")) {
                        pairs.add(cells.get(j) + " " + cells.get(i));
                    }
                }
            }
        }
        return pairs;
    }

    private static String firstName(PictParameter parameter, String cell) {
        return parameter.values().stream()
                .filter(value -> value.names().contains(cell.startsWith("~") ? cell.substring(1) : cell))
                .findFirst()
                .orElseThrow()
                .name();
    }
}
