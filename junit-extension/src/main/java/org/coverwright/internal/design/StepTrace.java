package org.coverwright.internal.design;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a walk or a scenario that ran, as reports keep them.
 *
 * @param steps all that were planned, whether or not the test came to them; empty if they are too many to keep
 * @param failedStep counted from 1, or 0 if the test did not fail within a step
 */
public record StepTrace(List<TracedStep> steps, int failedStep) {

    /** Null if the test did not fail within a step, or if the steps were not kept. */
    public @Nullable TracedStep failed() {
        return failedStep == 0 || steps.isEmpty() ? null : steps.get(failedStep - 1);
    }

    /**
     * One step. That of a scenario has its number and text as its event, and its states are empty.
     *
     * @param data the label of each of the event's components, by its name
     */
    public record TracedStep(String from, String event, Map<String, String> data, String to, boolean valid) {}
}
