package org.coverwright.internal.structure.model;

/** Whether the values of an evaluation's conditions can hold together. The better come first. */
public enum EvaluationFeasibility {
    /** No contradiction is known. */
    POSSIBLE,
    /** They contradict each other unless a field or a call gives two values within the decision. */
    NEEDS_CHANGE,
    /** They contradict each other about a local variable. */
    IMPOSSIBLE
}
