package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.technique.combination.constraint.ClauseEncoder;
import org.coverwright.internal.technique.combination.constraint.RuleClause;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** The values that each column of a {@link ModelSlice} chooses from, and the rules as clauses over them. */
final class ValueLists {

    final List<List<Value>> values;
    final List<List<ParameterValue>> cells;
    final List<Map<String, Integer>> indexes;

    private final List<ModelParameter> parameters;
    private final IdentityHashMap<ModelCondition, List<RuleClause>> encoded = new IdentityHashMap<>();

    /** The lists that this object was derived from. Their clauses are reused for rules that read no changed column. */
    private final @Nullable ValueLists origin;

    private final BitSet changed = new BitSet();

    ValueLists(List<ModelParameter> parameters, List<List<Value>> values) {
        this(parameters, values, null);
    }

    private ValueLists(List<ModelParameter> parameters, List<List<Value>> values, @Nullable ValueLists origin) {
        this.parameters = parameters;
        this.values = values;
        this.origin = origin;
        this.cells = new ArrayList<>();
        this.indexes = new ArrayList<>();
        for (int column = 0; column < values.size(); column++) {
            if (origin != null && origin.values.get(column).equals(values.get(column))) {
                cells.add(origin.cells.get(column));
                indexes.add(origin.indexes.get(column));
                continue;
            }
            changed.set(column);
            var assignments = new ArrayList<ParameterValue>();
            var index = new HashMap<String, Integer>();
            for (Value value : values.get(column)) {
                index.put(value.key(), assignments.size());
                assignments.add(new ParameterValue(parameters.get(column).name(), value));
            }
            cells.add(assignments);
            indexes.add(index);
        }
    }

    /** The lists with one value as the only one of its column. */
    ValueLists withOnly(int column, Value value) {
        return new ValueLists(parameters, ListEdits.with(values, column, List.of(value)), this);
    }

    /** The lists with each of these values at the end of its column, unless the column has it. */
    ValueLists withAdded(Map<Integer, Value> more) {
        var longer = new ArrayList<>(values);
        more.forEach((column, value) -> {
            if (!has(column, value)) {
                longer.set(column, ListEdits.joined(values.get(column), List.of(value)));
            }
        });
        return longer.equals(values) ? this : new ValueLists(parameters, longer, this);
    }

    boolean has(int column, Value value) {
        return indexes.get(column).containsKey(value.key());
    }

    int[] sizes() {
        return values.stream().mapToInt(List::size).toArray();
    }

    /** The total number of values in all columns. */
    int count() {
        return values.stream().mapToInt(List::size).sum();
    }

    List<RuleClause> clauses(ModelCondition rule) {
        List<RuleClause> clauses = encoded.get(rule);
        if (clauses == null) {
            BitSet reads = rule.term().variables();
            ValueLists owner = this;
            while (owner.origin != null && !owner.changed.intersects(reads)) {
                owner = owner.origin;
            }
            List<List<Value>> ownValues = owner.values;
            clauses = owner.encoded.computeIfAbsent(rule, key -> ClauseEncoder.clauses(key, ownValues));
            encoded.put(rule, clauses);
        }
        return clauses;
    }
}
