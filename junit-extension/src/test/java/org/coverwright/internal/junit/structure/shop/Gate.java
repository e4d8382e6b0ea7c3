package org.coverwright.internal.junit.structure.shop;

/** Code under test. The tests name its lines. */
public class Gate {
    private final int limit;

    public Gate(int limit) {
        this.limit = limit;
    }

    public static boolean opens(boolean a, boolean b, boolean c) {
        return (a && b) || c;
    }

    public int admit(int people) {
        if (people > limit) {
            throw new IllegalArgumentException("too many");
        }
        return people;
    }
}
