package org.coverwright.examples.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Range;

class DiscountWorkbookTest {

    static double rateFor(boolean member, int total) {
        return !member ? 0 : total < 100 ? 0.05 : 0.1;
    }

    @DecisionTable(file = "pricing.xlsx#Discounts")
    void discounts(boolean member, @Range("0..9999") int total, @Expected double rate) {
        assertEquals(rate, rateFor(member, total));
    }
}
