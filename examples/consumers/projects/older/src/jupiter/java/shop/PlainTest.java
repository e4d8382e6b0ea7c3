package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void doubles(int number) {
        assertEquals(2 * number, number + number);
    }

    @Test
    @Disabled
    void disabled() {}

    @Nested
    class Inner {
        @Test
        void adds() {
            assertEquals(2, 1 + 1);
        }
    }
}
