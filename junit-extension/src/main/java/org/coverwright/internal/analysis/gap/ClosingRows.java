package org.coverwright.internal.analysis.gap;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;

/**
 * The rows to add to a hand-written test so that it covers every item. Invalid rows come last.
 *
 * @param fewest whether it is proved that no smaller number of rows would do
 */
public record ClosingRows(List<Case> rows, boolean fewest) {

    /** @param witnesses cases that together reach every item that is known to be feasible */
    static ClosingRows find(InputModel model, MissingItems missing, List<Case> witnesses) {
        List<Case> found = new RowMinimizer(model, missing).of(witnesses);
        // An invalid value masks the rest of its row, so rows with one cannot be merged. Only the others are packed.
        Map<Boolean, List<Case>> byValidValues = found.stream()
                .collect(Collectors.partitioningBy(row -> row.values().stream().allMatch(Value::valid)));
        ClosingRows valid = shortened(model, missing, byValidValues.getOrDefault(true, List.of()));
        List<Case> rows = Stream.concat(valid.rows.stream(), byValidValues.getOrDefault(false, List.of()).stream())
                .sorted(Comparator.comparing(row -> !row.valid()))
                .toList();
        return new ClosingRows(rows, valid.fewest && missing.areAllIn(rows));
    }

    private static ClosingRows shortened(InputModel model, MissingItems missing, List<Case> rows) {
        if (rows.size() <= 1) {
            return new ClosingRows(rows, true);
        }
        var columns = new IndependentColumns(model, rows);
        var packer = new RowPacker(columns.requirements(rows, missing), columns.sizes(), rows.size());
        BitSet wanted = missing.in(rows);
        List<Case> best = rows;
        while (true) {
            RowPacker.PackingOutcome outcome = packer.packInto(best.size() - 1);
            if (outcome != RowPacker.PackingOutcome.PACKED) {
                return new ClosingRows(best, outcome == RowPacker.PackingOutcome.IMPOSSIBLE);
            }
            // If the columns ignore the rules, the packed rows may break them.
            List<Case> fewer = packer.rows().stream()
                    .map(columns::valuesOf)
                    .filter(model::allows)
                    .map(model::caseOf)
                    .toList();
            if (!missing.in(fewer).equals(wanted)) {
                return new ClosingRows(best, false);
            }
            best = fewer;
        }
    }
}
