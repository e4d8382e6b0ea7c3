package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.technique.combination.constraint.RuleConflicts;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** Cuts a model into its {@linkplain ModelSlice slices}, each with the values that its rules {@linkplain NeededValues need}. */
final class ModelSlicer {

    final RuleClusters clusters;

    /** The parameters that some rule reads. */
    final BitSet ruled;

    private final InputModel model;
    private final List<ParameterGroup> groups;
    private final List<PinnedCase> pins;
    private final ValueLists picked;
    private final Map<List<Object>, InvalidColumnValue> faults = new LinkedHashMap<>();
    private @Nullable ModelSlice valid;

    private record InvalidColumnValue(int column, Value value) {}

    ModelSlicer(ArrayRequest request) {
        this.model = request.model();
        this.groups = request.groups();
        this.pins = request.pins();
        this.ruled = model.valid().variables();
        this.clusters = new RuleClusters(model, ruled);
        var values = new ArrayList<List<Value>>();
        for (ModelParameter parameter : model.parameters()) {
            int column = values.size();
            var own = new LinkedHashMap<String, Value>();
            var given = new ArrayList<>(parameter.domain().representatives());
            int declared = given.size();
            for (PinnedCase pin : pins) {
                Value value = pin.values().get(column);
                if (pin.required() && value != null) {
                    given.add(value);
                }
            }
            for (int i = 0; i < given.size() && (i < declared || !own.isEmpty()); i++) {
                Value value = given.get(i);
                if (value.valid()) {
                    own.putIfAbsent(value.key(), value);
                } else {
                    faults.putIfAbsent(List.of(column, value.key()), new InvalidColumnValue(column, value));
                }
            }
            if (own.isEmpty()) {
                throw parameter.place().error("there is no valid value", "Give it at least one.");
            }
            values.add(List.copyOf(own.values()));
        }
        this.picked = new ValueLists(model, values);
    }

    /** How many valid values each parameter has before the rules add any. */
    int[] sizes() {
        return picked.sizes();
    }

    /** The slice of valid values under all the rules. It may have no allowed row. */
    ModelSlice valid() {
        if (valid == null) {
            valid = widened(new ModelSlice(ModelSlice.VALID, picked, model.rules()));
        }
        return valid;
    }

    private ModelSlice widened(ModelSlice slice) {
        return NeededValues.forTuples(slice, groups, pins, clusters);
    }

    /** The valid slice, and then a slice for each invalid value. Throws if the rules allow no valid case. */
    List<ModelSlice> all() {
        if (valid().allowedRows.isEmpty()) {
            throw isUndecided(valid())
                    ? model.place()
                            .error(
                                    "no valid case was found that obeys " + ModelCondition.texts(model.rules())
                                            + ", though there may be one",
                                    "Narrow the ranges, or list values that obey the rules with @Values.")
                    : RuleConflicts.contradiction(valid().allowedRows, model);
        }
        var all = new ArrayList<>(List.of(valid()));
        for (InvalidColumnValue fault : faults.values()) {
            all.add(sliceOf(fault));
        }
        return all;
    }

    /** For a slice without an allowed row, whether the solver cannot tell if unlisted values would give one. */
    private boolean isUndecided(ModelSlice slice) {
        List<SolverAnswer> answers = clusters.of(slice).stream()
                .map(cluster -> cluster.solve(slice, Map.of()))
                .toList();
        return answers.stream().anyMatch(SolverAnswer.Undecided.class::isInstance)
                && answers.stream().noneMatch(SolverAnswer.Impossible.class::isInstance);
    }

    /** For each rule of validity, a row that breaks it and stays close to the given row. */
    List<RuleBreach> breaches(int[] near) {
        return RuleBreach.of(model, rules -> {
            ModelSlice slice = NeededValues.forAnyRow(
                    new ModelSlice(ModelSlice.VALID, valid().lists, allowedAnd(rules)), clusters);
            return BaseChoiceDesigner.nearest(slice.allowedRows, near, AllowedRows.NO_COLUMNS)
                    .<SolverAnswer>map(row -> new SolverAnswer.Found(slice.valuesOf(row)))
                    .orElseGet(() -> isUndecided(slice) ? new SolverAnswer.Undecided() : new SolverAnswer.Impossible());
        });
    }

    private List<ModelCondition> allowedAnd(List<ModelCondition> rules) {
        return ListEdits.joined(model.constraints(), rules);
    }

    /** The slice of valid values, the breaches' included, that obey the constraints and break a validity rule. */
    ModelSlice breaking(List<RuleBreach> breaches) {
        ValueLists lists = valid().lists;
        for (RuleBreach breach : breaches) {
            var row = new TreeMap<Integer, Value>();
            breach.witness().solution().orElse(List.of()).forEach(value -> row.put(row.size(), value));
            lists = lists.withAdded(row);
        }
        var broken = new ModelCondition(
                "some rule of validity is broken", model.place(), new Term.Not(ModelCondition.all(model.validWhen())));
        return widened(new ModelSlice(ModelSlice.BREAKING, lists, allowedAnd(List.of(broken))));
    }

    /** The slice without its rules of validity, and with the values that the pinned cases then need. */
    ModelSlice underConstraintsOnly(ModelSlice slice) {
        return NeededValues.forTuples(
                new ModelSlice(slice.invalidColumn, slice.lists, model.constraints()), List.of(), pins, clusters);
    }

    /** The slice of one invalid value. It obeys every rule of validity that it can, so that none masks the value. */
    private ModelSlice sliceOf(InvalidColumnValue fault) {
        ValueLists lists = valid().lists.withOnly(fault.column(), fault.value());
        var slice = new ModelSlice(fault.column(), lists, model.constraints());
        for (ModelCondition rule : model.validWhen()) {
            var stricter = new ModelSlice(fault.column(), lists, ListEdits.joined(slice.rules, List.of(rule)));
            slice = NeededValues.forAnyRow(stricter, clusters).allowedRows.isEmpty() ? slice : stricter;
        }
        return widened(slice);
    }

    /** The single values that these slices must cover, for the criterion {@code values}. */
    List<SliceTuples> singleValues(List<ModelSlice> slices, DesignOptions options) {
        return SliceTuples.of(slices, new InteractionSets(ArrayRequest.of(model, 1)), model.place(), options);
    }
}
