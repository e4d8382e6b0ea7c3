package org.coverwright.examples.structure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.coverwright.StructuralCoverage;
import org.junit.jupiter.api.Test;

/** Reaches 100%, since the source excludes what cannot run. */
@StructuralCoverage(value = Shifts.class, statements = 100, decisions = 100)
class ShiftsTest {

    @Test
    void alternate() {
        assertEquals("early", Shifts.of(0));
        assertEquals("late", Shifts.of(-1));
    }
}
