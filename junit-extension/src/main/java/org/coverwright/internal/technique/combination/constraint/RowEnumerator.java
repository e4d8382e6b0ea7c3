package org.coverwright.internal.technique.combination.constraint;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.internal.util.SplitMix64;

/**
 * Lists the allowed rows in lexicographic order. The working row is always an allowed one, so the search meets no dead
 * end.
 */
public final class RowEnumerator {
    private RowEnumerator() {}

    /** Gives rows for as long as the action returns true. The array is reused between calls. */
    public static void forEach(AllowedRows space, Predicate<int[]> action) {
        int[] row = new int[space.sizes.length];
        var dice = new SplitMix64(0);
        if (space.isEmpty() || !space.complete(row, AllowedRows.NO_COLUMNS, dice)) {
            return;
        }
        int column = 0;
        int from = 0;
        while (column >= 0) {
            if (column < row.length && advance(space, row, column, from, dice)) {
                column++;
                from = 0;
            } else if (column == row.length && !action.test(row)) {
                return;
            } else if (--column >= 0) {
                from = row[column] + 1;
            }
        }
    }

    /**
     * Gives the column its least value, starting at {@code from}, that the earlier columns allow. The row stays
     * allowed.
     */
    private static boolean advance(AllowedRows space, int[] row, int column, int from, SplitMix64 dice) {
        int old = row[column];
        for (int value = from; value < space.sizes[column]; value++) {
            row[column] = value;
            if (value == old
                    || space.allows(row, column)
                    || space.mend(
                            row,
                            new int[] {column},
                            IntStream.rangeClosed(0, column).toArray(),
                            dice)) {
                return true;
            }
        }
        row[column] = old;
        return false;
    }
}
