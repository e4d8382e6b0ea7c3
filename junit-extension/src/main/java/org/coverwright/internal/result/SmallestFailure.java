package org.coverwright.internal.result;

import org.coverwright.internal.design.StepTrace;
import org.jspecify.annotations.Nullable;

/**
 * What a failing case was shrunk to, or a failing walk shortened to.
 *
 * @param name its values, as in a case's name
 * @param symptom how it failed
 * @param finding how it was found, and how to keep it as a case
 * @param trace its steps, if it is a walk
 */
public record SmallestFailure(
        String name,
        FailureSymptom symptom,
        String finding,
        @Nullable StepTrace trace) {}
