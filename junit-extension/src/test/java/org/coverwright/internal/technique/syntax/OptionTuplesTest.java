package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionTuplesTest {

    private static boolean takes(int[] row, int[] tuple, int strength) {
        for (int i = 0; i < tuple.length; i += 2) {
            if (row[tuple[i]] != tuple[i + 1]) {
                return false;
            }
        }
        long used = Arrays.stream(row).filter(option -> option >= 0).count();
        return tuple.length / 2 == Math.min(strength, used);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void aRowGivesWhatItTakesBeyondTheRowBefore(int strength) {
        var random = new Random(strength);
        List<int[]> rows = Stream.generate(() -> random.ints(5, -1, 2).toArray())
                .limit(300)
                .toList();
        var tuples = new OptionTuples(rows, strength);
        for (int i = 1; i < rows.size(); i++) {
            var given = new BitSet();
            tuples.takenBy(rows.get(i), rows.get(i - 1), given::set);
            for (int number = 0; number < tuples.size(); number++) {
                boolean taken = takes(rows.get(i), tuples.get(number), strength);
                if (!taken || !takes(rows.get(i - 1), tuples.get(number), strength)) {
                    assertThat(given.get(number)).isEqualTo(taken);
                }
            }
        }
    }
}
