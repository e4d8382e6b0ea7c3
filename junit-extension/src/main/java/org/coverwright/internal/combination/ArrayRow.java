package org.coverwright.internal.combination;

import java.util.Arrays;

/** A row of an array, which obeys its space's clauses. */
final class ArrayRow {
    final int[] cells;

    /** The columns that the user has pinned, in order. A row with any must stay. */
    final int[] pinned;

    ArrayRow(int[] cells, int[] pinned) {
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
