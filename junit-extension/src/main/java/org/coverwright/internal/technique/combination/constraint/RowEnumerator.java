package org.coverwright.internal.technique.combination.constraint;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.internal.util.SplitMix64;

/** Lists the allowed rows in lexicographic order. The working row stays allowed, so there are no dead ends. */
public final class RowEnumerator {
    private RowEnumerator() {}

    /** Gives rows for as long as the action returns true. The array is reused between calls. */
    public static void forEach(AllowedRows allowedRows, Predicate<int[]> action) {
        int[] row = new int[allowedRows.sizes.length];
        var random = new SplitMix64(0);
        if (allowedRows.isEmpty() || !allowedRows.complete(row, AllowedRows.NO_COLUMNS, random)) {
            return;
        }
        int column = 0;
        int from = 0;
        while (column >= 0) {
            if (column < row.length && advance(allowedRows, row, column, from, random)) {
                column++;
                from = 0;
            } else if (column == row.length && !action.test(row)) {
                return;
            } else if (--column >= 0) {
                from = row[column] + 1;
            }
        }
    }

    /** Gives the column the least value from {@code from} on that earlier columns allow. The row stays allowed. */
    private static boolean advance(AllowedRows allowedRows, int[] row, int column, int from, SplitMix64 random) {
        int old = row[column];
        for (int value = from; value < allowedRows.sizes[column]; value++) {
            row[column] = value;
            if (value == old
                    || allowedRows.allows(row, column)
                    || allowedRows.mend(
                            row,
                            new int[] {column},
                            IntStream.rangeClosed(0, column).toArray(),
                            random)) {
                return true;
            }
        }
        row[column] = old;
        return false;
    }
}
