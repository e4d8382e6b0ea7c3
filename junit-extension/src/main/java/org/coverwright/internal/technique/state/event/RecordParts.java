package org.coverwright.internal.technique.state.event;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes apart and puts together the records of a state model: its events, and a machine's variables. */
public final class RecordParts {
    private static final ClassValue<RecordAccess> ACCESS = new ClassValue<>() {
        @Override
        protected RecordAccess computeValue(Class<?> type) {
            List<Method> accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(accessor -> accessor.setAccessible(true));
            try {
                Constructor<?> constructor = type.getDeclaredConstructor(
                        accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
                constructor.setAccessible(true);
                return new RecordAccess(constructor, accessors);
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(type + " has no canonical constructor", e);
            }
        }
    };

    private record RecordAccess(Constructor<?> constructor, List<Method> accessors) {}

    private RecordParts() {}

    /** The record's canonical constructor, ready to call. */
    public static Constructor<?> constructorOf(Class<?> record) {
        return ACCESS.get(record).constructor();
    }

    /** The components by name, in order. */
    public static Map<String, @Nullable Object> of(Record value) {
        var named = new LinkedHashMap<String, @Nullable Object>();
        for (Method accessor : ACCESS.get(value.getClass()).accessors()) {
            try {
                named.put(accessor.getName(), accessor.invoke(value));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + accessor, e);
            }
        }
        return named;
    }

    /** A copy with another value of one component; empty if that is of the wrong type, or the record refuses it. */
    public static Optional<Object> with(Record value, String name, Object component) {
        Map<String, @Nullable Object> components = of(value);
        components.put(name, component);
        try {
            return Optional.of(constructorOf(value.getClass())
                    .newInstance(components.values().toArray()));
        } catch (ReflectiveOperationException | IllegalArgumentException refused) {
            return Optional.empty();
        }
    }
}
