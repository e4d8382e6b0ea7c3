package org.coverwright.internal.junit.failure;

/**
 * Carries a case's name and rerun command on a failure that our extension cannot replace, such as one from another
 * extension's callback. The note is attached as a suppressed exception, and the engine moves it into the message.
 */
public final class CaseNote extends Throwable {
    private final String invocationId;
    private final String heading;
    private final String rerunLine;

    private CaseNote(String invocationId, String heading, String rerunLine) {
        super(heading + "\n" + rerunLine, null, false, false);
        this.invocationId = invocationId;
        this.heading = heading;
        this.rerunLine = rerunLine;
    }

    /** Attaches a note to the failure, unless its message has the rerun command already. */
    public static void attach(Throwable failure, String invocationId, String heading, String rerunLine) {
        if (!String.valueOf(failure.getMessage()).contains(rerunLine)) {
            failure.addSuppressed(new CaseNote(invocationId, heading, rerunLine));
        }
    }

    /** Rewords the failure with the invocation's note. Returns the failure unchanged if it has no such note. */
    public static Throwable applied(Throwable failure, String invocationId) {
        for (Throwable suppressed : failure.getSuppressed()) {
            if (suppressed instanceof CaseNote note && note.invocationId.equals(invocationId)) {
                return FailureMessages.reword(failure, note.heading, note.rerunLine);
            }
        }
        return failure;
    }
}
