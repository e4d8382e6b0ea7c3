package org.coverwright.internal.junit.run;

import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.result.FailureSymptom;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** Turns the verdict of a case that {@code @KnownFailure} marks: its failure skips the test, and its success fails it. */
final class KnownFailureRun {
    private final String reason;
    private volatile @Nullable Throwable failure;

    KnownFailureRun(String reason) {
        this.reason = reason;
    }

    String reason() {
        return reason;
    }

    /** What the body threw, as it was expected to; or null. */
    @Nullable
    Throwable failure() {
        return failure;
    }

    void run(RejectionRule.ThrowingAction body) throws Throwable {
        try {
            body.run();
        } catch (Throwable thrown) {
            if (RejectionRule.isAssumption(thrown) || thrown instanceof OutOfMemoryError) {
                throw thrown;
            }
            failure = thrown;
            throw new TestAbortedException(
                    "Known failure: " + reason + "\n"
                            + FailureSymptom.of(thrown).brief(),
                    thrown);
        }
        throw new AssertionError("This case passes, and @KnownFailure says that it fails: " + reason
                + "\nRemove the mark, or narrow it to the cases that still fail.");
    }
}
