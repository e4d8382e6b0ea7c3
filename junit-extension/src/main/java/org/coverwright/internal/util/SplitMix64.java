package org.coverwright.internal.util;

/** The SplitMix64 generator, which gives the same numbers on every JDK. */
public final class SplitMix64 {
    private long state;

    public SplitMix64(long seed) {
        this.state = seed;
    }

    /** A number from 0 up to, but not including, the bound. */
    public int below(int bound) {
        state += 0x9E3779B97F4A7C15L;
        return (int) (((scramble(state) >>> 32) * bound) >>> 32);
    }

    /** The generator's mixing function, in whose result every bit depends on every bit of the argument. */
    public static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 32);
    }

    /** A random value for each column, below that column's size. */
    public int[] row(int[] sizes) {
        int[] row = new int[sizes.length];
        for (int column = 0; column < row.length; column++) {
            row[column] = below(sizes[column]);
        }
        return row;
    }
}
