package shop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Warehouse.class)
class DispatchTest {
    static List<String> docks;

    static {
        Journal.note("initialised DispatchTest");
    }

    @BeforeAll
    static void findDocks() {
        docks = List.of("north", "south");
        Journal.note("carriers " + Carrier.values().length);
    }

    static List<String> docks() {
        return docks;
    }

    @Test
    void isStillOpen() {
        assertTrue(Warehouse.open);
    }

    // The technique methods go here.
}
