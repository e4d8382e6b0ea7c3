package org.coverwright.internal.junit.failure;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.InertThrowable;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.TestAbortedException;

/**
 * Adds a case's name and rerun command to a failure's message, which is all that build tools show. A message cannot be
 * changed, so a new throwable is made: of the same type if possible, with the same stack and the original as its cause.
 */
public final class FailureMessages {
    private FailureMessages() {}

    public static Throwable reword(Throwable thrown, String heading, String ending) {
        // Jupiter aborts the whole run on an OutOfMemoryError, so it must see the original.
        if (thrown instanceof OutOfMemoryError) {
            return thrown;
        }
        String own = Objects.requireNonNullElse(
                thrown.getMessage(), thrown.getClass().getName());
        String body = own.strip() + "\n" + ending;
        Throwable reworded = sameType(thrown, DisplayText.inert(heading + "\n" + body))
                .orElseGet(() -> withStandInType(
                        thrown,
                        DisplayText.inert(heading + "\n" + thrown.getClass().getName() + ": " + body)));
        reworded.setStackTrace(thrown.getStackTrace());
        return reworded;
    }

    private static Optional<Throwable> sameType(Throwable thrown, String message) {
        if (thrown instanceof AssertionFailedError failed) {
            return Optional.of(
                    failed.isExpectedDefined() && failed.isActualDefined()
                            ? new AssertionFailedError(
                                    message, failed.getExpected(), failed.getActual(), InertThrowable.of(failed))
                            : new AssertionFailedError(message, InertThrowable.of(failed)));
        }
        if (thrown instanceof MultipleFailuresError several) {
            return Optional.of(new SeveralFailures(message, several));
        }
        if (thrown instanceof AssertionError) {
            return comparison(thrown, message)
                    .or(() -> ofItsOwnType(thrown, message))
                    .or(() -> Optional.of(new AssertionError(message, InertThrowable.of(thrown))));
        }
        return ofItsOwnType(thrown, message);
    }

    // The user's own exception handlers run after ours, and look at the type and its fields.
    private static Optional<Throwable> ofItsOwnType(Throwable thrown, String message) {
        Throwable cause = InertThrowable.of(thrown);
        // The commonest types have no fields to copy, and their constructors are quicker.
        if (thrown.getClass().getPackageName().equals("java.lang") && thrown.getSuppressed().length == 0) {
            Optional<Throwable> made = constructed(thrown.getClass(), message, cause);
            if (made.isPresent()) {
                return made;
            }
        }
        // A copy brings the original's own causes with it.
        Optional<Throwable> copy = ThrowableCopy.withMessage(thrown, message).filter(InertThrowable::isInert);
        return copy.flatMap(each -> withCause(each, cause))
                .or(() -> constructed(thrown.getClass(), message, cause))
                .or(() -> copy);
    }

    private static Optional<Throwable> constructed(Class<? extends Throwable> type, String message, Throwable cause) {
        return construct(type, List.of(String.class, Throwable.class), message, cause)
                .or(() -> construct(type, List.of(String.class), message).flatMap(copy -> withCause(copy, cause)))
                .filter(copy -> message.equals(copy.getMessage()) && cause.equals(copy.getCause()));
    }

    /** Converts JUnit 4's ComparisonFailure and similar errors, keeping the two values that IDEs show as a diff. */
    private static Optional<Throwable> comparison(Throwable thrown, String message) {
        Optional<Method> expected = ReflectionSupport.findMethod(thrown.getClass(), "getExpected");
        Optional<Method> actual = ReflectionSupport.findMethod(thrown.getClass(), "getActual");
        try {
            return expected.flatMap(left -> actual.map(right -> new AssertionFailedError(
                    message,
                    ReflectionSupport.invokeMethod(left, thrown),
                    ReflectionSupport.invokeMethod(right, thrown),
                    InertThrowable.of(thrown))));
        } catch (RuntimeException e) {
            return Optional.empty(); // What a getter throws must not take the failure's place.
        }
    }

    private static Optional<Throwable> construct(
            Class<? extends Throwable> type, List<Class<?>> parameters, Object... arguments) {
        try {
            Constructor<? extends Throwable> constructor =
                    type.getDeclaredConstructor(parameters.toArray(Class<?>[]::new));
            return constructor.trySetAccessible() ? Optional.of(constructor.newInstance(arguments)) : Optional.empty();
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    private static Optional<Throwable> withCause(Throwable copy, Throwable cause) {
        try {
            return Optional.of(copy.initCause(cause));
        } catch (IllegalStateException alreadyHasOne) {
            return Optional.empty();
        }
    }

    private static Throwable withStandInType(Throwable thrown, String message) {
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            if (type == TestAbortedException.class
                    || type.getName().equals("org.junit.internal.AssumptionViolatedException")) {
                return new TestAbortedException(message, InertThrowable.of(thrown));
            }
        }
        return new CaseException(message, InertThrowable.of(thrown));
    }

    /** Stands in for an exception whose type cannot be made with another message. */
    static final class CaseException extends RuntimeException {
        CaseException(String message, Throwable cause) {
            super(message, cause);
        }
    }

    /** Keeps the list of failures, from which IDEs show each diff. */
    @SuppressWarnings("OverrideThrowableToString")
    static final class SeveralFailures extends MultipleFailuresError {
        private final String message;

        SeveralFailures(String message, MultipleFailuresError original) {
            super(
                    null,
                    original.getFailures().stream()
                            .map(each -> InertThrowable.isInert(each) ? each : reword(each, "", ""))
                            .toList());
            this.message = message;
            initCause(InertThrowable.of(original));
        }

        @Override
        public String getMessage() {
            return message;
        }
    }
}
