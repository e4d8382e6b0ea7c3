package org.coverwright.internal.junit.build;

import org.coverwright.internal.design.DisplayText;

/**
 * Whether this JVM is one of PIT's, the mutation tester. Such a JVM runs the test classes whole on the unchanged code,
 * and then, for each mutant, single cases by their unique ids, each in a launcher session of its own. Any failure kills
 * the mutant, so none may be ours.
 */
public final class PitDetection {
    private static final boolean RUNNING =
            System.getProperty("sun.java.command", "").startsWith("org.pitest.");

    private PitDetection() {}

    public static boolean isRunning() {
        return RUNNING;
    }

    /** The same in all JVMs of one analysis, which one process starts. */
    static String runId() {
        return DisplayText.digest(ProcessHandle.current().parent().stream()
                .map(parent -> parent.pid() + " " + parent.info().startInstant())
                .toList());
    }
}
