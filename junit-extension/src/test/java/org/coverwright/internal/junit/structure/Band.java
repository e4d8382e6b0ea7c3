package org.coverwright.internal.junit.structure;

/** Code under test that only one test may initialise. */
enum Band {
    LOW(1),
    HIGH(9);

    private final int rate;

    Band(int rate) {
        this.rate = rate > 5 ? 5 : rate;
    }

    int rate() {
        return rate;
    }
}
