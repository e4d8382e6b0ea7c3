package org.coverwright.internal.junit.plan;

import org.coverwright.internal.design.Case;
import org.coverwright.internal.result.CoverageTally;

/** The execution of the case at one index of a plan, which the tally counts under the same index. */
public abstract class PlannedCase extends BodyExecution {
    protected final CoverageTally tally;
    protected final int index;

    protected PlannedCase(MethodPlan plan, CoverageTally tally, int index) {
        super(plan);
        this.tally = tally;
        this.index = index;
    }

    @Override
    public Case testCase() {
        return plan().namedCases().cases().get(index);
    }

    @Override
    public String id() {
        return plan().namedCases().ids().get(index);
    }

    /** The case's display name. */
    @Override
    public String toString() {
        return plan().namedCases().names().get(index);
    }

    /** Notes in the tally that the case is meant to run, so that it counts as missed if it does not. */
    public void select() {
        tally.select(index);
    }
}
