package org.coverwright;

import java.util.stream.Stream;
import org.coverwright.internal.junit.run.ParameterizedCaseSource;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;

/**
 * Feeds a technique's cases to a {@code @ParameterizedTest} or a {@code @ParameterizedClass}, and counts them in the
 * coverage. Every technique annotation registers it, so you never name it. The generated parameters and any
 * {@link TestCase} must come first, as JUnit requires for every argument source.
 *
 * <pre>{@code
 * @ParameterizedTest
 * @Pairwise
 * @CsvSource("FIREFOX, LINUX, true")
 * void checkout(Browser browser, Os os, boolean guest) { }
 * }</pre>
 */
public final class CoverwrightArgumentsProvider implements ArgumentsProvider {

    /** For JUnit to call. */
    public CoverwrightArgumentsProvider() {}

    @Override
    public Stream<? extends Arguments> provideArguments(ExtensionContext context) {
        return ParameterizedCaseSource.arguments(context);
    }
}
