package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.technique.random.ContainerBuilder.DrawnElement;
import org.jspecify.annotations.Nullable;

/**
 * Draws every element of a container. The elements share their container's room, which limits the sizes within them, so that
 * the size of a value does not multiply with its depth. Many containers have repeats, runs or an order, or are near copies
 * of an earlier one in their case.
 */
final class ContainerSampler {

    /** About how many elements the containers within one container have together. */
    static final int ROOM = 1_000;

    private static final int TRIES = 200;
    private static final int SOLVER_TRIES = 5;
    private static final int REPEATS_PER_ELEMENT = 10;
    private static final int ROOM_FOR_ANY_TEXT = 20;

    private final NestedModel nested;
    private final List<ParameterSampler> samplers;
    private final CaseMemory memory;

    /** @param samplers one for each of the model's parameters */
    ContainerSampler(NestedModel nested, List<ParameterSampler> samplers, CaseMemory memory) {
        this.nested = nested;
        this.samplers = samplers;
        this.memory = memory;
    }

    /** A valid container of this size, or a smaller one if too few elements differ. Empty if none is found. */
    Optional<Value> draw(ContainerBuilder container, int size, int room) {
        boolean plain = memory.isPlain()
                || container.parts().stream()
                        .anyMatch(part -> samplers.get(part).isWeighted());
        Optional<Value> drawn = (plain || size == 0 ? Optional.<Value>empty() : patterned(container, size, room))
                .or(() -> independent(container, size, room));
        if (drawn.isEmpty() && !memory.isPlain()) {
            memory.setPlain(true);
            drawn = independent(container, size, room);
            memory.setPlain(false);
        }
        if (container.parts().size() == 1) {
            drawn.map(ContainerBuilder::elementsOf)
                    .filter(elements -> !elements.isEmpty())
                    .ifPresent(elements -> memory.containers()
                            .keep(elements.stream()
                                    .map(element -> element.values().get(0))
                                    .toList()));
        }
        return drawn;
    }

    /** Empty where the elements are to be drawn one by one, or the container does not allow the pattern. */
    private Optional<Value> patterned(ContainerBuilder container, int size, int room) {
        int roll = memory.random().nextInt(10);
        Optional<List<DrawnElement>> elements = roll < 3 ? nearCopy(container, size, room) : Optional.empty();
        if (elements.isEmpty() && roll < 7) {
            boolean repeating = !container.isDistinct() && memory.oneIn(2);
            boolean ordered = !repeating || memory.oneIn(4);
            elements = (repeating ? repeating(container, size, room) : elements(container, size, size, room))
                    .map(drawn -> ordered && !memory.oneIn(3) ? ordered(drawn) : drawn);
        }
        return elements.flatMap(container::valueOf).filter(Value::valid);
    }

    /** A few elements over and over, each on its own or in runs. */
    private Optional<List<DrawnElement>> repeating(ContainerBuilder container, int size, int room) {
        int stay = memory.oneIn(2) ? 1 : 2 + memory.random().nextInt(size);
        return elements(container, 1 + memory.random().nextInt(4), size, room).map(pool -> {
            var elements = new ArrayList<DrawnElement>(size);
            for (DrawnElement next = pool.get(0); elements.size() < size; ) {
                elements.add(next);
                next = memory.oneIn(stay) ? memory.pick(pool) : next;
            }
            return elements;
        });
    }

    /** The elements rising or falling by one of their parts, and now and then with one change to that order. */
    private List<DrawnElement> ordered(List<DrawnElement> elements) {
        int part = memory.random().nextInt(elements.get(0).values().size());
        if (elements.stream()
                        .flatMap(element -> Stream.ofNullable(
                                comparable(element.values().get(part).sample())))
                        .map(Object::getClass)
                        .distinct()
                        .count()
                > 1) {
            return elements;
        }
        elements.sort(Comparator.comparing(
                element -> comparable(element.values().get(part).sample()),
                Comparator.nullsFirst(Comparator.<Comparable<Object>>naturalOrder())));
        if (memory.oneIn(3)) {
            Collections.reverse(elements);
        }
        if (memory.oneIn(4)) {
            Collections.swap(
                    elements,
                    memory.random().nextInt(elements.size()),
                    ListMutation.place(elements.size() - 1, memory));
        }
        return elements;
    }

    /** Null for what has no order that is known to be steady. */
    @SuppressWarnings("unchecked") // The plain samples of one part that are compared have one class.
    private static @Nullable Comparable<Object> comparable(@Nullable Object sample) {
        return sample instanceof Comparable && ValueLabels.isPlain(sample) ? (Comparable<Object>) sample : null;
    }

