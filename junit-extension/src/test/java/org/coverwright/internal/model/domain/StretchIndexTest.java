package org.coverwright.internal.model.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StretchIndexTest {
    @Test
    void findsInOrderAllThatASearchOfTheWholeListFinds() {
        var random = new Random(5);
        for (int round = 0; round < 200; round++) {
            List<IntervalSet> sets = Stream.generate(() -> stretch(random).union(stretch(random)))
                    .limit(1 + random.nextInt(5))
                    .distinct()
                    .toList();
            var index = new StretchIndex<>(sets, set -> set);
            assertThat(index).isEqualTo(sets);
            for (int at = -1; at < 30; at++) {
                Rational position = Rational.of(at);
                assertThat(index.near(position).stream()
                                .filter(set -> set.contains(position))
                                .distinct())
                        .as("%s in %s", position, sets)
                        .containsExactlyElementsOf(sets.stream()
                                .filter(set -> set.contains(position))
                                .toList());
            }
        }
    }

    private static IntervalSet stretch(Random random) {
        int from = 2 * random.nextInt(10);
        Rational lower = random.nextInt(8) == 0 ? null : Rational.of(from);
        Rational upper = random.nextInt(8) == 0 ? null : Rational.of(from + 2 * random.nextInt(4));
        return IntervalSet.of(new Interval(
                lower, lower == null || random.nextBoolean(), upper, upper == null || random.nextBoolean()));
    }
}
