package org.coverwright.internal.technique.combination.array;

import java.util.Arrays;

/** A row of an array, which obeys its space's clauses. */
public final class ArrayRow {
    public final int[] cells;

    /** The columns that the user has pinned, in order. A row with any must stay. */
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
