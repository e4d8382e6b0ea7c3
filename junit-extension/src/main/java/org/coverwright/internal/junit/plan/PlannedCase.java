package org.coverwright.internal.junit.plan;

import java.util.Collections;
import java.util.Map;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.technique.suite.OutcomeColumn;
import org.coverwright.internal.technique.suite.reader.LastingSuite;
import org.opentest4j.TestAbortedException;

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

    @Override
    public Map<String, String> notes() {
        LastingSuite suite = plan().suite();
        return suite == null ? Map.of() : Collections.unmodifiableMap(suite.notesOf(id()));
    }

    /** Skips the case if its row of a lock lacks an expected value, so that the test never gets a zero in its place. */
    public void requireExpectedValues() {
        if (plan().suite() != null && OutcomeColumn.isUntypedIn(testCase())) {
            throw new TestAbortedException("Its row of the lock lacks an expected value.");
        }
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
