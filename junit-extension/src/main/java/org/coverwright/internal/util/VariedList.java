package org.coverwright.internal.util;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.stream.IntStream;

/**
 * An unmodifiable list that differs from a shared base in a few places, and takes room for those alone.
 *
 * <p>A technique that varies one input at a time has as many cases as inputs, so whole copies would cost their square.
 */
public class VariedList<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> base;
    private final Map<Integer, T> changes;

    /** Neither the base nor the changes may be modified afterwards. */
    public VariedList(List<T> base, Map<Integer, T> changes) {
        this.base = base;
        this.changes = changes;
    }

    /** The places in which a list may differ from the base, which are found at once if it was varied from that. */
    @SuppressWarnings("ReferenceEquality") // Comparing the bases' elements is what this saves.
    public static <T> Collection<Integer> changedIn(List<T> list, List<T> base) {
        return list instanceof VariedList<T> varied && varied.base == base
                ? varied.changes.keySet()
                : IntStream.range(0, base.size())
                        .filter(i -> !list.get(i).equals(base.get(i)))
                        .boxed()
                        .toList();
    }

    /** The elements that differ from the base, by their indexes. */
    public final Map<Integer, T> changes() {
        return changes;
    }

    @Override
    public final T get(int index) {
        T changed = changes.get(index);
        return changed == null ? base.get(index) : changed;
    }

    @Override
    public final int size() {
        return base.size();
    }
}
