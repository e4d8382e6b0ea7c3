package org.coverwright.internal.technique.state.chart;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.TransitionEffect;
import org.coverwright.internal.technique.state.event.EffectClause;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * A guard or an assignment of a chart. Its text may name the components of whichever event leads to it, as a choice's
 * guard or an entry action does, so it is read once for each type of event.
 */
final class ChartEffect implements TransitionEffect {
    private final ChartVariables variables;
    private final ModelLocation place;
    private final Function<EventType, EffectClause> reader;
    private final Map<EventType, EffectClause> read = new ConcurrentHashMap<>(2);

    ChartEffect(ChartVariables variables, ModelLocation place, Function<EventType, EffectClause> reader) {
        this.variables = variables;
        this.place = place;
        this.reader = reader;
        if (!variables.eventsCarryData()) {
            clauses(EventData.NONE.type());
        }
    }

    @Override
    public @Nullable Object apply(Object values) {
        return apply(values, EventData.NONE);
    }

    @Override
    public @Nullable Object apply(Object values, EventData data) {
        EffectClause clause = read.computeIfAbsent(data.type(), reader);
        if (clause instanceof EffectClause.ConditionClause check) {
            return check.condition().holds(data.after(values)) ? values : null;
        }
        return variables.apply((EffectClause.AssignmentClause) clause, values, data, place);
    }

    @Override
    public List<EffectClause> clauses(EventType event) {
        return List.of(read.computeIfAbsent(event, reader));
    }

    /** Effects one after another, up to the first guard that does not hold. */
    record EffectSequence(List<TransitionEffect> effects) implements TransitionEffect {
        @Override
        public @Nullable Object apply(Object values) {
            return apply(values, EventData.NONE);
        }

        @Override
        public @Nullable Object apply(Object values, EventData data) {
            Object result = values;
            for (int i = 0; i < effects.size() && result != null; i++) {
                result = effects.get(i).apply(result, data);
            }
            return result;
        }

        @Override
        public List<EffectClause> clauses(EventType event) {
            return effects.stream()
                    .flatMap(effect -> effect.clauses(event).stream())
                    .toList();
        }
    }
}
