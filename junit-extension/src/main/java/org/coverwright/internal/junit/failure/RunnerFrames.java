package org.coverwright.internal.junit.failure;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Cuts the frames below Jupiter's call into the test from a failure's traces. The launcher would prune them too, but it
 * matches each frame against patterns, and a reworded failure has every frame twice. That is most of a failure's cost.
 */
public final class RunnerFrames {
    private static final String PRUNING = "junit.platform.stacktrace.pruning.enabled";
    private static final String METHOD_CALL = "org.junit.jupiter.engine.execution.MethodInvocation";
    private static final String TEST_DESCRIPTOR = "org.junit.jupiter.engine.descriptor.TestMethodTestDescriptor";

    private RunnerFrames() {}

    /** Does nothing if the user has switched JUnit's pruning off. */
    public static void cutFrom(Throwable thrown, ExtensionContext context) {
        if (Boolean.parseBoolean(
                context.getConfigurationParameter(PRUNING).orElse("true").strip())) {
            cutFrom(thrown, Collections.newSetFromMap(new IdentityHashMap<>(2)));
        }
    }

    private static void cutFrom(Throwable thrown, Set<Throwable> seen) {
        if (!seen.add(thrown)) {
            return;
        }
        StackTraceElement[] frames = thrown.getStackTrace();
        int call = lastIndexOf(METHOD_CALL, frames);
        int last = call >= 0 ? call : lastIndexOf(TEST_DESCRIPTOR, frames);
        if (last >= 0) {
            thrown.setStackTrace(Arrays.copyOf(frames, last + 1));
        }
        Throwable cause = thrown.getCause();
        if (cause != null) {
            cutFrom(cause, seen);
        }
        for (Throwable suppressed : thrown.getSuppressed()) {
            cutFrom(suppressed, seen);
        }
    }

    /** The last, since the test may have run a launcher of its own. */
    private static int lastIndexOf(String className, StackTraceElement[] frames) {
        int last = frames.length - 1;
        while (last >= 0 && !frames[last].getClassName().equals(className)) {
            last--;
        }
        return last;
    }
}
