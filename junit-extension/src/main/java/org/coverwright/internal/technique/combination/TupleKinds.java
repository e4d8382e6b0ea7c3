package org.coverwright.internal.technique.combination;

/** What reports call the tuples of each width. */
public final class TupleKinds {
    public static final String VALUES = "values";
    public static final String PAIRS = "pairs";

    private TupleKinds() {}

    static String ofWidth(int width) {
        return switch (width) {
            case 1 -> VALUES;
            case 2 -> PAIRS;
            default -> width + "-tuples";
        };
    }
}
