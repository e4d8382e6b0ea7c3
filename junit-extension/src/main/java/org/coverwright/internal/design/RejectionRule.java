package org.coverwright.internal.design;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The rule by which a test shows that bad input was rejected: by throwing the expected type, and in no other way. */
public record RejectionRule(Class<? extends Throwable> type) {
    // These types are known by name, because this package does not depend on a test framework.
    private static final Set<String> ASSUMPTIONS =
            Set.of("org.opentest4j.IncompleteExecutionException", "org.junit.internal.AssumptionViolatedException");
    private static final Set<String> VERDICTS =
            Set.of("java.lang.AssertionError", "org.junit.platform.commons.JUnitException");

    /** Code that may throw anything. */
    @FunctionalInterface
    public interface ThrowingAction {
        void run() throws Throwable;
    }

    /** Whether the throwable is the rejection. A failed assertion or assumption never is, whatever the type. */
    public boolean isShownBy(Throwable thrown) {
        return type.isInstance(thrown) && !isAssumption(thrown) && !isAnyOf(VERDICTS, thrown);
    }

    /** Whether the throwable says that the test does not apply, and not that it failed. */
    public static boolean isAssumption(Throwable thrown) {
        return isAnyOf(ASSUMPTIONS, thrown);
    }

    private static boolean isAnyOf(Set<String> types, Throwable thrown) {
        return Stream.<Class<?>>iterate(thrown.getClass(), Objects::nonNull, Class::getSuperclass)
                .map(Class::getName)
                .anyMatch(types::contains);
    }

    /** Runs the action, which must throw the rejection. Whatever else it throws passes through. */
    public void expectFrom(ThrowingAction action) throws Throwable {
        try {
            action.run();
        } catch (Throwable thrown) {
            if (isShownBy(thrown)) {
                return;
            }
            throw thrown;
        }
        throw new AssertionError("Expected " + type.getName() + " to be thrown, but nothing was thrown.");
    }
}
