package org.coverwright.examples.structure;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.coverwright.Length;
import org.coverwright.Range;
import org.coverwright.StructuralCases;

class PostageTest {

    @StructuralCases(value = Postage.class, methods = "fee")
    void neverNegative(boolean member, @Range("0..9999") int total, @Length("0..12") String coupon) {
        assertTrue(Postage.fee(member, total, coupon) >= 0);
    }
}
