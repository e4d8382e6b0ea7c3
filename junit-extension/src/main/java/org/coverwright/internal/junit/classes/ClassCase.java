package org.coverwright.internal.junit.classes;

import java.util.List;
import org.coverwright.TestCase;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.plan.PlannedCase;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.FailureSymptom;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;

/**
 * One case of a technique on a class, which runs as one invocation of the class. The case fails if anything in the
 * invocation fails. It passes only if at least one test ran, all passed, and no assumption stopped any.
 */
public final class ClassCase extends PlannedCase {

    private boolean anyPassed;
    private boolean anyAborted;
    private boolean anyFailed;
    private @Nullable Throwable firstThrown;

    ClassCase(MethodPlan plan, CoverageTally tally, int index) {
        super(plan, tally, index);
    }

    /** Whether the class's parameter at this position is the {@code TestCase} itself. */
    public boolean isArgumentAt(int position) {
        List<ValueSlot> parameters = plan().method().signature().parameters();
        return position < parameters.size() && parameters.get(position).type() == TestCase.class;
    }

    /** Records the result of a test or container within the invocation, or of the invocation itself. */
    synchronized void count(TestExecutionResult result, boolean isTest) {
        switch (result.getStatus()) {
            case SUCCESSFUL -> anyPassed |= isTest;
            case ABORTED -> {
                anyAborted = true;
                result.getThrowable()
                        .map(this::original)
                        .map(Throwable::getMessage)
                        .ifPresent(reason -> tally.recordSkip(index, reason));
            }
            case FAILED -> {
                anyFailed = true;
                if (firstThrown == null) {
                    firstThrown = result.getThrowable().map(this::original).orElse(null);
                }
            }
        }
    }

    /** The failure as it was before the case's name was put around it, so that like failures are grouped. */
    private Throwable original(Throwable thrown) {
        Throwable cause = thrown.getCause();
        // The case of a method within the class has been put around it too.
        boolean reworded = String.valueOf(thrown.getMessage())
                .lines()
                .anyMatch(line -> line.equals(toString()) || line.startsWith("Rerun: "));
        return cause != null && reworded ? original(cause) : thrown;
    }

    /** Records the case's verdict in the tally, once the invocation has ended. */
    synchronized void end() {
        if (anyFailed || (anyPassed && !anyAborted)) {
            tally.record(index, !anyFailed, trackedArguments());
        }
        if (firstThrown != null) {
            tally.recordSymptom(index, FailureSymptom.of(firstThrown, trackedArguments()));
        }
    }
}
