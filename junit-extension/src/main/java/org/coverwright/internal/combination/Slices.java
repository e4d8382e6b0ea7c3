package org.coverwright.internal.combination;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.RuleBreach;
import org.coverwright.internal.logic.Term;
import org.jspecify.annotations.Nullable;

/** Cuts a model into its {@linkplain Slice slices}, each with the values that its rules {@linkplain NeededValues need}. */
final class Slices {

    final RuleClusters clusters;

    private final InputModel model;
    private final List<Group> groups;
    private final List<Pin> pins;
    private final ValueLists picked;
    private final Map<List<Object>, Fault> faults = new LinkedHashMap<>();
    private @Nullable Slice valid;

    private record Fault(int column, Value value) {}

    Slices(Request request) {
        this.model = request.model();
        this.groups = request.groups();
        this.pins = request.pins();
        this.clusters = new RuleClusters(model);
        var values = new ArrayList<List<Value>>();
        for (Parameter parameter : model.parameters()) {
            int column = values.size();
            var own = new LinkedHashMap<String, Value>();
            Consumer<Value> add = value -> {
                if (value.valid()) {
                    own.putIfAbsent(value.key(), value);
                } else {
                    faults.putIfAbsent(List.of(column, value.key()), new Fault(column, value));
                }
            };
            parameter.domain().representatives().forEach(add);
            if (own.isEmpty()) {
                throw parameter.place().error("there is no valid value", "Give it at least one.");
            }
            pins.stream()
                    .filter(Pin::required)
                    .map(pin -> pin.values().get(column))
                    .filter(Objects::nonNull)
                    .forEach(add);
            values.add(List.copyOf(own.values()));
        }
        this.picked = new ValueLists(model.parameters(), values);
    }

    /** How many valid values each parameter has before the rules add any. */
    int[] sizes() {
        return picked.sizes();
    }

    /** The valid values under all the rules. It may be empty. */
    Slice valid() {
        if (valid == null) {
            valid = widened(new Slice(Slice.VALID, picked, model.rules()));
        }
        return valid;
    }

    private Slice widened(Slice slice) {
        return NeededValues.forTuples(slice, groups, pins, clusters);
    }

    /** The valid slice, which is never empty, and then one for each invalid value. */
    List<Slice> all() {
        if (valid().space.isEmpty()) {
            throw isUndecided(valid())
                    ? model.place()
                            .error(
                                    "no valid case was found that obeys " + Condition.texts(model.rules())
                                            + ", though there may be one",
                                    "Narrow the ranges, or list values that obey the rules with @Values.")
                    : Conflicts.contradiction(valid().space, model);
        }
        var all = new ArrayList<>(List.of(valid()));
        faults.values().forEach(fault -> all.add(sliceOf(fault)));
        return all;
    }

    /** For an empty slice, whether the whole domains may have a row all the same. */
    private boolean isUndecided(Slice slice) {
        List<Answer> answers = clusters.of(slice).stream()
                .map(cluster -> cluster.solve(slice, Map.of()))
                .toList();
        return answers.stream().anyMatch(Answer.Undecided.class::isInstance)
                && answers.stream().noneMatch(Answer.Impossible.class::isInstance);
    }

    /** How each rule of validity is broken, in a row that keeps close to the given one. */
    List<RuleBreach> breaches(int[] near) {
        return RuleBreach.of(model, rules -> {
            Slice slice = NeededValues.forAnyRow(new Slice(Slice.VALID, valid().lists, allowedAnd(rules)), clusters);
            return BaseVariations.nearest(slice.space, near, Space.NO_COLUMNS)
                    .<Answer>map(row -> new Answer.Found(slice.valuesOf(row)))
                    .orElseGet(() -> isUndecided(slice) ? new Answer.Undecided() : new Answer.Impossible());
        });
    }

    private List<Condition> allowedAnd(List<Condition> rules) {
        return Stream.concat(model.constraints().stream(), rules.stream()).toList();
    }

    /** The allowed rows of valid values that break any rule of validity, among them those of the breaches. */
    Slice breaking(List<RuleBreach> breaches) {
        ValueLists lists = valid().lists;
        for (RuleBreach breach : breaches) {
            var row = new TreeMap<Integer, Value>();
            breach.witness().solution().orElse(List.of()).forEach(value -> row.put(row.size(), value));
            lists = lists.withAdded(row);
        }
        var broken = new Condition(
                "some rule of validity is broken", model.place(), new Term.Not(Condition.all(model.validWhen())));
        return widened(new Slice(Slice.BREAKING, lists, allowedAnd(List.of(broken))));
    }

    /** The slice without its rules of validity, and with the values that the pins then need. */
    Slice underConstraintsOnly(Slice slice) {
        return NeededValues.forTuples(
                new Slice(slice.faulty, slice.lists, model.constraints()), List.of(), pins, clusters);
    }

    /** So that one fault does not mask another, the slice obeys each rule of validity that its invalid value can. */
    private Slice sliceOf(Fault fault) {
        ValueLists lists = valid().lists.withOnly(fault.column(), fault.value());
        var slice = new Slice(fault.column(), lists, model.constraints());
        for (Condition rule : model.validWhen()) {
            var stricter = new Slice(
                    fault.column(),
                    lists,
                    Stream.concat(slice.rules.stream(), Stream.of(rule)).toList());
            slice = NeededValues.forAnyRow(stricter, clusters).space.isEmpty() ? slice : stricter;
        }
        return widened(slice);
    }

    /** What the criterion {@code values} asks of these slices. */
    List<Demand> singleValues(List<Slice> slices, Options options) {
        return Demand.of(slices, new Interactions(Request.of(model, 1)), model.place(), options);
    }
}
