package org.coverwright.internal.combination;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.coverwright.internal.design.Assignment;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.search.Lists;

/** Cuts a model into its {@linkplain Slice slices}. */
final class Slices {
    private final InputModel model;
    private final List<List<Value>> values = new ArrayList<>();
    private final List<List<Assignment>> cells = new ArrayList<>();
    private final List<Map<String, Integer>> indexes = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final IdentityHashMap<Condition, List<Clause>> encoded = new IdentityHashMap<>();
    private final int[] sizes;

    private record Fault(int column, Value value) {}

    Slices(InputModel model) {
        this.model = model;
        this.sizes = new int[model.parameters().size()];
        for (int column = 0; column < sizes.length; column++) {
            Parameter parameter = model.parameters().get(column);
            var valid = new ArrayList<Value>();
            var assignments = new ArrayList<Assignment>();
            var index = new HashMap<String, Integer>();
            for (Value value : parameter.domain().representatives()) {
                if (value.valid()) {
                    index.put(value.key(), valid.size());
                    valid.add(value);
                    assignments.add(new Assignment(parameter.name(), value));
                } else {
                    faults.add(new Fault(column, value));
                }
            }
            if (valid.isEmpty()) {
                throw parameter.place().error("there is no valid value", "Give it at least one.");
            }
            values.add(valid);
            cells.add(assignments);
            indexes.add(index);
            sizes[column] = valid.size();
        }
    }

    /** How many valid values each parameter has. */
    int[] sizes() {
        return sizes;
    }

    /** The valid slice, which is never empty, and then one for each invalid value. */
    List<Slice> all() {
        Slice valid = obeying(model.validWhen());
        if (valid.space.isEmpty()) {
            throw Conflicts.contradiction(valid.space, model);
        }
        var all = new ArrayList<>(List.of(valid));
        for (Fault fault : faults) {
            all.add(sliceOf(fault, model.validWhen()));
        }
        return all;
    }

    /** The valid values, under the constraints and these other rules. */
    Slice obeying(List<Condition> rules) {
        var clauses = new ArrayList<Clause>();
        for (List<Condition> some : List.of(model.constraints(), rules)) {
            for (Condition rule : some) {
                clauses.addAll(clauses(rule));
            }
        }
        return new Slice(Slice.VALID, cells, indexes, new Space(sizes, clauses));
    }

    /** The allowed rows of valid values that break any rule of validity. */
    Slice breaking() {
        Term all = new Term.And(model.validWhen().stream().map(Condition::term).toList());
        var broken = new Condition("some rule of validity is broken", model.place(), new Term.Not(all));
        return new Slice(Slice.BREAKING, cells, indexes, obeying(List.of(broken)).space);
    }

    /** The slice without its rules of validity. */
    Slice underConstraintsOnly(Slice slice) {
        return slice.faulty == Slice.VALID
                ? obeying(List.of())
                : sliceOf(new Fault(slice.faulty, slice.cell(slice.faulty, 0).value()), List.of());
    }

    private List<Clause> clauses(Condition rule) {
        return encoded.computeIfAbsent(rule, key -> Encoding.clauses(key, values));
    }

    /** So that one fault does not mask another, the slice obeys each rule of validity that its invalid value can. */
    private Slice sliceOf(Fault fault, List<Condition> validWhen) {
        int column = fault.column();
        List<List<Value>> ownValues = Lists.with(values, column, List.of(fault.value()));
        int[] ownSizes = sizes.clone();
        ownSizes[column] = 1;
        Function<Condition, List<Clause>> encode =
                rule -> rule.term().variables().get(column) ? Encoding.clauses(rule, ownValues) : clauses(rule);
        var clauses = new ArrayList<Clause>();
        model.constraints().forEach(rule -> clauses.addAll(encode.apply(rule)));
        var space = new Space(ownSizes, clauses);
        for (Condition rule : validWhen) {
            var more = new ArrayList<>(space.clauses);
            more.addAll(encode.apply(rule));
            var stricter = new Space(ownSizes, more);
            space = stricter.isEmpty() ? space : stricter;
        }
        var cell = new Assignment(model.parameters().get(column).name(), fault.value());
        return new Slice(
                column,
                Lists.with(cells, column, List.of(cell)),
                Lists.with(indexes, column, Map.of(fault.value().key(), 0)),
                space);
    }
}
