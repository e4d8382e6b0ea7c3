package org.coverwright.internal.technique.tree.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import org.coverwright.ClassificationTree;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommaInNumberTest {
    static class Fixture {
        @ClassificationTree("price: 1,5")
        void decimalComma(BigDecimal price) {}

        @ClassificationTree("count: many = 10..1,000")
        void thousands(int count) {}

        @ClassificationTree("price: 1, 5")
        void twoClasses(BigDecimal price) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"decimalComma", "thousands"})
    void isRefusedWithItsLine(String method) {
        assertThatThrownBy(() -> Designs.of(Fixture.class, method))
                .hasMessageContaining("line 1")
                .hasMessageContaining("could be part of a number");
    }

    @Test
    void aSpaceAfterItSeparatesClasses() {
        assertThat(Designs.of(Fixture.class, "twoClasses").cases()).hasSize(2);
    }
}
