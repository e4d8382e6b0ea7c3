package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.technique.random.RandomRows;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.technique.state.event.RecordParts;
import org.jspecify.annotations.Nullable;

/**
 * Guesses data for a machine's guards that ask which value an event has, as a cache's do, and not how large it is: a value
 * that the variables hold, one that they do not hold, and the texts in the machine's code.
 */
final class MachineGuesses {
    private static final int DRAWN_ROWS = 1_000;
    private static final int MOST_HELD = 32;

    private final List<String> texts;
    private final Map<EventType, List<List<Value>>> drawn = new ConcurrentHashMap<>();

    MachineGuesses(List<String> texts) {
        this.texts = texts;
    }

    /** The plain values anywhere in the variables' records, collections and maps. */
    static Set<Object> heldIn(@Nullable Object variables) {
        var held = new HashSet<Object>();
        collect(variables, held);
        return held;
    }

    private static void collect(@Nullable Object value, Set<Object> held) {
        if (value instanceof Record parts) {
            collect(RecordParts.of(parts).values(), held);
        } else if (value instanceof Map<?, ?> map) {
            collect(map.keySet(), held);
            collect(map.values(), held);
        } else if (value instanceof Collection<?> elements) {
            elements.forEach(element -> collect(element, held));
        } else if (value instanceof Optional<?> optional) {
            collect(optional.orElse(null), held);
        } else if (value != null && ValueLabels.isPlain(value)) {
            held.add(value);
        }
    }

    /**
     * Data that differs from the base in one component.
     *
     * @param answers gives what the guards say to some data
     */
    List<EventData> around(EventData base, DataMenu menu, Set<Object> held, Function<EventData, Object> answers) {
        var guesses = new ArrayList<EventData>();
        for (int i = 0; i < base.values().size(); i++) {
            Class<?> type = base.type().components().get(i).type().javaType();
            // Numbers are tried at and beside those that the variables hold anyway.
            if (!menu.isRead(i) || Number.class.isAssignableFrom(type)) {
                continue;
            }
            List<Object> alike = held.stream()
                    .filter(type::isInstance)
                    .sorted(Comparator.comparing(String::valueOf))
                    .toList();
            if (!alike.isEmpty()) {
                guesses.addAll(with(base, i, Stream.of(alike.get(0), alike.get(alike.size() - 1))));
                unheld(base, i, held).ifPresent(guesses::add);
            }
            var seen = new HashSet<Object>(List.of(answers.apply(base)));
            with(
                            base,
                            i,
                            Stream.concat(
                                    texts.stream().filter(type::isInstance),
                                    alike.stream().limit(MOST_HELD)))
                    .stream()
                    .filter(data -> seen.add(answers.apply(data)))
                    .forEach(guesses::add);
        }
        return guesses;
    }

    /** The base with each text of the code in each component that can have it. */
    List<EventData> withTexts(EventData base) {
        return IntStream.range(0, base.values().size())
                .mapToObj(component -> with(base, component, texts.stream()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<EventData> with(EventData base, int component, Stream<?> instances) {
        return instances
                .flatMap(instance -> base.withInstanceOf(component, ValueLabels.constant(instance)).stream())
                .toList();
    }

    private Optional<EventData> unheld(EventData base, int component, Set<Object> held) {
        return drawn.computeIfAbsent(base.type(), MachineGuesses::draw).stream()
                .map(row -> row.get(component))
                .filter(value -> !value.isAbsent() && !value.isRestated() && !held.contains(value.sample()))
                .flatMap(value -> base.with(component, value).filter(EventData::valid).stream())
                .findFirst();
    }

    /** The rows with short values come first, since a person reads them in a walk's name. */
    private static List<List<Value>> draw(EventType type) {
        return Stream.generate(new RandomRows(type.nested(), 1)::next)
                .limit(DRAWN_ROWS)
                .sorted(Comparator.comparingInt(row ->
                        row.stream().mapToInt(value -> value.label().length()).sum()))
                .toList();
    }
}
