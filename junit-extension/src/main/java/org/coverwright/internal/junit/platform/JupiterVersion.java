package org.coverwright.internal.junit.platform;

import java.util.Optional;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;

/**
 * Tells whether the class path has a supported version of Jupiter. A launcher loads our listeners and our engine in any
 * module that has our jar, even one with only JUnit 4. Each of them asks here first, so this class must not use JUnit.
 */
public final class JupiterVersion {
    private static final String IN_EVERY_VERSION = "org.junit.jupiter.api.Test";
    private static final String SINCE_5_9 = "org.junit.jupiter.api.extension.TestInstancePreConstructCallback";
    private static final String SINCE_5_10 = "org.junit.jupiter.api.extension.AnnotatedElementContext";

    private static final boolean SUPPORTED = find(SINCE_5_10).isPresent();

    private JupiterVersion() {}

    public static boolean isSupported() {
        return SUPPORTED;
    }

    static boolean canLoadOurExtensions() {
        return SUPPORTED || find(SINCE_5_9).isPresent();
    }

    /** Whether there is no Jupiter at all, so that nothing would even try to run a method with a technique. */
    public static boolean isAbsent() {
        return !SUPPORTED && find(IN_EVERY_VERSION).isEmpty();
    }

    /** The error of a test that uses us where Jupiter is not supported. */
    public static ModelException errorAt(ModelLocation place) {
        String found = find(IN_EVERY_VERSION)
                .map(type -> Optional.ofNullable(type.getPackage().getImplementationVersion())
                        .map("this is "::concat)
                        .orElse("this one is older"))
                .orElse("the class path has none");
        return place.error(
                "Coverwright needs JUnit Jupiter 5.10 or later, and " + found,
                "Depend on such a version of org.junit.jupiter:junit-jupiter. JUnit 4 tests can stay, under junit-vintage-engine.");
    }

    private static Optional<Class<?>> find(String name) {
        try {
            return Optional.of(Class.forName(name, false, JupiterVersion.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }
}
