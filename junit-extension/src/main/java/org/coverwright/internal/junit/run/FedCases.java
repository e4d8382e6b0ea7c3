package org.coverwright.internal.junit.run;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * The cases that were fed to a {@code @ParameterizedTest} and have not begun. Jupiter does not say which source an
 * invocation came from, so a case is recognised by its arguments, which are the very instances that were fed.
 */
final class FedCases {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(FedCases.class);

    private final List<FedCase> waiting = new ArrayList<>();

    private record FedCase(CaseRun run, List<@Nullable Object> arguments) {
        // Compares by identity, except for primitives, which may have been boxed again.
        @SuppressWarnings("ReferenceEquality")
        boolean matches(List<Object> actual, Class<?>[] types) {
            return IntStream.range(0, arguments.size())
                    .allMatch(i -> arguments.get(i) == actual.get(i)
                            || (types[i].isPrimitive() && actual.get(i).equals(arguments.get(i))));
        }
    }

    static FedCases open(ExtensionContext template) {
        var fed = new FedCases();
        template.getStore(NAMESPACE).put(FedCases.class, fed);
        return fed;
    }

    synchronized void add(CaseRun run, List<@Nullable Object> arguments) {
        waiting.add(new FedCase(run, arguments));
    }

    /** Ties the invocation to the case that has its arguments, if there is one. */
    static Optional<CaseRun> claim(ExtensionContext invocation, ReflectiveInvocationContext<Method> call) {
        FedCases fed = invocation.getStore(NAMESPACE).get(FedCases.class, FedCases.class);
        Optional<CaseRun> run = fed == null
                ? Optional.empty()
                : fed.remove(call.getArguments(), call.getExecutable().getParameterTypes());
        if (run.isEmpty() && !call.getExecutable().equals(invocation.getRequiredTestMethod())) {
            throw new ExtensionConfigurationException("Another extension calls the test method in a copy of its class,"
                    + " so Coverwright cannot tell which case this is.\nRemove @ParameterizedTest: the technique makes"
                    + " the method a test by itself.");
        }
        run.ifPresent(found -> invocation.getStore(NAMESPACE).put(CaseRun.class, found));
        return run;
    }

    static Optional<CaseRun> claimed(ExtensionContext invocation) {
        return Optional.ofNullable(invocation.getStore(NAMESPACE).get(CaseRun.class, CaseRun.class));
    }

    // Searches newest first: older cases may have been filtered out, and will never begin.
    private synchronized Optional<CaseRun> remove(List<Object> arguments, Class<?>[] types) {
        for (int i = waiting.size() - 1; i >= 0; i--) {
            if (waiting.get(i).matches(arguments, types)) {
                return Optional.of(waiting.remove(i).run());
            }
        }
        return Optional.empty();
    }
}
