package org.coverwright.internal.technique.random;

import java.util.Random;

/** Gives the numbers that {@link Random} specifies, without the atomic update that slows each draw. It is for one thread. */
final class UnsharedRandom extends Random {

    private static final long serialVersionUID = 1;
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 0xBL;
    private static final int STATE_BITS = 48;
    private static final long MASK = (1L << STATE_BITS) - 1;

    private long state;

    UnsharedRandom(long seed) {
        super(seed);
        this.state = (seed ^ MULTIPLIER) & MASK;
    }

    @Override
    protected int next(int bits) {
        state = (state * MULTIPLIER + INCREMENT) & MASK;
        return (int) (state >>> (STATE_BITS - bits));
    }
}
