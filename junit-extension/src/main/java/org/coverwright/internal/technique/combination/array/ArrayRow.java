package org.coverwright.internal.technique.combination.array;

import java.util.Arrays;

/** A row of a covering array: a value index for each column. It always obeys the model's rules. */
public final class ArrayRow {
    public final int[] cells;

    /** The columns that the user has pinned, in order. The search never drops a row that has any. */
    public final int[] pinned;

    public ArrayRow(int[] cells, int[] pinned) {
        this.cells = cells;
        this.pinned = pinned;
    }

    boolean isPinned(int column) {
        return pinned.length > 0 && Arrays.binarySearch(pinned, column) >= 0;
    }

    ArrayRow copy() {
        return new ArrayRow(cells.clone(), pinned);
    }
}
