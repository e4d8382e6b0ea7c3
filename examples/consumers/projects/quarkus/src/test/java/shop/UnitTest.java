package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.coverwright.Pairwise;
import org.coverwright.StructuralCoverage;
import shop.Pricing.Tier;

/** It stays in the launcher's class loader, and measures the same class as a test in Quarkus's does. */
@StructuralCoverage(Pricing.class)
class UnitTest {
    @Pairwise
    void withoutQuarkus(Tier tier) {
        assertEquals(5, new Pricing().fee(tier, 1));
    }
}
