package org.coverwright.internal.technique.state.reader;

import org.coverwright.internal.design.RejectionRule;

/** Lets a checked exception from a test's own code reach JUnit unchanged, through a method that does not declare it. */
public final class UncheckedThrow {
    private UncheckedThrow() {}

    public static void run(RejectionRule.ThrowingAction action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            UncheckedThrow.<RuntimeException>rethrow(thrown);
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
