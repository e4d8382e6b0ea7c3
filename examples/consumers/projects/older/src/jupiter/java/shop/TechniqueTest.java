package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.coverwright.InputCoverage;
import org.coverwright.Pairwise;
import org.coverwright.StructuralCoverage;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The methods that use us cannot run, and must say so. */
class TechniqueTest {
    @Pairwise
    void pairs(boolean gift, boolean member) {}

    @Disabled
    @Pairwise
    void disabled(boolean gift, boolean member) {}

    @ParameterizedTest
    @Pairwise
    void fed(boolean gift, boolean member) {}

    @ParameterizedTest
    @ValueSource(booleans = true)
    @InputCoverage
    void measured(boolean gift) {}

    @Test
    @StructuralCoverage(PlainTest.class)
    void structure() {}

    @Test
    void beside() {
        assertEquals(2, 1 + 1);
    }
}
