package org.coverwright.internal.junit.structure;

/** Code under test that only one test may initialise. */
final class Rates {
    static final int TOP = top(3);

    private Rates() {}

    private static int top(int bands) {
        int rate = 0;
        for (int i = 0; i < bands; i++) {
            rate += 10;
        }
        return rate;
    }

    static int of(int amount) {
        return amount * TOP;
    }
}
