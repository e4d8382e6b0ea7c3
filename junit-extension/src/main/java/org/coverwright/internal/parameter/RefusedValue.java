package org.coverwright.internal.parameter;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for an object whose constructor or setter threw. What it threw takes the place of the test's result.
 *
 * @param ofOwnValues whether the case gives this very object a reason to refuse. Otherwise the object refused valid
 *     values, which says nothing of how the code treats the case's invalid one.
 */
public record RefusedValue(Class<?> type, Throwable thrown, boolean ofOwnValues) {

    public static RefusedValue of(Class<?> type, InvocationTargetException failure, boolean ofOwnValues) {
        return new RefusedValue(type, Objects.requireNonNullElse(failure.getCause(), failure), ofOwnValues);
    }

    /** What JUnit accepts for a parameter of the type, though the body never sees it: null, or a primitive's zero. */
    public @Nullable Object placeholder() {
        return Array.get(Array.newInstance(type, 1), 0);
    }

    /**
     * The refusal among these values that decides the case, if there is one. A refusal of valid values comes first, so
     * that a rightful one cannot hide it.
     */
    public static Optional<RefusedValue> among(Collection<? extends @Nullable Object> parts) {
        return parts.stream()
                .filter(RefusedValue.class::isInstance)
                .map(RefusedValue.class::cast)
                .min(Comparator.comparing(RefusedValue::ofOwnValues));
    }
}
