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
            RequiredTuples required,
            List<ArrayRow> rows,
            SplitMix64 random,
            SearchEffort effort) {
        if (weights.isEmpty() || rows.isEmpty()) {
            return rows;
        }
        var ledger = new CoverageLedger(required.tuples, rows, effort);
        new TreeMap<>(weights).forEach((column, byValue) -> {
            for (int row = 0; row < rows.size() && column != invalidColumn; row++) {
                if (ledger.loss[row][column] == 0 && !ledger.rows[row].isPinned(column)) {
                    int[] trial = ledger.rows[row].cells.clone();
                    trial[column] = draw(byValue, random);
                    if (trial[column] != ledger.rows[row].cells[column] && required.allowedRows.allows(trial, column)) {
                        ledger.change(row, column, trial[column]);
                    }
                }
            }
        });
        return List.of(ledger.rows);
    }

    private static int draw(List<Integer> weights, SplitMix64 random) {
        long total = weights.stream().mapToLong(Integer::longValue).sum();
        long left = (long) (total * (random.below(Integer.MAX_VALUE) / (double) Integer.MAX_VALUE));
        int value = 0;
        while (left >= weights.get(value)) {
            left -= weights.get(value++);
        }
        return value;
    }
}
