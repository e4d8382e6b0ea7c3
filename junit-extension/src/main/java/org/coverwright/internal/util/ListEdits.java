package org.coverwright.internal.util;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Changes to a list that leave it as it was. */
public final class ListEdits {
    private ListEdits() {}

    /** A copy with another item at the index. */
    public static <T> List<T> with(List<T> list, int index, T item) {
        var changed = new ArrayList<>(list);
        changed.set(index, item);
        return changed;
    }

    /** The items of the first collection, and then those of the second. */
    public static <T> List<T> joined(Collection<? extends T> first, Collection<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    /** As {@link #joined}, with each item only where it first appears. */
    public static <T> List<T> union(Collection<? extends T> first, Collection<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).distinct().toList();
    }
}
