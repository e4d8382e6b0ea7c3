package org.coverwright.internal.design;

/** The sizes past which a model is refused. {@link #CASES} is the default of {@link DesignOptions#maxCases}. */
public final class ModelLimits {
    public static final int CASES = 100_000;
    public static final long TUPLES = 50_000_000;
    public static final int FILE_BYTES = 16 << 20;
    public static final int STRENGTH = 6;
    public static final int NESTING = 500;
    public static final int UNFOLDED_STATES = 1_000_000;

    private ModelLimits() {}
}
