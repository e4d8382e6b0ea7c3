package org.coverwright.internal.combination;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.figure.Crosstab;
import org.coverwright.internal.design.figure.Matrix;
import org.coverwright.internal.design.figure.Sketch;
import org.coverwright.internal.logic.BrokenRuleCriterion;
import org.coverwright.internal.logic.InputModel;

/**
 * Designs cases that combine the parameters' {@linkplain Domain#representatives representatives}, and
 * the further values that the rules need.
 *
 * <p>Valid cases cover the tuples of valid values. Each invalid value gets cases of its own, which cover its tuples with
 * valid values; each rule of validity gets a case that breaks it. The criteria are {@code values}, then {@code pairs}
 * or {@code 3-tuples} and so on, and, where the model has such things, {@code invalid-pairs} and so on and {@code
 * broken-rules}.
 */
public final class Combinations {
    private Combinations() {}

    /** @param strength 1 is each choice; the number of parameters, or more, is all combinations */
    public static Design design(InputModel model, int strength, Options options) {
        return design(Request.of(model, strength), options);
    }

    public static Design design(Request request, Options options) {
        InputModel model = request.model();
        int width = model.parameters().size();
        var interactions = new Interactions(request);
        if (width > 1
                && interactions.widths().equals(List.of(1, width))
                && request.pins().isEmpty()
                && request.subModels().isEmpty()) {
            return Exhaustive.design(model, TupleCriterion.kindOf(width), options);
        }
        var slices = new Slices(request);
        Workload.check(model, slices.sizes(), interactions, options);
        List<Slice> all = slices.all();
        List<Demand> demands = Demand.of(all, interactions, model.place(), options);
        var dice = new Dice(options.seed());
        var effort = new Effort(options, model.place(), demands);
        var pins = new Pins(request.pins(), all, slices, model, dice);
        var cases = new ArrayList<Case>();
        boolean minimal = pins.apart().isEmpty();
        for (Demand demand : demands) {
            List<Row> rows = CoveringArray.of(demand, pins.rowsIn(demand.slice), dice, effort);
            minimal &= rows.size() == demand.lowerBound();
            for (int[] row : inReadingOrder(Preferences.apply(request.weights(), demand, rows, dice, effort))) {
                cases.add(demand.slice.caseOf(row));
            }
        }
        cases.addAll(pins.apart().stream().distinct().toList());
        List<UnlistedCases> unlisted = UnlistedCases.check(demands, slices.clusters);
        List<Criterion> criteria = criteria(demands, interactions);
        Design design = Design.of(cases, criteria).withWarnings(pins.warnings()).withMinimal(minimal);
        design = UnlistedCases.addTo(design, unlisted, model, options);
        return BrokenRuleCriterion.addTo(design, model, slices.breaches(new int[width]))
                .withSketch(sketchOf(criteria));
    }

    /** For each parameter, its valid representatives and then the values that the rules need at this strength. */
    public static List<List<Value>> validValues(InputModel model, int strength) {
        return new Slices(Request.of(model, strength)).valid().lists.values;
    }

    static Sketch sketchOf(List<Criterion> criteria) {
        return criteria.stream()
                .filter(each -> each.kind().equals(TupleCriterion.kindOf(2)) && each.size() > 0)
                .findFirst()
                .map(pairs -> Matrix.sketch(pairs, ""))
                .orElse(Crosstab.SKETCH);
    }

    /** Pinned rows as they were given, then the others by their values, each once. */
    private static List<int[]> inReadingOrder(List<Row> rows) {
        var ordered = new ArrayList<int[]>();
        var pinned = new TreeSet<int[]>(Arrays::compare);
        var others = new TreeSet<>(pinned);
        for (Row row : rows) {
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

    private static List<Criterion> criteria(List<Demand> demands, Interactions interactions) {
        var criteria = new ArrayList<Criterion>();
        for (int width : interactions.widths()) {
            String kind = TupleCriterion.kindOf(width);
            criteria.add(new TupleCriterion(kind, width, width == 1 ? demands : demands.subList(0, 1)));
            if (width > 1) {
                var invalid = new TupleCriterion("invalid-" + kind, width, demands.subList(1, demands.size()));
                if (!invalid.isEmpty()) {
                    criteria.add(invalid);
                }
            }
        }
        return criteria;
    }
}
