package org.coverwright.internal.junit.platform;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Finds the contexts that enclose an extension context, and reads Jupiter's own switches. */
public final class ExtensionContexts {
    private ExtensionContexts() {}

    /** The context and all its ancestors, innermost first. */
    public static Stream<ExtensionContext> lineage(ExtensionContext context) {
        return Stream.iterate(
                context, Objects::nonNull, child -> child.getParent().orElse(null));
    }

    /** The context of the test template that this context is an invocation of. Empty if it is no invocation. */
    public static Optional<ExtensionContext> templateOf(ExtensionContext context) {
        return context.getParent().filter(parent -> parent.getTestMethod().isPresent());
    }

    /** Whether a boolean configuration parameter is set to true. */
    public static boolean isEnabled(ExtensionContext context, String key) {
        return context.getConfigurationParameter(key, text -> Boolean.parseBoolean(text.strip()))
                .orElse(false);
    }
}
