package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Range;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;

/** Tables of so many bands that targets are kept near their cells, and that cuts are gathered. */
class ManyBandsTest {
    private static final int BANDS = 1_500;

    static class Fixture {
        void bands(@Range("0..14999") int n, @Expected int band) {}
    }

    private static Design design(String method, IntStream bands, IntFunction<String> cell) {
        var rows = new ArrayList<>(
                bands.mapToObj(band -> cell.apply(band) + " | " + band).toList());
        Collections.shuffle(rows, new Random(1));
        return Models.design(
                DecisionTable.class, Map.of("value", "n | band\n" + String.join("\n", rows)), Fixture.class, method);
    }

    private static String tenValues(int band) {
        return 10 * band + ".." + (10 * band + 9);
    }

    @Test
    void bothEndsOfEachBandAreTried() {
        Design design = design("bands", IntStream.range(0, BANDS), ManyBandsTest::tenValues);

        assertThat(design.cases())
                .allMatch(each -> each.expected()
                        .get(0)
                        .value()
                        .sample()
                        .equals((int) each.values().get(0).sample() / 10));
        assertThat(Designs.rows(design).stream().map(row -> (int) row.get(0)).filter(n -> n % 10 == 0 || n % 10 == 9))
                .hasSize(2 * BANDS);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void aMissingBandIsFound() {
        assertThatThrownBy(() -> design(
                        "bands", IntStream.range(0, BANDS).filter(band -> band != 777), ManyBandsTest::tenValues))
                .hasMessageContaining("no rule matches n=777");
    }
}
