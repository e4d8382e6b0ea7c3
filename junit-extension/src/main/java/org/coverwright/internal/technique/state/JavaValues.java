package org.coverwright.internal.technique.state;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.event.RecordParts;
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

    @Override
    public boolean allows(Object value) {
        try {
            return constraints.isEmpty() || constraints.stream().allMatch(constraint -> constraint.test(value));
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
        return value instanceof Record parts ? RecordParts.of(parts) : Map.of("value", value);
    }
}
