package org.coverwright.internal.technique.combination;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.figure.CrosstabFigure;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.edge.BrokenRuleCriterion;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.SplitMix64;
import org.coverwright.internal.util.TupleKinds;

/**
 * Ammann and Offutt's base choice: one base case, and a case for each other value that differs from the base in that
 * value alone. Where the rules forbid that case, as few other values change with it as can be found.
 */
public final class BaseChoiceDesigner {
    private static final int ATTEMPTS = 16;

    private BaseChoiceDesigner() {}

    /**
     * Designs the cases. The criteria are {@code values} and {@code base-choices}.
     *
     * @param chosen the base values that the user named; any other parameter takes its nominal value, or else its first
     */
    public static Design design(InputModel model, PinnedCase chosen, DesignOptions options) {
        var slicer = new ModelSlicer(ArrayRequest.of(model, 1).with(List.of(), List.of(chosen)));
        List<ModelSlice> slices = slicer.all();
        List<SliceTuples> singles = slicer.singleValues(slices, options);
        List<UnlistedValueCases> unlisted = UnlistedValueCases.check(singles, slicer.clusters);
        Criterion values = new TupleCriterion(TupleKinds.VALUES, 1, singles);
        options.requireCasesWithinLimit(
                BigInteger.valueOf(values.size() - model.parameters().size() + 1L),
                model.place(),
                "one for each value",
                "Use fewer values");
        ModelSlice valid = slices.get(0);
        int[] nominal = nominal(model, valid);
        int[] base = base(valid, chosen, nominal.clone());
        int[] absent = valid.lists.absentIndexes();
        // A part that the base lacks is nominal in the cases that have it.
        int[] start = IntStream.range(0, base.length)
                .map(i -> base[i] == absent[i] ? nominal[i] : base[i])
                .toArray();
        var notes = new ArrayList<String>();
        var rows = new ArrayList<int[]>(List.of(base));
        var seen = new HashSet<String>();
        for (int column = 0; column < base.length; column++) {
            for (int value = 0; value < valid.allowedRows.sizes[column]; value++) {
                if (value != base[column] && value != absent[column]) {
                    vary(valid, start, column, value, notes)
                            .filter(row -> seen.add(Arrays.toString(row)))
                            .ifPresent(rows::add);
                }
            }
        }
        var parts = new ArrayList<>(List.of(new RowCriterion.SliceRows(valid, rows)));
        for (ModelSlice slice : slices.subList(1, slices.size())) {
            parts.add(new RowCriterion.SliceRows(
                    slice,
                    vary(slice, start, slice.invalidColumn, 0, notes).stream().toList()));
        }
        var choices = new RowCriterion("base-choices", parts, List.of());
        Design design = Design.of(choices.cases(), List.of(values, choices)).withNotes(notes);
        design = UnlistedValueCases.addTo(design, unlisted, model, options);
        return BrokenRuleCriterion.addTo(design, model, slicer.breaches(base)).withSketch(CrosstabFigure.SKETCH);
    }

    private static int[] nominal(InputModel model, ModelSlice valid) {
        int[] wanted = new int[model.parameters().size()];
        for (int column = 0; column < wanted.length; column++) {
            if (model.parameters().get(column).domain() instanceof RangedDomain ranged) {
                wanted[column] = valid.indexOf(column, ranged.valueAt(ranged.nominal()));
            }
        }
        return wanted;
    }

    private static int[] base(ModelSlice valid, PinnedCase chosen, int[] wanted) {
        if (!PinPlacement.has(valid, chosen)) {
            throw chosen.place()
                    .error(DisplayText.quote(chosen.text()) + " has an invalid value", "Choose a valid base.");
        }
        return nearest(valid.allowedRows, wanted, PinPlacement.write(chosen, valid, wanted))
                .orElseThrow(() -> chosen.place()
                        .error(
                                DisplayText.quote(chosen.text()) + " is " + PinPlacement.whyForbidden(chosen, valid),
                                "Choose a base that the rules allow."));
    }

    private static Optional<int[]> vary(ModelSlice slice, int[] base, int column, int value, List<String> notes) {
        int[] wanted = base.clone();
        wanted[column] = value;
        Optional<int[]> found = nearest(slice.allowedRows, wanted, new int[] {column});
        int[] absent = slice.lists.absentIndexes();
        found.filter(row -> !slice.rules.isEmpty()).ifPresent(row -> {
            int[] moved = IntStream.of(differences(row, wanted))
                    .filter(i -> row[i] != absent[i])
                    .toArray();
            if (moved.length == 0) {
                return;
            }
            notes.add(slice.cell(column, value) + " cannot be varied alone, and comes with "
                    + slice.describe(moved, ModelSlice.project(row, moved)) + ".");
        });
        return found;
    }

    /** Of several tries, the allowed row that keeps the fixed columns and differs least from the wanted row. */
    static Optional<int[]> nearest(AllowedRows allowedRows, int[] wanted, int[] fixed) {
        var random = new SplitMix64(0);
        int[] best = wanted;
        int least = Integer.MAX_VALUE;
        for (int attempt = 0; attempt < ATTEMPTS && least > 1; attempt++) {
            int[] row = wanted.clone();
            if (allowedRows.isEmpty() || !allowedRows.complete(row, fixed, random)) {
                return Optional.empty();
            }
            int distance = differences(row, wanted).length;
            if (distance < least) {
                best = row;
                least = distance;
            }
        }
        return Optional.of(best);
    }

    private static int[] differences(int[] first, int[] second) {
        return IntStream.range(0, first.length)
                .filter(i -> first[i] != second[i])
                .toArray();
    }
}
