package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import jakarta.inject.Inject;
import org.coverwright.Pairwise;
import shop.Pricing.Tier;

/** For another profile, Quarkus closes its class loader and makes a new one. */
@QuarkusTest
@TestProfile(SaleTest.Sale.class)
class SaleTest {
    public static class Sale implements QuarkusTestProfile {}

    @Inject
    Pricing pricing;

    @Pairwise
    void inAProfile(Tier tier) {
        assertEquals(5, pricing.fee(tier, 1));
    }
}
