package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.technique.state.symbolic.SymbolicModel;
import org.jspecify.annotations.Nullable;

/** Where data makes too many situations to explore, says which few are worth going on from. */
final class SituationSieve {
    private static final int MOST_EXTREMES = 300;

    private final StateModel model;
    private final int perArrival;
    private final boolean widening;
    private final int[] counters;
    private final Map<String, Set<Rational>> landmarks;
    private final @Nullable Rational farthest;
    private final Map<List<Object>, Integer> arrivals = new HashMap<>();
    private final Set<List<Object>> landed = new HashSet<>();
    private final Map<List<Object>, Rational> extremes = new HashMap<>();
    private final int[] extremesKept;

    /** @param widening whether to follow variables to ever greater and smaller values, as a distant guard may need */
    SituationSieve(DataModel data, int perArrival, boolean widening) {
        this.model = data.model();
        this.perArrival = perArrival;
        this.widening = widening;
        SymbolicModel symbolic = data.symbolic();
        this.counters =
                symbolic == null ? new int[0] : symbolic.counters().stream().toArray();
        this.landmarks = data.edges() instanceof MachineEdges edges ? edges.landmarks() : Map.of();
        this.farthest = symbolic != null
                ? null
                : model.eventSet().numbers().stream()
                        .map(Rational::abs)
                        .max(Comparator.naturalOrder())
                        .orElse(Rational.ONE);
        this.extremesKept = new int[model.states().size()];
    }

    /** Whether to keep a new situation. Each that is asked about counts toward what the next must differ from. */
    boolean keeps(int transition, Object variables) {
        var arrival = new ArrayList<Object>(List.of(transition));
        for (int counter : counters) {
            arrival.add(((List<?>) variables).get(counter));
        }
        boolean kept = arrivals.merge(arrival, 1, Integer::sum) <= perArrival;
        if (!widening) {
            return kept;
        }
        int state = model.transition(transition).to();
        boolean extreme = false;
        for (Map.Entry<String, Rational> each :
                VariableNumbers.of(model.variableStore(), variables).entrySet()) {
            Rational value = each.getValue();
            kept |= landmarks.getOrDefault(each.getKey(), Set.of()).contains(value)
                    && landed.add(List.of(state, each.getKey(), value));
            extreme |= goesBeyond(List.of(state, each.getKey(), true), value);
            extreme |= goesBeyond(List.of(state, each.getKey(), false), value.negate());
        }
        return kept || (extreme && extremesKept[state]++ < MOST_EXTREMES);
    }

    private boolean goesBeyond(List<Object> direction, Rational value) {
        Rational known = extremes.get(direction);
        if (known != null && value.compareTo(known) <= 0) {
            return false;
        }
        extremes.put(direction, value);
        return known == null || farthest == null || known.compareTo(farthest) <= 0;
    }
}
