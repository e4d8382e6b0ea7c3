package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.PairMatrixSketch;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.figure.CrosstabFigure;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.edge.BrokenRuleCriterion;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.array.ArrayRow;
import org.coverwright.internal.technique.combination.array.CoveringArray;
import org.coverwright.internal.technique.combination.array.SearchEffort;
import org.coverwright.internal.technique.combination.array.WeightedFiller;
import org.coverwright.internal.util.SplitMix64;
import org.coverwright.internal.util.TupleKinds;

/**
 * Designs cases that combine the parameters' {@linkplain Domain#representatives representatives}, and
 * the further values that the rules need.
 *
 * <p>Valid cases cover the tuples of valid values. Each invalid value gets cases of its own, which cover its tuples with
 * valid values; each rule of validity gets a case that breaks it. The criteria are {@code values}, then {@code pairs}
 * or {@code 3-tuples} and so on, and, where the model has such things, {@code invalid-pairs} and so on and {@code
 * broken-rules}.
 */
public final class CombinationDesigner {
    private CombinationDesigner() {}

    /** @param strength 1 is each choice; the number of parameters, or more, is all combinations */
    public static Design design(InputModel model, int strength, DesignOptions options) {
        return design(ArrayRequest.of(model, strength), options);
    }

    public static Design design(ArrayRequest request, DesignOptions options) {
        InputModel model = request.model();
        int width = model.parameters().size();
        var interactions = new InteractionSets(request);
        if (width > 1
                && interactions.widths().equals(List.of(1, width))
                && request.pins().isEmpty()
                && request.subModels().isEmpty()) {
            return AllCombinationsDesigner.design(model, TupleKinds.ofWidth(width), options);
        }
        // A longer search takes another course, and may end worse. So the usual one comes first, and stays unless it is
        // beaten.
        Design usual = searched(request, interactions, options, false);
        if (!options.thorough() || usual.minimal()) {
            return usual;
        }
        Design longer = searched(request, interactions, options, true);
        return longer.cases().size() < usual.cases().size() && undecidedIn(longer) <= undecidedIn(usual)
                ? longer
                : usual;
    }

    private static long undecidedIn(Design design) {
        return design.criteria().stream().mapToLong(Criterion::undecided).sum();
    }

    private static Design searched(
            ArrayRequest request, InteractionSets interactions, DesignOptions options, boolean thorough) {
        InputModel model = request.model();
        var slicer = new ModelSlicer(request);
        WorkloadLimit.check(model, slicer, interactions, options);
        List<ModelSlice> slices = slicer.all();
        List<SliceTuples> tuplesBySlice = SliceTuples.of(slices, interactions, model.place(), options);
        var random = new SplitMix64(options.seed());
        var effort = new SearchEffort(options, thorough, model.place(), tuplesBySlice);
        KeptRowPlacement kept = options.kept() == null ? null : new KeptRowPlacement(options.kept(), model);
        var pins = new PinPlacement(kept == null ? request.pins() : kept.pins(request), slices, slicer, model, random);
        var cases = new ArrayList<Case>();
        boolean minimal = pins.ruleBreakingCases().isEmpty();
        for (SliceTuples required : tuplesBySlice) {
            List<ArrayRow> rows = pins.rowsIn(required.slice);
            rows = kept == null ? rows : kept.before(rows, required.slice, random);
            if (kept == null || !KeptRowPlacement.cover(rows, required)) {
                rows = CoveringArray.of(required, rows, random, effort);
            }
            minimal &= rows.size() == required.lowerBound();
            for (int[] row : inReadingOrder(WeightedFiller.apply(
                    request.weights(), required.slice.invalidColumn, required, rows, random, effort))) {
                cases.add(required.slice.caseOf(row));
            }
        }
        cases.addAll(pins.ruleBreakingCases().stream().distinct().toList());
        List<UnlistedValueCases> unlisted = UnlistedValueCases.check(tuplesBySlice, slicer.clusters);
        List<Criterion> criteria = criteria(tuplesBySlice, interactions);
        Design design = Design.of(cases, criteria).withWarnings(pins.warnings()).withMinimal(minimal);
        design = UnlistedValueCases.addTo(design, unlisted, model, options);
        return BrokenRuleCriterion.addTo(
                        design,
                        model,
                        slicer.breaches(new int[model.parameters().size()]))
                .withSketch(sketchOf(criteria));
    }

    /** For each parameter, its valid representatives and then the values that the rules need at this strength. */
    public static List<List<Value>> validValues(InputModel model, int strength) {
        return new ModelSlicer(ArrayRequest.of(model, strength)).valid().lists.presentValues();
    }

    /** The pair matrix if there are pairs, and otherwise a cross table of the cases. */
    static FigureSketch sketchOf(List<Criterion> criteria) {
        for (Criterion each : criteria) {
            if (each.kind().equals(TupleKinds.PAIRS) && each.size() > 0) {
                return new PairMatrixSketch(each, "");
            }
        }
        return CrosstabFigure.SKETCH;
    }

    /** Orders the rows without repeats: the pinned ones as they were given, then the others by their values. */
    private static List<int[]> inReadingOrder(List<ArrayRow> rows) {
        var ordered = new ArrayList<int[]>();
        var pinned = new TreeSet<int[]>(Arrays::compare);
        var others = new TreeSet<>(pinned);
        for (ArrayRow row : rows) {
            if (row.pinned.length == 0) {
                others.add(row.cells);
            } else if (pinned.add(row.cells)) {
                ordered.add(row.cells);
            }
        }
        others.removeAll(pinned);
        ordered.addAll(others);
        return ordered;
    }

    private static List<Criterion> criteria(List<SliceTuples> tuplesBySlice, InteractionSets interactions) {
        var criteria = new ArrayList<Criterion>();
        for (int width : interactions.widths()) {
            String kind = TupleKinds.ofWidth(width);
            criteria.add(new TupleCriterion(kind, width, width == 1 ? tuplesBySlice : tuplesBySlice.subList(0, 1)));
            if (width > 1) {
                var invalid = new TupleCriterion(
                        TupleKinds.INVALID + kind, width, tuplesBySlice.subList(1, tuplesBySlice.size()));
                if (!invalid.isEmpty()) {
                    criteria.add(invalid);
                }
            }
        }
        return criteria;
    }
}
