package org.coverwright.internal.technique.decision.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RegionIndexTest {
    private static final int[] SIZES = {1_000, 256, 3};

    private final Random random = new Random(1);

    @Test
    void itFindsTheBoxesThatComparingEachFinds() {
        List<RuleRegion> boxes =
                Stream.generate(() -> box(this::side)).limit(300).toList();
        var index = new RegionIndex(box(size -> SegmentSet.range(0, size)), boxes);

        for (int round = 0; round < 2_000; round++) {
            RuleRegion asked = box(round % 2 == 0 ? this::side : size -> SegmentSet.only(random.nextInt(size)));
            assertThat(index.find(asked))
                    .isEqualTo(IntStream.range(0, boxes.size())
                            .filter(each -> boxes.get(each).intersects(asked))
                            .toArray());
        }
    }

    private static RuleRegion box(IntFunction<SegmentSet> sideOfSize) {
        return new RuleRegion(IntStream.of(SIZES).mapToObj(sideOfSize).toList());
    }

    /** All segments, those below a limit, those from it on, or all but one. */
    private SegmentSet side(int size) {
        int limit = random.nextInt(size);
        return switch (random.nextInt(4)) {
            case 0 -> SegmentSet.range(0, size);
            case 1 -> SegmentSet.range(0, limit);
            case 2 -> SegmentSet.range(limit, size);
            default -> SegmentSet.range(0, size).minus(SegmentSet.only(limit));
        };
    }
}
