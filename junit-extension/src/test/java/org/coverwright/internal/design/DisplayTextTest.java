package org.coverwright.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DisplayTextTest {

    // Users store case ids. The value is from a separate reading of the method's definition, in Python.
    @Test
    void theDigestNeverChanges() {
        assertThat(DisplayText.digest(List.of("Integer:18", "String:東京"))).isEqualTo("6d8c853d854e");
    }

    @Test
    void nearlyEqualCasesGetDistinctIds() {
        assertThat(IntStream.range(0, 300_000)
                        .mapToObj(n -> DisplayText.digest(List.of("Integer:" + n / 1000, "Integer:" + n % 1000)))
                        .distinct()
                        .count())
                .isEqualTo(300_000);
        assertThat(DisplayText.digest(List.of("ab", "c"))).isNotEqualTo(DisplayText.digest(List.of("a", "bc")));
    }
}
