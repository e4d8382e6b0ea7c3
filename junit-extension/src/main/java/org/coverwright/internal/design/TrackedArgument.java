package org.coverwright.internal.design;

import java.util.List;

/**
 * An argument that watches what the test does with it, as a walk does. A value whose fresh instance implements this is
 * told when the test's body ends, and is then shown to the criteria.
 */
public interface TrackedArgument {

    /**
     * Called when the body has returned without throwing.
     *
     * @throws AssertionError if the test did not do what it must, such as take its whole walk
     */
    default void finish() {}

    /** Lines for a failure's message that say how far the test came, or the empty string. */
    default String progress() {
        return "";
    }

    /** Whether the probe itself holds the test to {@code @InvalidThrows}, so that the body as a whole must not throw. */
    default boolean checksRejection() {
        return false;
    }

    /**
     * For a run that failed, the probe that shows criteria only the part that is to blame, such as one step of a walk.
     * Whatever else the run exercised has passed. By default the whole run is to blame.
     */
    default TrackedArgument failingPart() {
        return this;
    }

    /** The {@link #failingPart} of each probe. */
    static List<TrackedArgument> failingParts(List<TrackedArgument> probes) {
        return probes.stream().map(TrackedArgument::failingPart).toList();
    }
}
