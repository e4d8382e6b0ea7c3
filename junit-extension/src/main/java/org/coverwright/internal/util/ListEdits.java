package org.coverwright.internal.util;

import java.util.ArrayList;
import java.util.List;

/** Changes to a list that leave it as it was. */
public final class ListEdits {
    private ListEdits() {}

    /** A copy with another item at the index. */
    public static <T> List<T> with(List<T> list, int index, T item) {
        var changed = new ArrayList<>(list);
        changed.set(index, item);
        return changed;
    }
}
