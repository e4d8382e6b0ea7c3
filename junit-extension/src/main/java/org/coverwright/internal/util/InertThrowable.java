package org.coverwright.internal.util;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.Stream;

/** Replaces a cause whose stack trace would print commands to a terminal or a build server. */
@SuppressWarnings("OverrideThrowableToString")
public final class InertThrowable extends RuntimeException {
    private InertThrowable(Throwable original, Set<Throwable> seen) {
        super(original.getClass().getName()
                + (original.getMessage() == null ? "" : ": " + DisplayText.inert(original.getMessage())));
        setStackTrace(original.getStackTrace());
        Throwable cause = original.getCause();
        if (cause != null && seen.add(cause)) {
            initCause(new InertThrowable(cause, seen));
        }
        for (Throwable suppressed : original.getSuppressed()) {
            if (seen.add(suppressed)) {
                addSuppressed(new InertThrowable(suppressed, seen));
            }
        }
    }

    /** The throwable itself if its trace is {@linkplain DisplayText#inert inert}, and otherwise an escaped copy. */
    public static Throwable of(Throwable thrown) {
        return isInert(thrown) ? thrown : new InertThrowable(thrown, startingWith(thrown));
    }

    /** Whether its message and those of all its causes and suppressed exceptions are inert. */
    public static boolean isInert(Throwable thrown) {
        return isInert(thrown, startingWith(thrown));
    }

    private static boolean isInert(Throwable thrown, Set<Throwable> seen) {
        String message = String.valueOf(thrown.getMessage());
        return DisplayText.inert(message).equals(message)
                && Stream.concat(Stream.ofNullable(thrown.getCause()), Stream.of(thrown.getSuppressed()))
                        .allMatch(next -> !seen.add(next) || isInert(next, seen));
    }

    private static Set<Throwable> startingWith(Throwable first) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(first);
        return seen;
    }

    /** The message alone, which begins with the original's type. */
    @Override
    public String toString() {
        return String.valueOf(getMessage());
    }
}
