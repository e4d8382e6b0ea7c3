package org.coverwright.internal.technique.state.event;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.model.domain.Rational;

/**
 * The events of a model whose events are records.
 *
 * @param types by the model's names for them; empty if events are only names
 * @param numbers those written in a machine's code, at which its guards are likely to turn
 * @param texts those written in a machine's code, which its guards may compare data with
 */
public record EventSet(Map<String, EventType> types, List<Rational> numbers, List<String> texts) {
    public static final EventSet NAMES_ONLY = new EventSet(Map.of());

    /** The events of a diagram. */
    public EventSet(Map<String, EventType> types) {
        this(types, List.of(), List.of());
    }

    public EventType typeOf(String event) {
        return types.getOrDefault(event, EventData.NONE.type());
    }
}
