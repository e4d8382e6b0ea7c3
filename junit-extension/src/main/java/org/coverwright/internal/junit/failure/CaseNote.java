package org.coverwright.internal.junit.failure;

/**
 * The case and its rerun command, for a failure that no extension may replace: what another extension's callback throws.
 * It goes with the failure as a suppressed exception, and the engine, which sees every result, moves it into the message.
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

    /** The failure with the invocation's note around its message; as it is if it has none. */
    public static Throwable applied(Throwable failure, String invocationId) {
        for (Throwable suppressed : failure.getSuppressed()) {
            if (suppressed instanceof CaseNote note && note.invocationId.equals(invocationId)) {
                return FailureMessages.reword(failure, note.heading, note.rerunLine);
            }
        }
        return failure;
    }
}
