package org.coverwright.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StableHashTest {

    // Users store case ids. The value is from a separate reading of the method's definition, in Python.
    @Test
    void theDigestNeverChanges() {
        assertThat(StableHash.of(List.of("Integer:18", "String:東京"))).isEqualTo("6d8c853d854e");
    }

    @Test
    void nearlyEqualCasesGetDistinctIds() {
        assertThat(IntStream.range(0, 300_000)
                        .mapToObj(n -> StableHash.of(List.of("Integer:" + n / 1000, "Integer:" + n % 1000)))
                        .distinct()
                        .count())
                .isEqualTo(300_000);
        assertThat(StableHash.of(List.of("ab", "c"))).isNotEqualTo(StableHash.of(List.of("a", "bc")));
    }
}
