package org.coverwright.internal.junit.failure;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;

/**
 * Copies a throwable with its type and fields, but another message and no stack trace. Serialisation is the only way to do so that needs
 * neither a known constructor nor access to {@code java.lang}.
 */
final class ThrowableCopy extends ObjectOutputStream {
    private final Throwable original;
    private final String message;

    private ThrowableCopy(OutputStream out, Throwable original, String message) throws IOException {
        super(out);
        this.original = original;
        this.message = message;
        enableReplaceObject(true);
    }

    /** Empty if the throwable has no message, computes its own, or holds something that cannot be serialised. */
    static Optional<Throwable> withMessage(Throwable original, String message) {
        var bytes = new ByteArrayOutputStream();
        try {
            try (var out = new ThrowableCopy(bytes, original, message)) {
                out.writeObject(original);
            }
            try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
                return Optional.of((Throwable) in.readObject()).filter(copy -> message.equals(copy.getMessage()));
            }
        } catch (IOException | ClassNotFoundException | RuntimeException | StackOverflowError e) {
            return Optional.empty();
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    protected Object replaceObject(Object part) {
        if (part instanceof StackTraceElement[] frames && Arrays.equals(frames, original.getStackTrace())) {
            return new StackTraceElement[0]; // The frames are most of the work, and the caller sets them anyway.
        }
        return part instanceof String && part == original.getMessage() ? message : part;
    }
}
