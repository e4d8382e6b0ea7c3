package org.coverwright.internal.junit.structure.shop;

/** Code under test, with a line of its own for each number. */
public final class Dial {
    private Dial() {}

    public static String name(int number) {
        return switch (number) {
            case 0 -> "zero";
            case 1 -> "one";
            case 2 -> "two";
            default -> "many";
        };
    }

    /** A class within another. */
    public static final class Knob {
        private Knob() {}

        public static int turn(int from) {
            return from + 1;
        }
    }
}
