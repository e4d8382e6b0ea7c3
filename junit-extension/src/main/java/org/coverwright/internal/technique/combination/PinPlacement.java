package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.array.ArrayRow;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.SplitMix64;

/** Finds the slice that each pinned case belongs to. */
final class PinPlacement {
    private final IdentityHashMap<ModelSlice, List<ArrayRow>> rows = new IdentityHashMap<>();
    private final List<Case> ruleBreakingCases = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    PinPlacement(
            List<PinnedCase> pins, List<ModelSlice> slices, ModelSlicer slicer, InputModel model, SplitMix64 random) {
        for (PinnedCase pin : distinct(pins)) {
            Optional<ModelSlice> slice =
                    slices.stream().filter(each -> has(each, pin)).findFirst();
            if (slice.isEmpty()) {
                boolean several = pin.values().values().stream()
                                .filter(value -> !value.valid())
                                .count()
                        > 1;
                refuse(
                        pin,
                        several ? "has more than one invalid value" : "has an invalid value, and none is asked for",
                        several ? "Keep one, so that its rejection cannot hide another's." : "Change the case.");
                continue;
            }
            Optional<ArrayRow> row = rowOf(pin, slice.get(), random);
            if (row.isPresent()) {
                rows.computeIfAbsent(slice.get(), key -> new ArrayList<>()).add(row.get());
            } else {
                ModelSlice looser = slicer.underConstraintsOnly(slice.get());
                rowOf(pin, looser, random)
                        .ifPresentOrElse(
                                found -> ruleBreakingCases.add(model.caseOf(looser.valuesOf(found.cells))),
                                () -> refuse(pin, "is " + whyForbidden(pin, looser), "Change the case or the rule."));
            }
        }
    }

    private static List<PinnedCase> distinct(List<PinnedCase> pins) {
        var distinct = new LinkedHashMap<SortedMap<Integer, Value>, PinnedCase>();
        for (PinnedCase pin : pins) {
            distinct.putIfAbsent(pin.values(), pin);
        }
        return List.copyOf(distinct.values());
    }

    private void refuse(PinnedCase pin, String problem, String remedy) {
        if (pin.required()) {
            throw pin.place().error(DisplayText.quote(pin.text()) + " " + problem, remedy);
        }
        warnings.add(pin.place() + ": " + DisplayText.quote(pin.text()) + " is left out: it " + problem + ".");
    }

    List<ArrayRow> rowsIn(ModelSlice slice) {
        return rows.getOrDefault(slice, List.of());
    }

    /** The pinned cases that break a rule of validity, and so belong to no slice. */
    List<Case> ruleBreakingCases() {
        return ruleBreakingCases;
    }

    List<String> warnings() {
        return warnings;
    }

    static boolean has(ModelSlice slice, PinnedCase pin) {
        return pin.values().entrySet().stream().allMatch(entry -> slice.indexOf(entry.getKey(), entry.getValue()) >= 0);
    }

    static Optional<ArrayRow> rowOf(PinnedCase pin, ModelSlice slice, SplitMix64 random) {
        int[] cells = random.row(slice.allowedRows.sizes);
        int[] columns = write(pin, slice, cells);
        return !slice.allowedRows.isEmpty() && slice.allowedRows.complete(cells, columns, random)
                ? Optional.of(new ArrayRow(cells, columns))
                : Optional.empty();
    }

    /**
     * Writes the pinned values, which the slice must {@linkplain #has have}, into the row, and returns their columns.
     */
    static int[] write(PinnedCase pin, ModelSlice slice, int[] row) {
        pin.values().forEach((column, value) -> row[column] = slice.indexOf(column, value));
        return pin.values().keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    /** Names the rules that forbid a pinned case whose values the slice has. */
    static String whyForbidden(PinnedCase pin, ModelSlice slice) {
        int[] row = new int[slice.allowedRows.sizes.length];
        int[] columns = write(pin, slice, row);
        return slice.infeasible(columns, ModelSlice.project(row, columns)).cause();
    }
}
