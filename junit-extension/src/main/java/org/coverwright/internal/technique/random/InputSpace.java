package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * A model's valid inputs, for a search that changes them one part at a time. An input is a row with a value for each
 * parameter. Drawing and shrinking are those of random testing.
 */
public final class InputSpace {
    private static final int MOST_ELEMENTS = 24;
    private static final int MOST_REMEMBERED = 32;
    private static final int TRIES_PER_ELEMENT = 8;

    private final NestedModel nested;
    private final InputModel model;
    private final RandomInputs draws;
    private final Map<Integer, List<Value>> drawnValues = new HashMap<>();
    private long drawn;
    private @Nullable DomainSolver solver;

    /**
     * A place in an input: a parameter, or a part of any element of a container.
     *
     * @param index that of the parameter whose domain the value has
     * @param rowWith gives the input with another value in this place, unless an element's own rules forbid that
     */
    public record InputPart(int index, Value value, Function<Value, Optional<List<Value>>> rowWith) {}

    /** @param nested a model whose rules are all constraints */
    public InputSpace(NestedModel nested, long seed) {
        this.nested = nested;
        this.model = nested.model();
        this.draws = new RandomInputs(nested, seed);
    }

    public InputModel model() {
        return model;
    }

    /** The nominal input or, if the rules forbid that or it has a container, a drawn one. */
    public List<Value> ordinary() {
        List<Value> row = nested.rowWith(List.of(), List.of());
        return model.allows(row)
                        && model.caseOf(row).valid()
                        && IntStream.range(0, row.size()).allMatch(i -> nested.containerAt(i) == null)
                ? row
                : draw();
    }

    public List<Value> draw() {
        List<Value> row = draws.next().values();
        for (InputPart part : partsOf(row)) {
            List<Value> values = drawnValues.computeIfAbsent(part.index(), unused -> new ArrayList<>());
            if (values.size() < MOST_REMEMBERED) {
                values.add(part.value());
            } else {
                values.set((int) (drawn % MOST_REMEMBERED), part.value());
            }
        }
        drawn++;
        return row;
    }

    /** A value that a recent draw had for the parameter. */
    public Value drawnFor(int index, Random random) {
        List<Value> values = drawnValues.get(index);
        return values == null ? nested.nominal(index) : values.get(random.nextInt(values.size()));
    }

    /** Every place in the input. Of a long container, only the first elements and the last are listed. */
    public List<InputPart> partsOf(List<Value> row) {
        var parts = new ArrayList<InputPart>();
        for (int i = 0; i < row.size(); i++) {
            int index = i;
            addWithElements(
                    new InputPart(i, row.get(i), value -> Optional.of(nested.rowWith(row, index, value))), parts);
        }
        return parts;
    }

    private void addWithElements(InputPart part, List<InputPart> parts) {
        if (part.value().isAbsent() || part.value().isRestated()) {
            return;
        }
        parts.add(part);
        List<ContainerBuilder.DrawnElement> elements = ContainerBuilder.elementsOf(part.value());
        for (int i = 0; i < Math.min(elements.size(), MOST_ELEMENTS); i++) {
            int at = i == MOST_ELEMENTS - 1 ? elements.size() - 1 : i;
            ContainerBuilder container = requireNonNull(nested.containerAt(part.index()));
            List<Value> values = elements.get(at).values();
            for (int j = 0; j < values.size(); j++) {
                int inner = j;
                addWithElements(
                        new InputPart(
                                container.parts().get(j),
                                values.get(j),
                                value -> container
                                        .element(ListEdits.with(values, inner, value))
                                        .flatMap(element -> container.valueOf(ListEdits.with(elements, at, element)))
                                        .filter(Value::valid)
                                        .flatMap(part.rowWith())),
                        parts);
            }
        }
    }

    /** Whether the part is a container whose elements vary. */
    public boolean hasElements(InputPart part) {
        return nested.containerAt(part.index()) != null;
    }

    /** A container that {@link #hasElements}, cut to a size or filled up with drawn elements. */
    public Optional<Value> resized(InputPart part, int size, Random random) {
        ContainerBuilder container = requireNonNull(nested.containerAt(part.index()));
        List<ContainerBuilder.DrawnElement> old = ContainerBuilder.elementsOf(part.value());
        var elements = new ArrayList<>(old.subList(0, Math.min(size, old.size())));
        var firsts = new HashSet<@Nullable Object>();
        elements.forEach(element -> firsts.add(element.samples().get(0)));
        for (int tries = TRIES_PER_ELEMENT * size; elements.size() < size && tries > 0; tries--) {
            List<Value> values = container.parts().stream()
                    .map(index -> drawnFor(index, random))
                    .toList();
            container
                    .element(values)
                    .filter(ContainerBuilder.DrawnElement::valid)
                    .filter(element -> !container.isDistinct()
                            || firsts.add(element.samples().get(0)))
                    .ifPresent(elements::add);
        }
        return container.valueOf(elements);
    }

    /** A container that {@link #hasElements}, with one element removed, repeated or moved. */
    public Optional<Value> rearranged(InputPart part, Random random) {
        var elements = new ArrayList<>(ContainerBuilder.elementsOf(part.value()));
        if (elements.isEmpty()) {
            return Optional.empty();
        }
        int change = random.nextInt(3);
        int at = random.nextInt(elements.size());
        ContainerBuilder.DrawnElement element = change == 0 ? elements.get(at) : elements.remove(at);
        if (change < 2) {
            elements.add(random.nextInt(elements.size() + 1), element);
        }
        return requireNonNull(nested.containerAt(part.index())).valueOf(elements);
    }

    /** The input with its other parameters moved as little as the rules need. It leaves containers as they are. */
    public Optional<List<Value>> repaired(List<Value> row, int kept) {
        BitSet read = model.allowed().variables();
        if (!read.get(kept)) {
            return Optional.empty();
        }
        if (solver == null) {
            solver = new DomainSolver(model.parameters());
        }
        List<Value> whole = model.unmasked(row);
        var fixed = new TreeMap<Integer, Domain>();
        var preferred = new TreeMap<Integer, Value>();
        for (int i = 0; i < whole.size(); i++) {
            boolean stays = i == kept || !read.get(i) || whole.get(i).isRestated() || nested.containerAt(i) != null;
            preferred.put(i, whole.get(i));
            if (stays) {
                fixed.put(i, DomainSolver.among(List.of(whole.get(i))));
            }
        }
        return solver.solve(model.allowed(), fixed, preferred).solution();
    }

    /** Looks for the simplest input that fails in the same way. */
    public FailureFollowUp shrinker(FailureFollowUp.CaseFailure failure) {
        return new CaseShrinker(nested, failure);
    }
}
