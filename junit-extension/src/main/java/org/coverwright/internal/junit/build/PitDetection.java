package org.coverwright.internal.junit.build;

import org.coverwright.internal.util.StableHash;

/**
 * Detects a JVM of PIT, the mutation tester. PIT first runs whole test classes on the unchanged code. For each mutant
 * it then runs single cases by unique id, each in its own launcher session. Any failure counts as killing the mutant,
 * so Coverwright's own checks must not fail there.
 */
public final class PitDetection {
    private static final boolean RUNNING =
            System.getProperty("sun.java.command", "").startsWith("org.pitest.");

    private PitDetection() {}

    public static boolean isRunning() {
        return RUNNING;
    }

    /** An id that all JVMs of one mutation analysis share, made from their common parent process. */
    static String runId() {
        return StableHash.of(ProcessHandle.current().parent().stream()
                .map(parent -> parent.pid() + " " + parent.info().startInstant())
                .toList());
    }
}
