package org.coverwright.internal.analysis.gap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.ListEdits;

/**
 * A model's parameters as columns that are chosen independently, so that what an item requires of a row is one set of
 * options in each column.
 *
 * <p>The parameters that rules read form one column, whose options are all their allowed combinations. If those are too
 * many, the rules are ignored. That can only reduce the rows needed, so a lower bound still holds.
 */
final class IndependentColumns {
    private static final int MOST_COMBINATIONS = 1_000;
    private static final long MOST_PROBING = 20_000_000;

    private final InputModel model;
    private final List<OptionColumn> columns = new ArrayList<>();
    private final boolean keepsRules;

    /** @param options each option has a value for each of the column's parameters */
    private record OptionColumn(List<Integer> parameters, List<List<Value>> options) {
        void set(int option, List<Value> row) {
            for (int i = 0; i < parameters.size(); i++) {
                row.set(parameters.get(i), options.get(option).get(i));
            }
        }
    }

    /**
     * @param rows rows of valid values that cover the missing items; no other value of a parameter that no rule reads
     *     can cover more than theirs do
     */
    IndependentColumns(InputModel model, List<Case> rows) {
        this.model = model;
        List<Integer> tied = model.valid().variables().stream().boxed().toList();
        Optional<OptionColumn> together = combinations(tied, rows);
        together.ifPresent(columns::add);
        this.keepsRules = together.isPresent();
        for (int parameter = 0; parameter < model.parameters().size(); parameter++) {
            if (!keepsRules || !tied.contains(parameter)) {
                columns.add(new OptionColumn(
                        List.of(parameter),
                        distinctValues(parameter, rows).stream().map(List::of).toList()));
            }
        }
    }

    private Optional<OptionColumn> combinations(List<Integer> tied, List<Case> rows) {
        List<List<Value>> options = List.of(List.of());
        for (int parameter : tied) {
            List<Value> values =
                    RepresentativeValues.of(model, parameter, distinctValues(parameter, rows), MOST_COMBINATIONS);
            if (values.isEmpty() || (long) options.size() * values.size() > MOST_COMBINATIONS) {
                return Optional.empty();
            }
            options = options.stream()
                    .flatMap(option -> values.stream().map(value -> ListEdits.joined(option, List.of(value))))
                    .toList();
        }
        var all = new OptionColumn(tied, options);
        var allowed = new ArrayList<List<Value>>();
        var row = new ArrayList<>(model.unmasked(rows.get(0).values()));
        for (int option = 0; option < options.size(); option++) {
            all.set(option, row);
            if (model.allows(row)) {
                allowed.add(options.get(option));
            }
        }
        return Optional.of(new OptionColumn(tied, allowed));
    }

    private List<Value> distinctValues(int parameter, List<Case> rows) {
        var values = new LinkedHashMap<String, Value>();
        for (Case row : rows) {
            Value value = model.unmasked(row.values()).get(parameter);
            values.putIfAbsent(value.key(), value);
        }
        return List.copyOf(values.values());
    }

    int[] sizes() {
        return columns.stream().mapToInt(column -> column.options().size()).toArray();
    }

    /**
     * What each missing item of the rows requires, found by trying every option in a row that has the item. Empty if
     * that is too much work.
     */
    List<RowRequirement> requirements(List<Case> rows, MissingItems missing) {
        long width = model.parameters().size();
        if (width * width * rows.size() * IntStream.of(sizes()).sum() > MOST_PROBING) {
            return List.of();
        }
        var requirements = new ArrayList<RowRequirement>();
        var done = new BitSet();
        for (Case row : rows) {
            BitSet own = missing.in(row);
            own.andNot(done);
            done.or(own);
            List<List<BitSet>> itemsWith = columns.stream()
                    .map(column -> itemsWithEachOption(column, row, missing))
                    .toList();
            own.stream()
                    .filter(item -> keepsRules || !missing.isRuleItem(item))
                    .forEach(item -> requirements.add(requirementOf(item, itemsWith)));
        }
        return requirements;
    }

    private List<BitSet> itemsWithEachOption(OptionColumn column, Case row, MissingItems missing) {
        var values = new ArrayList<>(model.unmasked(row.values()));
        var items = new ArrayList<BitSet>();
        for (int option = 0; option < column.options().size(); option++) {
            column.set(option, values);
            Case changed = model.caseOf(values);
            items.add(missing.in(keepsRules ? changed : Case.of(changed.inputs())));
        }
        return items;
    }

    private static RowRequirement requirementOf(int item, List<List<BitSet>> itemsWith) {
        var limits = new ArrayList<RowRequirement.ColumnLimit>();
        for (int column = 0; column < itemsWith.size(); column++) {
            var allowed = new BitSet();
            var barred = new BitSet();
            for (int option = 0; option < itemsWith.get(column).size(); option++) {
                (itemsWith.get(column).get(option).get(item) ? allowed : barred).set(option);
            }
            if (!barred.isEmpty()) {
                limits.add(new RowRequirement.ColumnLimit(column, allowed, barred));
            }
        }
        return new RowRequirement(limits);
    }

    /** The values of a row that has one option in each column. */
    List<Value> valuesOf(int[] options) {
        var row = new ArrayList<>(model.parameters().stream()
                .map(each -> each.domain().nominalValue())
                .toList());
        for (int column = 0; column < options.length; column++) {
            columns.get(column).set(options[column], row);
        }
        return row;
    }
}
