package org.coverwright.internal.technique.combination;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.model.edge.BrokenRuleCriterion;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.technique.combination.constraint.RowEnumerator;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.LazyList;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.TupleKinds;

/** Designs every allowed combination of valid values, and each invalid value with every such combination of the rest. */
public final class AllCombinationsDesigner {
    private final InputModel model;
    private final DesignOptions options;
    private final List<String> notes = new ArrayList<>();

    private AllCombinationsDesigner(InputModel model, DesignOptions options) {
        this.model = model;
        this.options = options;
    }

    /** Designs the cases. The criteria are {@code values}, {@code combinations} and their invalid counterparts. */
    public static Design design(InputModel model, DesignOptions options) {
        return new AllCombinationsDesigner(model, options)
                .design(TupleKinds.COMBINATIONS, !model.validWhen().isEmpty());
    }

    static Design design(InputModel model, String kind, DesignOptions options) {
        return new AllCombinationsDesigner(model, options).design(kind, false);
    }

    /** @param everyBreach whether every rule-breaking combination is a case, rather than one for each rule */
    private Design design(String kind, boolean everyBreach) {
        int width = model.parameters().size();
        var slicer = new ModelSlicer(ArrayRequest.of(model, width));
        WorkloadLimit.checkCases(model, slicer, ParameterGroup.ofAll(width, width), options);
        List<ModelSlice> slices = slicer.all();
        List<RuleBreach> breaches = slicer.breaches(new int[width]);
        List<ModelSlice> breaking = everyBreach ? List.of(slicer.breaking(breaches)) : List.of();
        requireWithinLimit(ListEdits.joined(slices, breaking));
        var cases = new ArrayList<Case>();
        List<SliceTuples> values = slicer.singleValues(slices, options);
        List<UnlistedValueCases> unlisted = UnlistedValueCases.check(values, slicer.clusters);
        var criteria = new ArrayList<Criterion>(List.of(new TupleCriterion(TupleKinds.VALUES, 1, values)));
        for (List<ModelSlice> some : List.of(slices.subList(0, 1), slices.subList(1, slices.size()))) {
            if (!some.isEmpty()) {
                RowCriterion rows = criterion(
                        some.get(0).invalidColumn == ModelSlice.VALID ? kind : TupleKinds.INVALID + kind, some);
                cases.addAll(rows.cases());
                criteria.add(rows);
            }
        }
        for (ModelSlice slice : breaking) {
            var rows = new RowCriterion("rule-breaking-" + kind, List.of(rowsOf(slice)), List.of());
            cases.addAll(rows.cases());
            criteria.add(rows);
        }
        Design design = Design.of(cases, criteria).withNotes(notes).withMinimal(true);
        design = UnlistedValueCases.addTo(design, unlisted, model, options);
        return BrokenRuleCriterion.addTo(design, model, breaches).withSketch(CombinationDesigner.sketchOf(criteria));
    }

    private void requireWithinLimit(List<ModelSlice> slices) {
        var count = new AtomicLong();
        for (ModelSlice slice : slices) {
            RowEnumerator.forEach(slice.allowedRows, row -> count.incrementAndGet() <= options.maxCases());
        }
        options.requireCasesWithinLimit(
                BigInteger.valueOf(count.get()),
                model.place(),
                "one for each allowed combination",
                "Use fewer values or @Pairwise");
    }

    private static RowCriterion.SliceRows rowsOf(ModelSlice slice) {
        var rows = new ArrayList<int[]>();
        if (!slice.allowedRows.isEmpty()) {
            RowEnumerator.forEach(slice.allowedRows, row -> rows.add(row.clone()));
        }
        return new RowCriterion.SliceRows(slice, rows);
    }

    private RowCriterion criterion(String kind, List<ModelSlice> some) {
        var parts = new ArrayList<RowCriterion.SliceRows>();
        var missing = new ArrayList<BigInteger>(List.of(BigInteger.ZERO));
        for (ModelSlice slice : some) {
            RowCriterion.SliceRows listed = rowsOf(slice);
            List<int[]> rows = listed.rows();
            parts.add(listed);
            BigInteger product = Arrays.stream(slice.allowedRows.sizes)
                    .mapToObj(BigInteger::valueOf)
                    .reduce(BigInteger.ONE, BigInteger::multiply);
            missing.add(missing.get(missing.size() - 1).add(product).subtract(BigInteger.valueOf(rows.size())));
        }
        if (!model.nesting().isFlat()) {
            return new RowCriterion(kind, parts, forbiddenShapes(some, kind));
        }
        BigInteger total = missing.get(parts.size());
        if (total.bitLength() >= Integer.SIZE) {
            notes.add("The rules forbid " + DisplayText.count(total) + " " + kind + ", which are too many to list.");
            return new RowCriterion(kind, parts, List.of());
        }
        return new RowCriterion(kind, parts, new LazyList<>(total.intValue(), item -> {
            int part = TupleCriterion.firstWhere(
                    parts.size(), i -> missing.get(i + 1).intValue() > item);
            return forbidden(parts.get(part), item - missing.get(part).intValue());
        }));
    }

    /** Where some parameters are parts of others, only a row that an object could have is worth calling infeasible. */
    private List<InfeasibleItem> forbiddenShapes(List<ModelSlice> slices, String kind) {
        int[] columns = IntStream.range(0, model.parameters().size()).toArray();
        var forbidden = new ArrayList<Supplier<InfeasibleItem>>();
        for (ModelSlice slice : slices) {
            AllowedRows shapes = slice.shapes();
            if (!slice.rules.isEmpty() && !shapes.isEmpty()) {
                RowEnumerator.forEach(shapes, row -> {
                    int[] values = row.clone();
                    if (!slice.allowedRows.admits(columns, values)) {
                        forbidden.add(() -> slice.infeasible(columns, values));
                    }
                    return forbidden.size() <= options.maxCases();
                });
            }
        }
        if (forbidden.size() > options.maxCases()) {
            notes.add("The rules forbid too many " + kind + " to list.");
            return List.of();
        }
        return new LazyList<>(forbidden.size(), item -> forbidden.get(item).get());
    }

    /** The forbidden row with this index, counting in lexicographic order the rows that are not listed. */
    private static InfeasibleItem forbidden(RowCriterion.SliceRows listed, int ordinal) {
        int[] sizes = listed.slice().allowedRows.sizes;
        List<int[]> rows = listed.rows();
        long rank = (long) ordinal
                + TupleCriterion.firstWhere(rows.size(), i -> listed.slice().rankOf(rows.get(i)) - i > ordinal);
        int[] values = new int[sizes.length];
        for (int column = sizes.length - 1; column >= 0; column--) {
            values[column] = (int) (rank % sizes[column]);
            rank /= sizes[column];
        }
        return listed.slice().infeasible(IntStream.range(0, sizes.length).toArray(), values);
    }
}
