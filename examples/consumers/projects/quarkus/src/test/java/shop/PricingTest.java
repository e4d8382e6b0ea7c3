package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.coverwright.AllCombinations;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.StructuralCoverage;
import org.coverwright.Values;
import org.coverwright.Walk;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import shop.Pricing.Tier;

/** Two of its methods fail on purpose. */
@QuarkusTest
class PricingTest {
    @Inject
    Pricing pricing;

    @AllCombinations
    @InvalidThrows(IllegalArgumentException.class)
    @StructuralCoverage(Pricing.class)
    void rejects(
            Tier tier,
            @Values(
                            value = {"49", "50"},
                            invalid = "-1")
                    int total) {
        assertEquals(tier == Tier.MEMBER && total == 50, pricing.fee(tier, total) == 0);
    }

    @Pairwise
    @InvalidThrows(IllegalArgumentException.class)
    void neverRejects(@Values(value = "49", invalid = "1000") int total) {
        pricing.fee(Tier.GUEST, total);
    }

    @ParameterizedTest
    @Pairwise
    @InvalidThrows(IllegalArgumentException.class)
    void fed(@Values(value = "1000", invalid = "-1000") int total) {
        pricing.fee(Tier.GUEST, total);
    }

    @StateTransitions("[*] --> GUEST\nGUEST --> MEMBER : join\nMEMBER --> GUEST : leave")
    void walks(Walk<Tier, String> walk) {
        Tier[] tier = {Tier.GUEST};
        walk.run(event -> tier[0] = event.equals("join") ? Tier.MEMBER : Tier.GUEST, () -> tier[0]);
    }

    @RandomCases(count = 1, soak = 1000)
    void soaks(@Range("0..99") int total) {
        assertTrue(pricing.fee(Tier.GUEST, total) == 5 && total != 37);
    }

    @Pairwise
    @Disabled
    void disabled(Tier tier) {}

    @Test
    void plain() {
        assertEquals(5, pricing.fee(Tier.GUEST, 1));
    }
}
