package org.coverwright.internal.util;

/** What reports call the tuples of each width. */
public final class TupleKinds {
    public static final String VALUES = "values";
    public static final String PAIRS = "pairs";
    /** The tuples that have a value of each parameter. */
    public static final String COMBINATIONS = "combinations";
    /** Begins the kind of the tuples that hold an invalid value. */
    public static final String INVALID = "invalid-";
    /** Follows the width in the kind of tuples wider than pairs. */
    static final String WIDE = "-tuples";

    private TupleKinds() {}

    /** Whether the items of a kind combine valid values of several parameters. */
    public static boolean combinesValidValues(String kind) {
        return kind.equals(PAIRS) || kind.equals(COMBINATIONS) || (kind.endsWith(WIDE) && !kind.startsWith(INVALID));
    }

    public static String ofWidth(int width) {
        return switch (width) {
            case 1 -> VALUES;
            case 2 -> PAIRS;
            default -> width + WIDE;
        };
    }
}
