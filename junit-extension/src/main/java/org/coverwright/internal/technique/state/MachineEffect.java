package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** The guards, updates and result of a {@code Machine}'s arrow. Each is given the variables and the event. */
public record MachineEffect(
        List<BiPredicate<Object, Object>> guards,
        List<BiFunction<Object, Object, Object>> updates,
        @Nullable BiFunction<Object, Object, @Nullable Object> result,
        boolean readsEvent,
        ModelLocation place)
        implements TransitionEffect {
    static final MachineEffect EMPTY =
            new MachineEffect(List.of(), List.of(), null, false, new ModelLocation("machine"));

    MachineEffect when(BiPredicate<Object, Object> guard, boolean reads) {
        return new MachineEffect(ListEdits.joined(guards, List.of(guard)), updates, result, readsEvent || reads, place);
    }

    MachineEffect then(BiFunction<Object, Object, Object> update, boolean reads) {
        return new MachineEffect(
                guards, ListEdits.joined(updates, List.of(update)), result, readsEvent || reads, place);
    }

    MachineEffect giving(BiFunction<Object, Object, @Nullable Object> newResult) {
        return new MachineEffect(guards, updates, newResult, readsEvent, place);
    }

    MachineEffect at(ModelLocation where) {
        return new MachineEffect(guards, updates, result, readsEvent, where);
    }

    @Override
    public @Nullable Object apply(Object variables) {
        return apply(variables, EventData.NONE);
    }

    @Override
    public @Nullable Object apply(Object before, EventData data) {
        Object event = eventOf(data);
        int hash = before.hashCode();
        Object after = before;
        try {
            if (!holds(before, event)) {
                return null;
            }
            for (BiFunction<Object, Object, Object> update : updates) {
                after = requireNonNull(update.apply(after, event), "The update returned null");
            }
        } catch (RuntimeException e) {
            throw failure("the guard or the update", e, before, data);
        }
        if (before.hashCode() != hash) {
            throw place.error("the update changed the value that it was given", "Return a new value instead.");
        }
        return after;
    }

    private Object eventOf(EventData data) {
        try {
            return data.sample();
        } catch (RuntimeException e) {
            throw place.error(
                    "the event's constructor threw " + e + " for " + data.label(),
                    "Declare the components' values and the record's rules so that they leave this data out.",
                    e);
        }
    }

    private boolean holds(Object variables, Object event) {
        for (BiPredicate<Object, Object> guard : guards) {
            if (!guard.test(variables, event)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the guards hold for values that no walk need reach; null if they cannot be asked about those. */
    @Nullable
    Boolean probe(Object variables, @Nullable Object event) {
        try {
            return event == null ? null : holds(variables, event);
        } catch (RuntimeException unreachableValues) {
            return null;
        }
    }

    /** What the arrow says that the event returns. It must have a {@link #result}. */
    public @Nullable Object resultFor(Object before, EventData data) {
        Object event = eventOf(data);
        int hash = before.hashCode();
        Object returned;
        try {
            returned = requireNonNull(result).apply(before, event);
        } catch (RuntimeException e) {
            throw failure("the result", e, before, data);
        }
        if (before.hashCode() != hash) {
            throw place.error("the result changed the value that it was given", "Leave changes to update(...).");
        }
        return returned;
    }

    private ModelException failure(String culprit, RuntimeException thrown, Object variables, EventData data) {
        return place.error(
                culprit + " threw " + thrown + " for "
                        + DisplayText.quote(ValueLabels.of(variables).orElse("?"))
                        + (data.values().isEmpty() ? "" : " and " + data.label()),
                "Make it work for every value that can reach it.",
                thrown);
    }
}
