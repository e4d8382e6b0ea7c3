package org.coverwright.internal.structure.model;

import org.coverwright.internal.util.DisplayText;

/** Stops code that has taken more steps than it may. It is an AssertionError so that it never counts as a rejection. */
public final class EndlessLoopError extends AssertionError {
    private static final long serialVersionUID = 1L;

    public EndlessLoopError(long steps) {
        super("The code was stopped after " + DisplayText.count(steps, "step")
                + " (calls and rounds of loops), and seems to be in an endless loop."
                + " If it does need more, raise steps in @StructuralCases.");
    }
}
