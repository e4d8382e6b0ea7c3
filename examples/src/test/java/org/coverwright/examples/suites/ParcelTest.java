package org.coverwright.examples.suites;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.coverwright.Costly;
import org.coverwright.Expected;
import org.coverwright.KnownFailure;
import org.coverwright.LockedCases;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.junit.jupiter.api.AfterAll;

/** Suites that last: rows with expected values in a lock, a known bug, and a value that is costly to change. */
class ParcelTest {
    private static String connected = "";
    private static int connections;

    enum Zone {
        HOME,
        EUROPE,
        WORLD
    }

    @Pairwise
    @LockedCases("postage.csv")
    void charges(Zone zone, boolean express, boolean insured, @Expected int postage) {
        assertEquals(postage, postage(zone, express, insured));
    }

    @Pairwise
    @KnownFailure(when = "zone == WORLD and insured", reason = "SHOP-12")
    void labels(Zone zone, boolean express, boolean insured) {
        assertEquals(insured, label(zone, express, insured).contains("insured"));
    }

    @Pairwise
    void books(Zone zone, boolean express, @Costly @Values({"post", "courier"}) String carrier) {
        connectTo(carrier);
        assertTrue(postage(zone, express, false) > 0);
    }

    @AfterAll
    static void eachCarrierWasConnectedOnce() {
        assertTrue(connections <= 2);
        connections = 0;
    }

    private static void connectTo(String carrier) {
        connections += carrier.equals(connected) ? 0 : 1;
        connected = carrier;
    }

    private static int postage(Zone zone, boolean express, boolean insured) {
        return (4 + 5 * zone.ordinal()) * (express ? 2 : 1) + (insured ? 3 : 0);
    }

    /** The bug SHOP-12: the customs note takes the place of the word. */
    private static String label(Zone zone, boolean express, boolean insured) {
        return (express ? "express " : "") + (zone == Zone.WORLD ? "customs" : insured ? "insured" : "");
    }
}
