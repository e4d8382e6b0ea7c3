package shop;

import static org.junit.jupiter.api.Assertions.assertFalse;

import org.coverwright.AllCombinations;
import org.junit.jupiter.api.Nested;

abstract class FaultyContract {
    @Nested
    class Refunds {
        @AllCombinations
        void refunds(boolean late) {
            assertFalse(late, "no refund");
        }
    }
}