    /** The elements of an earlier container that this one can hold, a little changed. */
    private Optional<List<DrawnElement>> nearCopy(ContainerBuilder container, int size, int room) {
        List<Value> earlier =
                container.parts().size() == 1 ? memory.containers().any() : null;
        if (earlier == null || earlier.size() > Math.max(size, room)) {
            return Optional.empty();
        }
        var elements = new ArrayList<DrawnElement>();
        earlier.stream()
                .flatMap(value -> Stream.ofNullable(value.sample()))
                .filter(ValueLabels::isPlain)
                .forEach(sample -> nested.validValue(container.parts().get(0), sample)
                        .flatMap(value -> container.element(List.of(value)))
                        .ifPresent(elements::add));
        return elements.isEmpty()
                ? Optional.empty()
                : drawElement(container, Math.max(1, room / size)).map(another -> {
                    ListMutation.apply(elements, () -> another, memory);
                    return elements;
                });
    }

    /** So many elements, or fewer if too few differ, for a container of this size. */
    private Optional<List<DrawnElement>> elements(ContainerBuilder container, int count, int size, int room) {
        var elements = new ArrayList<DrawnElement>(count);
        var seen = new HashSet<@Nullable Object>();
        boolean wasPlain = memory.isPlain();
        for (long repeats = 0; elements.size() < count && repeats < (elements.size() + 1L) * REPEATS_PER_ELEMENT; ) {
            memory.setPlain(wasPlain || repeats > 0);
            Optional<DrawnElement> element = drawElement(container, Math.max(1, room / size));
            memory.setPlain(wasPlain);
            if (element.isEmpty()) {
                return Optional.empty();
            }
            if (!container.isDistinct() || seen.add(element.get().samples().get(0))) {
                elements.add(element.get());
                repeats = 0;
            } else {
                repeats++;
            }
        }
        return Optional.of(elements);
    }

    private Optional<Value> independent(ContainerBuilder container, int size, int room) {
        return elements(container, size, size, room).flatMap(elements -> valueOf(container, elements));
    }

    private static Optional<Value> valueOf(ContainerBuilder container, List<DrawnElement> elements) {
        // A list may have a constraint that its elements differ.
        var keys = new HashSet<String>();
        return container
                .valueOf(elements)
                .filter(Value::valid)
                .or(() -> container.valueOf(
                        elements.stream().filter(each -> keys.add(each.key())).toList()))
                .filter(Value::valid);
    }

    private Optional<DrawnElement> drawElement(ContainerBuilder container, int room) {
        boolean wasPlain = memory.isPlain();
        for (int attempt = 0; attempt < TRIES + SOLVER_TRIES; attempt++) {
            memory.setPlain(wasPlain || attempt % 2 == 1);
            Optional<List<Value>> values = drawParts(container.parts(), room);
            memory.setPlain(wasPlain);
            if (values.isEmpty()) {
                break;
            }
            Optional<DrawnElement> element = (attempt < TRIES ? values : solved(container, values.get()))
                    .flatMap(container::element)
                    .filter(DrawnElement::valid);
            if (element.isPresent()) {
                return element;
            }
        }
        return Optional.empty();
    }

    private Optional<List<Value>> drawParts(List<Integer> parts, int room) {
        var values = new ArrayList<Value>(parts.size());
        for (int part : parts) {
            int holder = parts.indexOf(nested.model().nesting().holderOf(part));
            Optional<Value> value = holder >= 0 && !nested.hasPart(values.get(holder), part)
                    ? Optional.of(Value.ABSENT)
                    : drawPart(part, room);
            if (value.isEmpty()) {
                return Optional.empty();
            }
            values.add(value.get());
        }
        return Optional.of(values);
    }

    private Optional<Value> drawPart(int part, int room) {
        ParameterSampler sampler = samplers.get(part);
        ContainerBuilder inner = nested.containerAt(part);
        int longest =
                nested.parameter(part).type().javaType() == String.class ? Math.max(room, ROOM_FOR_ANY_TEXT) : room;
        Object member = sampler.drawMember(sampler.drawClass(memory), longest, memory);
        return inner != null && member instanceof Integer size
                ? draw(inner, size, room)
                : Optional.of(sampler.toValue(member));
    }

    /** The values, moved by the solver as little as the element's rules need. */
    private Optional<List<Value>> solved(ContainerBuilder container, List<Value> drawn) {
        var preferred = new TreeMap<Integer, Value>();
        nested.rowWith(container.parts(), drawn).forEach(value -> preferred.put(preferred.size(), value));
        BitSet read = container.rules().variables();
        return new DomainSolver(nested.model().parameters())
                .solve(container.rules(), Map.of(), preferred)
                .solution()
                .map(solution -> IntStream.range(0, drawn.size())
                        .mapToObj(i -> {
                            int part = container.parts().get(i);
                            return read.get(part) && nested.containerAt(part) == null
                                    ? solution.get(part)
                                    : drawn.get(i);
                        })
                        .toList());
    }
}
