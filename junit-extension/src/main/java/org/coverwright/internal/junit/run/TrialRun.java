package org.coverwright.internal.junit.run;

import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.junit.failure.FailureMessages;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** One extra run of a {@link FailureFollowUp}. It is not tallied, and its rerun command is that of the failed case. */
final class TrialRun extends CaseRun {

    private final FollowUpRuns followUps;
    private final Case testCase;
    private final String finding;
    private volatile boolean over;
    private volatile boolean passed;
    private volatile FailureFollowUp.@Nullable CaseFailure failure;

    /** @param origin the index of the case that failed first */
    TrialRun(MethodRun method, int origin, Case testCase, String finding) {
        super(method, origin);
        this.followUps = method.followUps();
        this.testCase = testCase;
        this.finding = finding;
    }

    @Override
    public Case testCase() {
        return testCase;
    }

    @Override
    public String id() {
        return testCase.id();
    }

    @Override
    public String toString() {
        return testCase.describe();
    }

    @Override
    Throwable explain(Throwable thrown) {
        over = true;
        if (RejectionRule.isAssumption(thrown) || thrown instanceof OutOfMemoryError) {
            return super.explain(thrown);
        }
        FailureFollowUp.CaseFailure first = failure;
        if (first == null) {
            first = FollowUpRuns.failureOf(this, thrown);
            failure = first;
        }
        if (finding.isEmpty()) {
            return new TestAbortedException(this + "\nThis extra run fails too, and is not counted.", thrown);
        }
        int origin = followUps.originOf(first, index);
        tally.recordSmallest(origin, testCase, thrown, trackedArguments(), finding);
        return FailureMessages.reword(thrown, heading() + "\n" + finding, rerunLine(origin));
    }

    @Override
    String rerunLine() {
        FailureFollowUp.CaseFailure failed = failure;
        return rerunLine(failed == null ? index : followUps.originOf(failed, index));
    }

    @Override
    void ended(boolean hasPassed) {
        passed = hasPassed;
        over = true;
    }

    @Override
    void recordSymptom(Throwable thrown) {}

    @Override
    void skipped(String reason) {}

    /** False if Jupiter filtered this run out, skipped it, or is still running it in another thread. */
    boolean isOver() {
        return over;
    }

    void reportTo(FailureFollowUp followUp) {
        FailureFollowUp.CaseFailure failed = failure;
        if (failed != null) {
            followUp.failed(failed);
        } else if (passed) {
            followUp.ended(null);
        } else {
            followUp.aborted();
        }
    }
}
