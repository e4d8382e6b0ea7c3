package shop;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One invocation fails on purpose. */
@ExtendWith(Warehouse.class)
class AisleTest {
    static boolean carriersKnown;

    static {
        Journal.note("initialised AisleTest");
    }

    @Test
    void comesBeforeTheCarriers() {
        assertFalse(carriersKnown);
    }

    @Test
    @Tag("slow")
    void tagged() {
        fail("The command line excludes this tag");
    }

    @Test
    void draft() {
        fail("A filter excludes this method");
    }

    @Test
    @Disabled
    void disabled() {}

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void positive(int count) {
        assertTrue(count > 0);
    }

    @Nested
    @Tag("nested")
    class Shelf {
        @Test
        void isOpen() {
            assertTrue(Warehouse.open);
        }
    }
}
