package org.coverwright.internal.technique.state;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.technique.state.event.RecordParts;
import org.jspecify.annotations.Nullable;

/** Makes values of a machine's variables that differ from given ones in one number or size, to probe guards with. */
final class VariableEdits {
    private static final Comparator<Object> BY_TEXT = Comparator.comparing(String::valueOf);

    /** What an empty collection is given, since it has no element to copy. A guard that only counts cannot tell. */
    private enum StandInElement {
        ANY
    }

    private VariableEdits() {}

    /** The variables with another value of one number; empty if that is no number, or cannot have the value. */
    static Optional<Object> withNumber(Object variables, String name, Rational number) {
        return like(partOf(variables, name), number).flatMap(other -> with(variables, name, other));
    }

    /**
     * The variables with one element more, or one fewer, in a text or a collection. There are two ways to each, with
     * different elements, so that a guard on the size can be told from one that looks for an element.
     */
    static List<Object> resized(Object variables, String name, boolean larger) {
        Object part = partOf(variables, name);
        try {
            return Stream.of(false, true)
                    .map(atEnd -> larger ? grown(part, atEnd) : shrunk(part, atEnd))
                    .filter(Objects::nonNull)
                    .flatMap(other -> with(variables, name, other).stream())
                    .toList();
        } catch (RuntimeException refusedByComparator) {
            return List.of();
        }
    }

    /** @param name of a part, with a dot before the name of each part inside it */
    static @Nullable Object partOf(@Nullable Object variables, String name) {
        if (!(variables instanceof Record parts)) {
            return variables;
        }
        int dot = name.indexOf('.');
        return dot < 0
                ? RecordParts.of(parts).get(name)
                : partOf(RecordParts.of(parts).get(name.substring(0, dot)), name.substring(dot + 1));
    }

    private static Optional<Object> with(@Nullable Object variables, String name, Object part) {
        if (!(variables instanceof Record parts)) {
            return Optional.of(part);
        }
        int dot = name.indexOf('.');
        if (dot < 0) {
            return RecordParts.with(parts, name, part);
        }
        String outer = name.substring(0, dot);
        return with(RecordParts.of(parts).get(outer), name.substring(dot + 1), part)
                .flatMap(inner -> RecordParts.with(parts, outer, inner));
    }

    private static Optional<Object> like(@Nullable Object value, Rational number) {
        if (value instanceof BigDecimal decimal) {
            BigDecimal other = number.toDecimal();
            return Optional.of(other.setScale(Math.max(other.scale(), decimal.scale())));
        }
        NumberScale scale =
                value instanceof Number ? ValueTypes.of(value.getClass()).scale() : null;
        return scale != null && scale.grid() instanceof ValueGrid.Steps && scale.holds(number)
                ? Optional.of(scale.instance().apply(number))
                : Optional.empty();
    }

    private static @Nullable Object shrunk(@Nullable Object value, boolean atEnd) {
        if (value instanceof String text && !text.isEmpty()) {
            return atEnd ? text.substring(0, text.length() - 1) : text.substring(1);
        } else if (value instanceof List<?> list && !list.isEmpty()) {
            return new ArrayList<>(atEnd ? list.subList(0, list.size() - 1) : list.subList(1, list.size()));
        } else if (value instanceof Set<?> set && !set.isEmpty()) {
            Set<Object> copy = copyOf(set);
            copy.remove(endOf(set, atEnd));
            return copy;
        } else if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            Map<Object, Object> copy = copyOf(map);
            copy.remove(endOf(map.keySet(), atEnd));
            return copy;
        }
        return null;
    }

    private static @Nullable Object grown(@Nullable Object value, boolean atEnd) {
        if (value instanceof String text) {
            return atEnd ? text + "a" : "b" + text;
        } else if (value instanceof List<?> list) {
            var copy = new ArrayList<Object>(list);
            copy.add(
                    atEnd ? list.size() : 0,
                    list.isEmpty() ? StandInElement.ANY : list.get(atEnd ? list.size() - 1 : 0));
            return copy;
        } else if (value instanceof Set<?> set) {
            Set<Object> copy = copyOf(set);
            return newKey(set, atEnd).filter(copy::add).isPresent() ? copy : null;
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = copyOf(map);
            newKey(map.keySet(), atEnd)
                    .ifPresent(key -> copy.put(key, map.isEmpty() ? key : map.get(endOf(map.keySet(), atEnd))));
            return copy.size() > map.size() ? copy : null;
        }
        return null;
    }

    /** The hash order of an immutable set differs from one JVM to the next, so the ends are those of the elements' texts. */
    private static Object endOf(Collection<?> elements, boolean last) {
        return last ? Collections.max(elements, BY_TEXT) : Collections.min(elements, BY_TEXT);
    }

    /** A number, text or constant like the keys, which is none of them. */
    private static Optional<Object> newKey(Set<?> keys, boolean above) {
        if (keys.isEmpty()) {
            return Optional.of(StandInElement.ANY);
        }
        Object end = endOf(keys, above);
        Rational number = VariableNumbers.numberOf(end);
        Stream<?> others = Stream.empty();
        if (number != null) {
            others = Stream.iterate(number, at -> above ? at.plus(Rational.ONE) : at.minus(Rational.ONE))
                    .limit(keys.size() + 1L)
                    .flatMap(at -> like(end, at).stream());
        } else if (end instanceof String text) {
            others = Stream.iterate(text, shorter -> shorter + (above ? "a" : "b"));
        } else if (end instanceof Enum<?> constant) {
            others = Stream.of(constant.getDeclaringClass().getEnumConstants())
                    .sorted(above ? BY_TEXT.reversed() : BY_TEXT);
        }
        return others.filter(key -> !keys.contains(key)).findFirst().map(Object.class::cast);
    }

    @SuppressWarnings("unchecked") // The copy gets only elements like those that it has.
    private static Set<Object> copyOf(Set<?> set) {
        return set instanceof SortedSet<?> sorted
                ? new TreeSet<>((SortedSet<Object>) sorted)
                : new LinkedHashSet<>(set);
    }

    @SuppressWarnings("unchecked") // The copy gets only entries like those that it has.
    private static Map<Object, Object> copyOf(Map<?, ?> map) {
        return map instanceof SortedMap<?, ?> sorted
                ? new TreeMap<>((SortedMap<Object, Object>) sorted)
                : new LinkedHashMap<>(map);
    }
}
