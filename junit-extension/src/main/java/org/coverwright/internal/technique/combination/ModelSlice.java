package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TupleGrid;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.technique.combination.constraint.RuleConflicts;
import org.coverwright.internal.util.DisplayText;

/**
 * A part of a model whose cases are designed separately: the cases with valid values only, or those with one particular
 * invalid value, which is then the only value of its column. Keeping them apart stops one invalid value from masking
 * another value. A slice translates between the model's values and the rows of indexes that the search works on:
 *
 * <ol>
 *   <li>{@link ModelSlicer} makes the slices, each with its {@link ValueLists} and the rules that its cases obey.
 *   <li>The constructor encodes those rules as {@link #allowedRows}, which knows only columns and value indexes.
 *   <li>{@link SliceTuples} lists the tuples to cover, and a designer finds allowed rows that cover them.
 *   <li>{@link #caseOf} turns each row into a case.
 *   <li>To measure any case, a criterion asks whether the slice {@link #holds} it, and turns it back with {@link
 *       #rowOf}.
 *   <li>For reports, {@link #describe} words a tuple, and {@link #infeasible} names the rules that forbid one.
 * </ol>
 */
final class ModelSlice {
    /** Marks the slice of valid cases. */
    static final int VALID = -1;

    /** Marks the slice of valid values that together break a rule of validity. */
    static final int BREAKING = -2;

    /** The column with the invalid value, {@link #VALID} or {@link #BREAKING}. */
    final int invalidColumn;

    final AllowedRows allowedRows;
    final ValueLists lists;

    /** The rules that the slice's rows obey, the constraints included. */
    final List<ModelCondition> rules;

    ModelSlice(int invalidColumn, ValueLists lists, List<ModelCondition> rules) {
        this.invalidColumn = invalidColumn;
        this.lists = lists;
        this.rules = List.copyOf(rules);

        var clauses = new ArrayList<>(lists.presenceClauses());
        for (ModelCondition rule : rules) {
            clauses.addAll(lists.clauses(rule));
        }
        this.allowedRows = new AllowedRows(lists.sizes(), clauses);
    }

    /** Whether some value has these parts together, and with the slice's invalid one, whatever the rules say. */
    boolean hasShape(int[] columns, int[] values) {
        return lists.coexist(columns, values, invalidColumn);
    }

    /** The slice's rows if there were no rules: those in which each part is there just where its holder has it. */
    AllowedRows shapes() {
        return rules.isEmpty() ? allowedRows : new AllowedRows(lists.sizes(), lists.presenceClauses());
    }

    /** The same slice with other lists of values. */
    ModelSlice over(ValueLists others) {
        return others.equals(lists) ? this : new ModelSlice(invalidColumn, others, rules);
    }

    ParameterValue cell(int column, int value) {
        return lists.cells.get(column).get(value);
    }

    /** The value's index in the column, or -1. */
    int indexOf(int column, Value value) {
        return lists.indexes.get(column).getOrDefault(value.key(), -1);
    }

    List<Value> valuesOf(int[] row) {
        return caseOf(row).values();
    }

    /** The values of a tuple that is given as indexes by column. */
    Map<Integer, Value> valuesOf(Map<Integer, Integer> tuple) {
        var values = new TreeMap<Integer, Value>();
        tuple.forEach((column, index) -> values.put(column, cell(column, index).value()));
        return values;
    }

    /** Whether some row of listed values has the tuple. */
    boolean admits(Map<Integer, Integer> tuple) {
        return allowedRows.admits(
                tuple.keySet().stream().mapToInt(Integer::intValue).toArray(),
                tuple.values().stream().mapToInt(Integer::intValue).toArray());
    }

    Case caseOf(int[] row) {
        var inputs = new ArrayList<ParameterValue>(row.length);
        for (int column = 0; column < row.length; column++) {
            inputs.add(cell(column, row[column]));
        }
        return new Case(inputs, invalidColumn == VALID, List.of(), null, "");
    }

    /** The case's row, with -1 for each value that the slice does not have. */
    int[] rowOf(Case testCase) {
        int[] row = new int[lists.cells.size()];
        for (int column = 0; column < row.length; column++) {
            row[column] = indexOf(column, testCase.inputs().get(column).value());
        }
        return row;
    }

    /** Whether the case belongs to this slice, judging by which of its values are invalid. */
    boolean holds(Case testCase) {
        if (invalidColumn == VALID) {
            return testCase.valid();
        }
        if (invalidColumn == BREAKING) {
            return !testCase.valid() && testCase.values().stream().allMatch(Value::valid);
        }
        return indexOf(invalidColumn, testCase.inputs().get(invalidColumn).value()) == 0
                && testCase.inputs().stream()
                                .filter(input -> !input.value().valid())
                                .count()
                        <= 1;
    }

    TupleGrid grid(List<int[]> sets, BitSet infeasible) {
        List<TupleGrid.GridAxis> axes = lists.cells.stream()
                .map(column -> new TupleGrid.GridAxis(
                        column.isEmpty()
                                ? ""
                                : DisplayText.visible(column.get(0).parameter()),
                        column.stream().map(ParameterValue::label).toList()))
                .toList();
        return new TupleGrid(axes, sets, infeasible, testCase -> holds(testCase) ? rowOf(testCase) : new int[0]);
    }

    /** A row's place in the lexicographic order of all rows. */
    long rankOf(int[] row) {
        long rank = 0;
        for (int column = 0; column < row.length; column++) {
            rank = rank * lists.cells.get(column).size() + row[column];
        }
        return rank;
    }

    /** The row's values in these columns. */
    static int[] project(int[] row, int[] columns) {
        return Arrays.stream(columns).map(column -> row[column]).toArray();
    }

    String describe(int[] columns, int[] values) {
        var text = new StringJoiner(", ");
        for (int i = 0; i < columns.length; i++) {
            if (!cell(columns[i], values[i]).value().isAbsent()) {
                text.add(cell(columns[i], values[i]).toString());
            }
        }
        return text.toString();
    }

    /** An infeasible item for a tuple that no allowed row has, naming the rules that forbid it. */
    InfeasibleItem infeasible(int[] columns, int[] values) {
        return new InfeasibleItem(
                describe(columns, values), "ruled out by " + RuleConflicts.cause(allowedRows, columns, values));
    }
}
