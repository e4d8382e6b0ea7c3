package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.combination.constraint.ClauseEncoder;
import org.coverwright.internal.technique.combination.constraint.RuleClause;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** The values that each column of a {@link ModelSlice} chooses from, and the rules as clauses over them. */
final class ValueLists {

    final List<List<Value>> values;
    final List<List<ParameterValue>> cells;
    final List<Map<String, Integer>> indexes;

    private final InputModel model;
    private final List<BitSet> having = new ArrayList<>();
    private @Nullable List<RuleClause> presence;
    private final IdentityHashMap<ModelCondition, List<RuleClause>> encoded = new IdentityHashMap<>();

    private @Nullable ClauseEncoder encoder;

    /** The lists that this object was derived from. Their clauses are reused for rules that read no changed column. */
    private final @Nullable ValueLists origin;

    private final BitSet changed = new BitSet();

    ValueLists(InputModel model, List<List<Value>> values) {
        this(model, values, null);
    }

    private ValueLists(InputModel model, List<List<Value>> chosen, @Nullable ValueLists origin) {
        this.model = model;
        this.values = new ArrayList<>(chosen);
        this.origin = origin;
        this.cells = new ArrayList<>();
        this.indexes = new ArrayList<>();
        for (int column = 0; column < values.size(); column++) {
            addAbsenceIfNeeded(column);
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
                assignments.add(
                        new ParameterValue(model.parameters().get(column).name(), value));
            }
            cells.add(assignments);
            indexes.add(index);
        }
    }

    /** A part of another value can be {@link Value#ABSENT}, if some value of its holder lacks it. An invalid value cannot. */
    private void addAbsenceIfNeeded(int column) {
        int holder = model.nesting().holderOf(column);
        var holding = new BitSet();
        if (holder == PartNesting.NONE) {
            having.add(holding);
            return;
        }
        List<Value> holders = values.get(holder);
        if (origin != null && !changed.get(holder)) {
            holding = origin.having.get(column);
        } else {
            for (int i = 0; i < holders.size(); i++) {
                Value value = holders.get(i);
                holding.set(
                        i,
                        !value.isAbsent() && model.nesting().conditionOf(column).holds(index -> value.sample()));
            }
        }
        having.add(holding);
        List<Value> own = values.get(column);
        if (holding.cardinality() < holders.size() && own.get(0).valid() && !own.contains(Value.ABSENT)) {
            values.set(
                    column, Stream.concat(own.stream(), Stream.of(Value.ABSENT)).toList());
        }
    }

    /** Each column's values, without the absent one. */
    List<List<Value>> presentValues() {
        return values.stream()
                .map(own -> own.stream().filter(value -> !value.isAbsent()).toList())
                .toList();
    }

    /** For each column, the index of its absent value, or -1. */
    int[] absentIndexes() {
        int[] absent = new int[indexes.size()];
        for (int column = 0; column < absent.length; column++) {
            absent[column] = indexes.get(column).getOrDefault(Value.ABSENT.key(), -1);
        }
        return absent;
    }

    /**
     * Whether some value has these parts together, rules aside: each of their holders has a value that suits them all. This
     * is what {@link #presenceClauses} allow, worked out without a search.
     *
     * @param required a further column that must be present, or a negative number
     */
    boolean coexist(int[] columns, int[] chosen, int required) {
        for (int i = required < 0 ? 0 : -1; i < columns.length; i++) {
            int part = i < 0 ? required : columns[i];
            for (int holder = model.nesting().holderOf(part);
                    holder != PartNesting.NONE;
                    holder = model.nesting().holderOf(part)) {
                int value = having.get(part).nextSetBit(0);
                while (value >= 0 && !suitsAll(holder, value, columns, chosen, required)) {
                    value = having.get(part).nextSetBit(value + 1);
                }
                if (value < 0) {
                    return false;
                }
                part = holder;
            }
        }
        return true;
    }

    private boolean suitsAll(int holder, int value, int[] columns, int[] chosen, int required) {
        for (int i = 0; i < columns.length; i++) {
            if (columns[i] == holder ? chosen[i] != value : !keeps(holder, value, columns[i])) {
                return false;
            }
        }
        return required < 0 || keeps(holder, value, required);
    }

    /** False if the column is inside the holder, and this value of the holder lacks it. */
    private boolean keeps(int holder, int value, int column) {
        int part = column;
        while (part > holder && model.nesting().holderOf(part) != holder) {
            part = model.nesting().holderOf(part);
        }
        return part <= holder || having.get(part).get(value);
    }

    /** The clauses by which each part is there just where its holder has it. */
    List<RuleClause> presenceClauses() {
        if (presence == null) {
            var source = new ModelCondition("a part needs the value that holds it", model.place(), Term.Constant.TRUE);
            int[] sizes = sizes();
            int[] absent = absentIndexes();
            presence = new ArrayList<>();
            for (int part = 0; part < sizes.length; part++) {
                int holder = model.nesting().holderOf(part);
                if (holder != PartNesting.NONE) {
                    presence.addAll(RuleClause.presence(source, sizes, holder, having.get(part), part, absent[part]));
                }
            }
        }
        return presence;
    }

    /** The case with these inputs, less the parts that they do not have. */
    Case masked(List<ParameterValue> inputs) {
        List<Value> kept = model.nesting()
                .masked(inputs.stream().map(ParameterValue::value).toList());
        return Case.of(IntStream.range(0, kept.size())
                .mapToObj(i -> new ParameterValue(inputs.get(i).parameter(), kept.get(i)))
                .toList());
    }

    /** The lists with one value as the only one of its column. */
    ValueLists withOnly(int column, Value value) {
        return new ValueLists(model, ListEdits.with(values, column, List.of(value)), this);
    }

    /** The lists with each of these values at the end of its column, unless the column has it. */
    ValueLists withAdded(Map<Integer, Value> more) {
        var longer = new ArrayList<>(values);
        more.forEach((column, value) -> {
            if (!has(column, value)) {
                longer.set(column, ListEdits.joined(values.get(column), List.of(value)));
            }
        });
        return longer.equals(values) ? this : new ValueLists(model, longer, this);
    }

    boolean has(int column, Value value) {
        return indexes.get(column).containsKey(value.key());
    }

    int[] sizes() {
        int[] sizes = new int[values.size()];
        for (int column = 0; column < sizes.length; column++) {
            sizes[column] = values.get(column).size();
        }
        return sizes;
    }

    /** The total number of values in all columns. */
    int count() {
        return values.stream().mapToInt(List::size).sum();
    }

    private ClauseEncoder encoder() {
        if (encoder == null) {
            encoder = new ClauseEncoder(values);
        }
        return encoder;
    }

    List<RuleClause> clauses(ModelCondition rule) {
        List<RuleClause> clauses = encoded.get(rule);
        if (clauses == null) {
            BitSet reads = origin == null ? changed : rule.term().variables();
            ValueLists owner = this;
            while (owner.origin != null && !owner.changed.intersects(reads)) {
                owner = owner.origin;
            }
            clauses = owner.equals(this) ? encoder().clauses(rule) : owner.clauses(rule);
            encoded.put(rule, clauses);
        }
        return clauses;
    }
}
