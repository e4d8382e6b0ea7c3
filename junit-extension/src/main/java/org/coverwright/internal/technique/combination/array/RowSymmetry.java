package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A group of moves on rows: shifting the cells along cycles of columns, and rotating the symbols. The columns after the last
 * whole cycle stay in place, and so do the symbols after the rotating ones.
 *
 * @param cycle how many columns each cycle has, or 1 for no shifts
 * @param rotating how many symbols rotate, or 1 for no rotations
 */
record RowSymmetry(int columns, int cycle, int symbols, int rotating) {
    // Linking a record's own two methods would cost a fresh JVM more than a small search does.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RowSymmetry same
                && columns == same.columns
                && cycle == same.cycle
                && symbols == same.symbols
                && rotating == same.rotating;
    }

    @Override
    public int hashCode() {
        return (columns * 31 + cycle) * 31 + rotating;
    }

    int order() {
        return cycle * rotating;
    }

    /** The rows for the tuples that have only symbols which stay in place. Two such symbols are for pairs only. */
    List<int[]> rowsOfFixedSymbols() {
        var rows = new ArrayList<int[]>();
        if (rotating > 1 && symbols - rotating == 1) {
            rows.add(IntList.filled(columns, rotating));
        } else if (rotating > 1 && symbols - rotating == 2) {
            for (int[] row : AlgebraicConstructions.binaryPairs(columns)) {
                Arrays.setAll(row, column -> rotating + row[column]);
                rows.add(row);
            }
        }
        return rows;
    }

    /** How many rows the moves may make, beside {@link #rowsOfFixedSymbols}, in an array that stays below the limit. */
    int movesBelow(int limit) {
        return Math.max(0, limit - 1 - rowsOfFixedSymbols().size());
    }

    int shifted(int column, int steps) {
        return column >= columns / cycle * cycle ? column : column / cycle * cycle + (column + steps) % cycle;
    }

    int rotated(int symbol, int steps) {
        return symbol >= rotating ? symbol : (symbol + steps) % rotating;
    }

    /** The row after one of the group's moves, which are numbered from 0. */
    int[] moved(int[] row, int move) {
        int[] moved = new int[columns];
        for (int column = 0; column < columns; column++) {
            moved[shifted(column, move % cycle)] = rotated(row[column], move / cycle);
        }
        return moved;
    }
}
