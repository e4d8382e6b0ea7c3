package org.coverwright.internal.technique.partition;

/** What reports call the classes and boundary values of parameters, and their combinations. */
public final class ChoiceKinds {
    public static final String PARTITIONS = "partitions";
    public static final String PARTITION_PAIRS = "partition-pairs";
    public static final String PARTITION_COMBINATIONS = "partition-combinations";
    public static final String BOUNDARIES = "boundaries";
    public static final String BOUNDARY_PAIRS = "boundary-pairs";
    public static final String BOUNDARY_COMBINATIONS = "boundary-combinations";

    private ChoiceKinds() {}
}
