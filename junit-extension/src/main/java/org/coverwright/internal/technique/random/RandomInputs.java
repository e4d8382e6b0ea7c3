package org.coverwright.internal.technique.random;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.jspecify.annotations.Nullable;

/** An endless, seeded series of inputs that keep the model's constraints. */
final class RandomInputs {

    private static final int TRIES = 200;
    private static final int SOLVER_TRIES = 5;
    // Seeds that are close together would otherwise begin with nearly the same draws.
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private final InputModel model;
    private final List<ParameterSampler> samplers;
    private final Term allowed;
    private final Term valid;
    private final Random random;

    RandomInputs(InputModel model, long seed) {
        this.model = model;
        this.samplers = model.parameters().stream().map(ParameterSampler::new).toList();
        this.allowed = model.allowed();
        this.valid = ModelCondition.all(model.validWhen());
        this.random = new Random(((seed + 1) * SCATTER) >>> Short.SIZE);
    }

    /** One value for each parameter. */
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

        /** The index of the class that the value was drawn from. It has no meaning if the draw {@link #isSolved}. */
        int classOf(int index) {
            return classes[index];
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
            for (int i = 0; i < samplers.size(); i++) {
                draw.classes[i] = samplers.get(i).drawClass(random);
                draw.members[i] = samplers.get(i).drawMember(draw.classes[i], random);
            }
            if (allowed.holds(draw) || (attempt >= TRIES && solve(draw))) {
                return draw;
            }
        }
        throw model.place()
                .error(
                        "neither chance nor search found values that keep " + ModelCondition.texts(model.constraints()),
                        "Narrow the ranges, or work one parameter out from the others in the test.");
    }

    private boolean solve(DrawnInput draw) {
        var preferred = new TreeMap<Integer, Value>();
        draw.values().forEach(value -> preferred.put(preferred.size(), value));
        Optional<List<Value>> solution = new DomainSolver(model.parameters())
                .solve(allowed, Map.of(), preferred)
                .solution();
        solution.ifPresent(values -> allowed.variables().stream().forEach(i -> draw.members[i] = values.get(i)));
        draw.solved = solution.isPresent();
        return draw.solved;
    }
}
