package org.coverwright.internal.design;

/**
 * Where Coverwright's own exceptions go when a run can carry on without the work that failed. They are logged with
 * their trace to the {@link System.Logger} named {@value #NAME}, which by default writes to standard error.
 *
 * <p>A fault in a user's model does not belong here: that is {@link ModelLocation#error}.
 */
public final class FaultLog {
    /** The logger's name, by which users configure it. */
    public static final String NAME = "org.coverwright";

    private FaultLog() {}

    /**
     * Logs an exception that no input should cause, and so shows a bug in Coverwright.
     *
     * @param task what could not be done, to follow "could not": "draw the state diagram of OrderTest.pays"
     */
    public static void bug(String task, Throwable cause) {
        warn("Coverwright could not " + task + ". This is a fault in Coverwright, not in your test.", cause);
    }

    /**
     * Logs an exception that the surroundings caused, such as a full disk, and that costs the user something.
     *
     * @param task what could not be done, to follow "could not": "write the report"
     */
    public static void failure(String task, Throwable cause) {
        warn("Coverwright could not " + task + ".", cause);
    }

    /**
     * Logs an exception that is expected in some surroundings and has a fallback. It is shown only at level {@code
     * DEBUG} ({@code FINE} in java.util.logging).
     *
     * @param task what could not be done, to follow "could not": "read Surefire's settings"
     */
    public static void debug(String task, Throwable cause) {
        System.getLogger(NAME).log(System.Logger.Level.DEBUG, () -> "Coverwright could not " + task + ".", cause);
    }

    private static void warn(String message, Throwable cause) {
        System.getLogger(NAME).log(System.Logger.Level.WARNING, message, cause);
    }
}
