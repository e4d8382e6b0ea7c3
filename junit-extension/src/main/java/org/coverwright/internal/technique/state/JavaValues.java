package org.coverwright.internal.technique.state;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueTypes;
import org.jspecify.annotations.Nullable;

/** The variables of a model that is written in Java: one value, whose parts have names if it is a record. */
record JavaValues(List<Predicate<Object>> constraints, ModelLocation place) implements VariableStore {

    /** @param first null if the model has no variables */
    static VariableStore of(@Nullable Object first, List<Predicate<Object>> constraints, ModelLocation place) {
        if (first == null && !constraints.isEmpty()) {
            throw place.error(
                    "there is a constraint, and the machine has no variables", "Pass their first value to super(...).");
        }
        var values = new JavaValues(constraints, place);
        values.requireComparable(first);
        return first == null ? VariableStore.NONE : values;
    }

    /** The variables with another value of one whole number; empty if that is no whole number, or the record refuses. */
    static Optional<Object> with(Object variables, String name, Rational number) {
        if (!(variables instanceof Record)) {
            return like(variables, number);
        }
        RecordComponent[] components = variables.getClass().getRecordComponents();
        @Nullable Object[] values = componentsOf(variables).values().toArray();
        int index = List.copyOf(componentsOf(variables).keySet()).indexOf(name);
        Optional<Object> other = like(values[index], number);
        if (other.isEmpty()) {
            return other;
        }
        values[index] = other.get();
        try {
            Constructor<?> constructor = variables
                    .getClass()
                    .getDeclaredConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return Optional.of(constructor.newInstance(values));
        } catch (ReflectiveOperationException refused) {
            return Optional.empty();
        }
    }

    private static Optional<Object> like(@Nullable Object value, Rational number) {
        NumberScale scale =
                value instanceof Number ? ValueTypes.of(value.getClass()).scale() : null;
        return scale != null && scale.grid() instanceof ValueGrid.Steps && scale.holds(number)
                ? Optional.of(scale.instance().apply(number))
                : Optional.empty();
    }

    @Override
    public boolean allows(Object value) {
        try {
            return constraints.stream().allMatch(constraint -> constraint.test(value));
        } catch (RuntimeException e) {
            throw place.error(
                    "a constraint threw " + e + " for " + describe(value),
                    "Make it work for every value that can reach it.",
                    e);
        }
    }

    private void requireComparable(@Nullable Object value) {
        if (value instanceof Record) {
            byName(value).values().forEach(component -> requireComparable(component));
        } else if (value != null && !(value instanceof Enum) && hasIdentityEquals(value.getClass())) {
            throw place.error(
                    "the variables hold a " + value.getClass().getSimpleName() + ", which has no equals of its own",
                    "Use immutable values that compare by content, such as records and lists.");
        }
    }

    private static boolean hasIdentityEquals(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .anyMatch(method -> method.getName().equals("equals") && method.getDeclaringClass() == Object.class);
    }

    @Override
    public Map<String, @Nullable Object> byName(Object value) {
        return componentsOf(value);
    }

    private static Map<String, @Nullable Object> componentsOf(Object value) {
        var named = new LinkedHashMap<String, @Nullable Object>();
        if (!(value instanceof Record)) {
            named.put("value", value);
            return named;
        }
        for (RecordComponent component : value.getClass().getRecordComponents()) {
            try {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                named.put(component.getName(), accessor.invoke(value));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + component, e);
            }
        }
        return named;
    }
}
