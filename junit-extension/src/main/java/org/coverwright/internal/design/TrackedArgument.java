package org.coverwright.internal.design;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An argument that records what the test does with it, as a walk does. If a value's fresh instance implements this, it
 * is told when the test's body ends, and is then passed to {@link Criterion#exercised}.
 */
public interface TrackedArgument {

    /**
     * Called when the body has returned without throwing.
     *
     * @throws AssertionError if the test did not do what it must, such as take its whole walk
     */
    default void finish() {}

    /** Called when the body has thrown. It gives what the test is to end with, which by default is the same. */
    default Throwable outcomeOf(Throwable thrown) {
        return thrown;
    }

    /** Lines for a failure's message that say how far the test came, or the empty string. */
    default String progress() {
        return "";
    }

    /** Whether the argument itself checks {@code @InvalidThrows}, so that the body as a whole must not throw. */
    default boolean checksRejection() {
        return false;
    }

    /**
     * For a failed run, a view that shows criteria only the part that is to blame, such as one step of a walk. Whatever
     * else the run exercised has passed. By default the whole run is to blame.
     */
    default TrackedArgument failingPart() {
        return this;
    }

    /** For a walk, its steps for the report, without the list of them if they are more than {@code mostSteps}. */
    default @Nullable StepTrace trace(boolean passed, int mostSteps) {
        return null;
    }

    static List<TrackedArgument> failingParts(List<TrackedArgument> tracked) {
        return tracked.stream().map(TrackedArgument::failingPart).toList();
    }
}
