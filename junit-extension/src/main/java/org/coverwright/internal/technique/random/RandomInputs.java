package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.jspecify.annotations.Nullable;

/** An endless, seeded series of inputs that keep the model's constraints. */
final class RandomInputs {

    private static final int NO_CLASS = -1;
    private static final int TRIES = 200;
    private static final int RELATED_TRIES = 20;
    private static final int SOLVER_TRIES = 5;
    // Seeds that are close together would otherwise begin with nearly the same draws.
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private final NestedModel nested;
    private final InputModel model;
    private final boolean flat;
    private final List<ParameterSampler> samplers;
    private final ContainerSampler containers;
    private final Term allowed;
    private final Term valid;
    private final CaseMemory memory;

    RandomInputs(NestedModel nested, long seed) {
        this.nested = nested;
        this.model = nested.model();
        this.flat = model.nesting().isFlat();
        this.samplers = IntStream.range(0, model.parameters().size())
                .mapToObj(i -> new ParameterSampler(nested.parameter(i), nested.containerAt(i) != null))
                .toList();
        this.allowed = model.allowed();
        this.valid = ModelCondition.all(model.validWhen());
        this.memory = new CaseMemory(model.parameters(), new UnsharedRandom(((seed + 1) * SCATTER) >>> Short.SIZE));
        this.containers = new ContainerSampler(nested, samplers, memory);
    }

    /** One value for each parameter, which is absent for a part that the input does not have. */
    final class DrawnInput implements ParameterValuation {

        private final Object[] members = new Object[samplers.size()];
        private final int[] classes = new int[samplers.size()];
        private boolean solved;

        @Override
        public @Nullable Object get(int index) {
            return members[index] instanceof Value value ? value.sample() : members[index];
        }

        Object member(int index) {
            return members[index];
        }

        /** What is equal for the values of one class, and for no others. It has no meaning if the draw {@link #isSolved}. */
        Object classOf(int index) {
            return classes[index] == NO_CLASS ? samplers.get(index).classOf((Value) members[index]) : classes[index];
        }

        boolean has(int index) {
            return flat || !(members[index] instanceof Value value && value.isAbsent());
        }

        private void put(int index, Value value) {
            members[index] = value;
            classes[index] = NO_CLASS;
        }

        boolean isSolved() {
            return solved;
        }

        boolean isValid() {
            return valid.holds(this);
        }

        List<Value> values() {
            return IntStream.range(0, members.length)
                    .mapToObj(i -> samplers.get(i).toValue(members[i]))
                    .toList();
        }
    }

    /** Draws until the constraints hold. If chance fails, the solver moves a draw as little as it must. */
    DrawnInput next() {
        var draw = new DrawnInput();
        for (int attempt = 0; attempt < TRIES + SOLVER_TRIES; attempt++) {
            memory.startCase();
            // Some rules are easier to keep with related values, and some with independent ones.
            memory.setPlain(attempt >= RELATED_TRIES && attempt % 2 == 0);
            for (int i = 0; i < samplers.size(); ) {
                draw.classes[i] = samplers.get(i).drawClass(memory);
                draw.members[i] = samplers.get(i).drawMember(draw.classes[i], Integer.MAX_VALUE, memory);
                i = flat || nested.containerAt(i) == null ? i + 1 : fill(draw, i);
            }
            if (allowed.holds(draw) || (attempt >= TRIES && solve(draw))) {
                mask(draw);
                return draw;
            }
        }
        throw model.place()
                .error(
                        "neither chance nor search found values that keep " + ModelCondition.texts(model.constraints()),
                        "Narrow the ranges, or work one parameter out from the others in the test.");
    }

    /**
     * Replaces a container's size by a container of drawn elements, or failing that by one of ordinary elements.
     *
     * @return the index after the container's parts
     */
    private int fill(DrawnInput draw, int index) {
        int end = model.nesting().endOfParts(index);
        IntStream.range(index + 1, end).forEach(part -> draw.put(part, nested.nominal(part)));
        if (draw.members[index] instanceof Integer size) {
            ContainerBuilder container = requireNonNull(nested.containerAt(index));
            Value value = containers
                    .draw(container, size, ContainerSampler.ROOM)
                    .orElseGet(() -> container.sizes().valueAt(Rational.of(size)));
            nested.put(index, value, draw::put);
        }
        return end;
    }

    private void mask(DrawnInput draw) {
        PartNesting nesting = model.nesting();
        for (int i = 0; !flat && i < samplers.size(); i++) {
            int holder = nesting.holderOf(i);
            if (holder != PartNesting.NONE
                    && !(draw.has(holder) && nesting.conditionOf(i).holds(draw))) {
                draw.put(i, Value.ABSENT);
            }
        }
    }

    private boolean solve(DrawnInput draw) {
        var preferred = new TreeMap<Integer, Value>();
        draw.values().forEach(value -> preferred.put(preferred.size(), value));
        Optional<List<Value>> solution = new DomainSolver(model.parameters())
                .solve(allowed, Map.of(), preferred)
                .solution();
        solution.ifPresent(values -> adopt(values, draw));
        draw.solved = solution.isPresent() && allowed.holds(draw);
        return draw.solved;
    }

    /** A container is drawn again at the size that the solver chose. If that will not do, it takes the solver's ends. */
    private void adopt(List<Value> solution, DrawnInput draw) {
        BitSet read = allowed.variables();
        read.stream().forEach(i -> draw.members[i] = solution.get(i));
        for (int i = 0; i < samplers.size(); ) {
            ContainerBuilder container = nested.containerAt(i);
            int end = container == null ? i + 1 : model.nesting().endOfParts(i);
            if (container != null && !read.get(i, end).isEmpty()) {
                Object sample = solution.get(i).sample();
                draw.members[i] = sample == null ? solution.get(i) : SizedDomains.sizeOf(sample);
                var solved = new ArrayList<>(solution.subList(i, end));
                fill(draw, i);
                if (!allowed.holds(draw)) {
                    if (sample != null) {
                        solved.set(0, container.sizes().valueAt(Rational.of(SizedDomains.sizeOf(sample))));
                    }
                    for (int part = i; part < end; part++) {
                        Value value = solved.get(part - i);
                        draw.put(part, value.isRestated() ? nested.nominal(part) : value);
                    }
                }
            }
            i = end;
        }
    }
}
