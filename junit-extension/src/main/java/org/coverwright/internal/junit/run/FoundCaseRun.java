package org.coverwright.internal.junit.run;

import org.coverwright.internal.design.FoundCase;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.junit.plan.BodyExecution;
import org.coverwright.internal.junit.structure.RecordedCaseReruns;
import org.junit.jupiter.api.extension.InvocationInterceptor;

/** An input that the search kept, as an ordinary case. One that failed in the search fails here too, whatever it does now. */
final class FoundCaseRun extends CaseRun {
    private final FoundCase found;
    private final FollowUpRuns followUps;

    FoundCaseRun(MethodRun method, int index, FoundCase found) {
        super(method, index);
        this.found = found;
        this.followUps = method.followUps();
    }

    @Override
    RecordedCaseReruns.TestOrigin origin() {
        return RecordedCaseReruns.TestOrigin.FOUND;
    }

    @Override
    public void run(InvocationInterceptor.Invocation<Void> invocation) throws Throwable {
        try {
            super.run(invocation);
        } catch (OutOfMemoryError e) {
            throw new AssertionError(e.toString(), e); // JUnit would end the whole run.
        }
        SearchSubject.TestFailure failure = found.failure();
        if (failure != null) {
            throw new AssertionError(
                    "This input passes now, but failed in the search with " + failure.thrown()
                            + "\nThe runs of a search share one test instance and one @BeforeEach. Make what they change"
                            + " within the test method, or mend the code if it must not depend on earlier calls.",
                    failure.thrown());
        }
    }

    @Override
    public String heading() {
        return super.heading() + (found.finding().isEmpty() ? "" : "\n" + found.finding());
    }

    @Override
    void recordSymptom(Throwable thrown) {
        super.recordSymptom(thrown);
        if (!found.finding().isEmpty()) {
            tally.recordSmallest(index, testCase(), thrown, trackedArguments(), found.finding());
            followUps.markShrunk(thrown);
        }
    }

    /** The search has shrunk it already. */
    @Override
    void requestFollowUp(BodyExecution failed) {}
}
