package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.internal.design.Value;

/** Takes ever shorter runs of items out of a text or a container. */
record RunRemoval<T>(
        ShrinkTarget target,
        Supplier<List<T>> current,
        Function<List<T>, Optional<Value>> valueOf,
        RemainingSearch rest) {

    Optional<ShrinkAttempt> start() {
        return remove(Math.max(1, current.get().size() / 2), 0);
    }

    private Optional<ShrinkAttempt> remove(int length, int at) {
        var items = new ArrayList<>(current.get());
        if (at + length > items.size()) {
            return length > 1 ? remove(length / 2, 0) : rest.get();
        }
        items.subList(at, at + length).clear();
        return target.attempt(valueOf.apply(items), failed -> remove(length, failed ? at : at + length));
    }
}
