package org.coverwright.internal.technique.state.event;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.technique.random.RandomRows;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The data of one step: a value for each component of its event. */
public final class EventData {
    /** The data of an event that is only a name. */
    public static final EventData NONE =
            EventType.withoutComponents("", () -> "").ordinary();

    private static final int LABEL_LENGTH = 40;

    private final EventType type;
    private final List<Value> values;
    private final boolean valid;
    private volatile @Nullable Object sample;

    EventData(EventType type, List<Value> values, boolean valid) {
        this.type = type;
        this.values = values;
        this.valid = valid;
    }

    public EventType type() {
        return type;
    }

    public List<Value> values() {
        return values;
    }

    /** False if a value is outside its domain, or if the values break a rule of validity. */
    public boolean valid() {
        return valid;
    }

    /** The data with one other value. Empty if a constraint forbids that, or if it is an end of a list that was drawn whole. */
    public Optional<EventData> with(int component, Value value) {
        return values.get(component).isRestated()
                ? Optional.empty()
                : type.dataOf(RandomRows.rowWith(type.nested(), type.model().unmasked(values), component, value));
    }

    /** The valid data in which the component equals a value of another component or event, if its domain has that. */
    public Optional<EventData> withInstanceOf(int component, Value other) {
        return RandomRows.valueLike(type.nested(), component, other)
                .flatMap(value -> with(component, value))
                .filter(EventData::valid);
    }

    /** A new event for a test. Its record's constructor may throw. */
    public Object create() {
        return type.assemble(values);
    }

    /** The event for a machine's guards and updates to read. A test never gets it. */
    public Object sample() {
        Object made = sample;
        if (made == null) {
            made = create();
            sample = made;
        }
        return made;
    }

    /**
     * The {@link #sample} of the data with one component at another position, valid or not. Null if the record's constraints
     * or its constructor refuse that.
     */
    public @Nullable Object sampleAt(int component, RangedDomain range, Rational position) {
        try {
            return type.hasIndependentComponents()
                    ? type.assemble(values, component, range.scale().instance().apply(position))
                    : with(component, range.valueAt(position))
                            .map(EventData::sample)
                            .orElse(null);
        } catch (RuntimeException refused) {
            return null;
        }
    }

    /** Whether the record's constructor takes the values. It may refuse invalid ones, which then cannot be sent. */
    public boolean canBeMade() {
        try {
            sample();
            return true;
        } catch (RuntimeException refused) {
            return false;
        }
    }

    /** What a diagram's expressions read: its variables, which are a list, and after them the components. */
    public ParameterValuation after(Object variables) {
        List<?> own = (List<?>) variables;
        return index -> index < own.size()
                ? own.get(index)
                : values.get(index - own.size()).sample();
    }

    /** Each component's label by its name, without the parts that the data does not have. */
    public Map<String, String> labels() {
        var labels = new LinkedHashMap<String, String>();
        for (int i = 0; i < values.size(); i++) {
            if (!values.get(i).isAbsent() && !values.get(i).isRestated()) {
                labels.put(type.components().get(i).name(), values.get(i).label());
            }
        }
        return labels;
    }

    /** The components in a row, such as {@code sku=A, qty=3}. */
    public String listing() {
        var text = new StringJoiner(", ");
        labels().forEach((name, label) -> text.add(name + "=" + DisplayText.cap(label, LABEL_LENGTH)));
        return text.toString();
    }

    /** What follows the event's name in a walk's name, such as {@code (qty=3)}. It is empty if there is no data. */
    public String label() {
        return values.isEmpty() ? "" : "(" + listing() + ")";
    }

    /** As {@link #label}, with every value in full, so that {@link EventType#read} gives the data back. */
    public String text() {
        return values.isEmpty() ? "" : "(" + RandomRows.text(type.nested(), values) + ")";
    }

    /** What tells this data from all other data of its event, the same on every JVM. */
    public String key() {
        var key = new StringBuilder();
        for (Value value : values) {
            key.append('\u001f').append(value.key());
        }
        return key.toString();
    }
}
