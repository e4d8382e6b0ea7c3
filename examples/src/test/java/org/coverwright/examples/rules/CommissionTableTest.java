package org.coverwright.examples.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Range;

class CommissionTableTest {

    record Payout(BigDecimal commission, boolean praised) {}

    static Payout payout(BigDecimal sales, BigDecimal target) {
        if (sales.compareTo(target) < 0) {
            return new Payout(new BigDecimal("0.00"), false);
        }
        BigDecimal commission = sales.subtract(target).multiply(new BigDecimal("0.05"));
        return new Payout(commission.setScale(2, RoundingMode.HALF_UP), true);
    }

    @DecisionTable(remarks = "Owner", value = """
            Sales (EUR) | Commission (EUR)                | praised | Owner
            < target    | 0.00                            | no      | Finance
            >= target   | round((sales - target) * 5%, 2) | yes     | Sales
            """)
    void pays(
            @Range("0.00..9999.99") BigDecimal sales,
            @Range("100.00..5000.00") BigDecimal target,
            @Expected Payout payout) {
        assertEquals(payout, payout(sales, target));
    }
}
