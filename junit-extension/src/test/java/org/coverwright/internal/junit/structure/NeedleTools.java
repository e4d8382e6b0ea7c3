package org.coverwright.internal.junit.structure;

/** Static methods that {@link Needles} uses, and that no test measures. */
final class NeedleTools {
    private NeedleTools() {}

    static int parity(int number) {
        return number & 1;
    }

    static int rounds(int step) {
        return roundsUpTo(12, step);
    }

    private static int roundsUpTo(long end, int step) {
        int rounds = 0;
        for (long at = 0; at != end && rounds < 100_000; at += step) {
            rounds++;
        }
        return rounds;
    }
}
