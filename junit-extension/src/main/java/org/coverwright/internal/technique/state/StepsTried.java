package org.coverwright.internal.technique.state;

import org.coverwright.internal.design.TrackedArgument;

/**
 * The steps of a walk or a scenario that one run tried, and which of them are to blame if the run failed.
 *
 * @param count includes a step that failed, but not one that the test merely walked away from
 * @param onlyBlamed whether criteria are to give only the items of the steps that are to blame
 */
public record StepsTried(int count, EndingPlace ending, boolean onlyBlamed) implements TrackedArgument {

    /** Where the test was when it ended. */
    public enum EndingPlace {
        /** In the last step tried, which alone is to blame. */
        IN_A_STEP,
        /** The test left the walk early with no step failing, so no step is to blame. */
        BETWEEN_STEPS,
        /** Before the first step or after the last. A check there may have caught any step, so all are to blame. */
        OUTSIDE_STEPS
    }

    @Override
    public StepsTried failingPart() {
        return new StepsTried(count, ending, true);
    }

    /** How many steps at the start of the walk give no items, because they passed and only blamed steps are wanted. */
    public int skipped() {
        if (!onlyBlamed) {
            return 0;
        }
        return switch (ending) {
            case IN_A_STEP -> count - 1;
            case BETWEEN_STEPS -> count;
            case OUTSIDE_STEPS -> 0;
        };
    }
}
