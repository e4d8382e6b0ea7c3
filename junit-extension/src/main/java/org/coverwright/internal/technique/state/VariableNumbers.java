package org.coverwright.internal.technique.state;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.technique.state.event.RecordParts;
import org.jspecify.annotations.Nullable;

/** The numbers in a state model's variables, by which situations can be compared without knowing the guards. */
final class VariableNumbers {
    /** Records that hold their own kind, as a linked list does, would otherwise give ever more numbers. */
    private static final int DEEPEST_RECORD = 3;

    private VariableNumbers() {}

    /** By variable, its value if it is a number, or its size if it is a text or a collection. A record's parts are named by path. */
    static Map<String, Rational> of(VariableStore store, Object variables) {
        var numbers = new LinkedHashMap<String, Rational>();
        store.byName(variables).forEach((name, value) -> add(name, value, 1, numbers));
        return numbers;
    }

    private static void add(String name, @Nullable Object value, int depth, Map<String, Rational> numbers) {
        Rational number = numberOf(value);
        int size = number == null ? SizedDomains.sizeOf(value) : -1;
        if (number != null || size >= 0) {
            numbers.put(name, number != null ? number : Rational.of(size));
        } else if (value instanceof Record parts && depth <= DEEPEST_RECORD) {
            RecordParts.of(parts).forEach((part, inner) -> add(name + "." + part, inner, depth + 1, numbers));
        }
    }

    /** Those numbers, and then the least and the greatest of the elements and keys. Hash order has no part in it. */
    static List<Rational> within(VariableStore store, Object variables, int most) {
        var inner = new TreeSet<Rational>();
        for (Object value : store.byName(variables).values()) {
            Collection<?> elements = value instanceof Map<?, ?> map
                    ? map.keySet()
                    : value instanceof Collection<?> each ? each : List.of();
            elements.stream()
                    .map(VariableNumbers::numberOf)
                    .filter(Objects::nonNull)
                    .forEach(inner::add);
        }
        var numbers = new LinkedHashSet<>(of(store, variables).values());
        while (!inner.isEmpty() && numbers.size() < most) {
            numbers.add(numbers.size() % 2 == 0 ? inner.pollFirst() : inner.pollLast());
        }
        return numbers.stream().limit(most).toList();
    }

    static @Nullable Rational numberOf(@Nullable Object value) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            return Rational.of(((Number) value).longValue());
        }
        return value instanceof BigDecimal decimal ? Rational.of(decimal) : null;
    }
}
