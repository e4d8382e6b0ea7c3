package shop;

import static org.junit.jupiter.api.Assertions.assertFalse;

import org.coverwright.AllCombinations;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;

/** Added to the shop project where JUnit has parameterized classes. Each of the three places has one failing case. */
class FaultyClasses extends FaultyContract {
    @Nested
    @ParameterizedClass
    @AllCombinations
    class Configured {
        private final boolean duplex;

        Configured(boolean duplex) {
            this.duplex = duplex;
        }

        @Test
        void prints() {
            assertFalse(duplex, "no duplex");
        }

        @AllCombinations
        void staples(boolean thick) {
            assertFalse(duplex && thick, "no staple");
        }
    }
}
