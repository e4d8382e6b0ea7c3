package org.coverwright.internal.technique.state.reader;

import org.coverwright.internal.design.RejectionRule;

/** Lets what a test's own code throws reach JUnit as it is, though the method that called that code declares nothing. */
public final class UncheckedThrow {
    private UncheckedThrow() {}

    public static void run(RejectionRule.Action action) {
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
