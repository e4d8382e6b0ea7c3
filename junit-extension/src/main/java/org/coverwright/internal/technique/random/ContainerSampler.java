package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.solver.DomainSolver;
import org.jspecify.annotations.Nullable;

/**
 * Draws every element of a container. The elements share their container's room, which limits the sizes within them, so that
 * the size of a value does not multiply with its depth.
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
    private final Random random;

    /** @param samplers one for each of the model's parameters */
    ContainerSampler(NestedModel nested, List<ParameterSampler> samplers, Random random) {
        this.nested = nested;
        this.samplers = samplers;
        this.random = random;
    }

    /** A valid container of this size, or a smaller one if too few elements differ. Empty if none is found. */
    Optional<Value> draw(ContainerBuilder container, int size, int room) {
        var elements = new ArrayList<ContainerBuilder.DrawnElement>(size);
        var seen = new HashSet<@Nullable Object>();
        for (long repeats = 0; elements.size() < size && repeats < (elements.size() + 1L) * REPEATS_PER_ELEMENT; ) {
            Optional<ContainerBuilder.DrawnElement> element = drawElement(container, Math.max(1, room / size));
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
        // A list may have a constraint that its elements differ.
        var keys = new HashSet<String>();
        return container
                .valueOf(elements)
                .filter(Value::valid)
                .or(() -> container.valueOf(
                        elements.stream().filter(each -> keys.add(each.key())).toList()))
                .filter(Value::valid);
    }

    private Optional<ContainerBuilder.DrawnElement> drawElement(ContainerBuilder container, int room) {
        for (int attempt = 0; attempt < TRIES + SOLVER_TRIES; attempt++) {
            Optional<List<Value>> values = drawParts(container.parts(), room);
            if (values.isEmpty()) {
                break;
            }
            Optional<ContainerBuilder.DrawnElement> element = (attempt < TRIES
                            ? values
                            : solved(container, values.get()))
                    .flatMap(container::element)
                    .filter(ContainerBuilder.DrawnElement::valid);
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
        Object member = sampler.drawMember(sampler.drawClass(random), longest, random);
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
