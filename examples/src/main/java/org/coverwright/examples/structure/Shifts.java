package org.coverwright.examples.structure;

/** Code with parts that no test can reach. */
public final class Shifts {
    // coverwright:exclude the class has no instances
    private Shifts() {
        throw new AssertionError();
    }

    public static String of(int week) {
        return switch (Math.floorMod(week, 2)) {
            case 0 -> "early";
            case 1 -> "late";
            default -> throw new AssertionError(week); // coverwright:exclude the remainder is 0 or 1
        };
    }
}
