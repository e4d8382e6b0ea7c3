package org.coverwright.internal.junit.platform;

import org.junit.platform.engine.UniqueId;

/** Reads the unique ids that Jupiter gives to tests and containers. */
public final class JupiterIds {
    public static final String ENGINE = "junit-jupiter";
    /** The segment type of one invocation of a class template, such as a {@code @ParameterizedClass}. */
    public static final String CLASS_INVOCATION = "class-template-invocation";
    /** The segment type of one invocation of a test template method. */
    public static final String METHOD_INVOCATION = "test-template-invocation";

    private JupiterIds() {}

    public static boolean isEngine(UniqueId id) {
        return id.getLastSegment().getType().equals("engine");
    }

    public static boolean isClassTemplate(UniqueId id) {
        return id.getLastSegment().getType().endsWith("class-template");
    }

    /** Whether the id is that of a class template, or of anything within one. */
    public static boolean isInClassTemplate(UniqueId id) {
        return id.getSegments().stream().anyMatch(segment -> segment.getType().endsWith("class-template"));
    }

    public static boolean isClassInvocation(UniqueId id) {
        return id.getLastSegment().getType().equals(CLASS_INVOCATION);
    }

    /** The number of an invocation, whose id ends as {@code #3]} does. */
    public static int invocationNumber(String uniqueId) {
        return Integer.parseInt(uniqueId.substring(uniqueId.lastIndexOf('#') + 1, uniqueId.length() - 1));
    }
}
