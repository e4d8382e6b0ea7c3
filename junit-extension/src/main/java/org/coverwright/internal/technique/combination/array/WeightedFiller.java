package org.coverwright.internal.technique.combination.array;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.util.SplitMix64;

/** Redraws the cells that no tuple depends on, at random in proportion to the weights that PICT gives to values. */
public final class WeightedFiller {
    private WeightedFiller() {}

    public static List<ArrayRow> apply(
            Map<Integer, List<Integer>> weights,
            int invalidColumn,
            RequiredTuples demand,
            List<ArrayRow> rows,
            SplitMix64 dice,
            SearchEffort effort) {
        if (weights.isEmpty() || rows.isEmpty()) {
            return rows;
        }
        var cover = new CoverageLedger(demand.tuples, rows, effort);
        new TreeMap<>(weights).forEach((column, byValue) -> {
            for (int row = 0; row < rows.size() && column != invalidColumn; row++) {
                if (cover.loss[row][column] == 0 && !cover.rows[row].isPinned(column)) {
                    int[] trial = cover.rows[row].cells.clone();
                    trial[column] = draw(byValue, dice);
                    if (trial[column] != cover.rows[row].cells[column] && demand.space.allows(trial, column)) {
                        cover.change(row, column, trial[column]);
                    }
                }
            }
        });
        return List.of(cover.rows);
    }

    private static int draw(List<Integer> weights, SplitMix64 dice) {
        long total = weights.stream().mapToLong(Integer::longValue).sum();
        long left = (long) (total * (dice.below(Integer.MAX_VALUE) / (double) Integer.MAX_VALUE));
        int value = 0;
        while (left >= weights.get(value)) {
            left -= weights.get(value++);
        }
        return value;
    }
}
