package org.coverwright.internal.util;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A list whose elements are computed when they are read, for where there are many or they are costly, and few are read. */
public final class LazyList<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> item;

    public LazyList(int size, IntFunction<T> item) {
        this.size = size;
        this.item = item;
    }

    @Override
    public T get(int index) {
        return item.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
