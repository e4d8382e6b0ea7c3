package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.coverwright.internal.design.KeptRows;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.array.ArrayRow;
import org.coverwright.internal.technique.combination.array.TupleNumbering;
import org.coverwright.internal.util.SplitMix64;

/** Hands each of the {@link KeptRows} to the first slice that has its values. A row that fits none is left out. */
final class KeptRowPlacement {
    private final KeptRows kept;
    private final InputModel model;
    private final List<String> names;
    private List<Map<String, String>> unplaced;

    KeptRowPlacement(KeptRows kept, InputModel model) {
        this.kept = kept;
        this.model = model;
        this.names = model.parameters().stream().map(ModelParameter::name).toList();
        this.unplaced = kept.rowsOver().apply(names);
    }

    /** The request's pinned cases. Spare cases need not hold them. */
    List<PinnedCase> pins(ArrayRequest request) {
        return request.pins().stream()
                .map(pin -> new PinnedCase(pin.values(), pin.text(), pin.place(), pin.required() && !kept.spare()))
                .toList();
    }

    /** Whether the rows hold every required tuple already, so that there is nothing to search for. */
    static boolean cover(List<ArrayRow> rows, SliceTuples required) {
        TupleNumbering tuples = required.tuples;
        var settled = (BitSet) tuples.infeasible.clone();
        for (int set = 0; set < tuples.setCount(); set++) {
            for (ArrayRow row : rows) {
                settled.set(tuples.of(set, row.cells));
            }
            if (settled.nextClearBit(tuples.offsets[set]) < tuples.offsets[set + 1]) {
                return false;
            }
        }
        return true;
    }

    /** The slice's kept rows, and then those of its pinned rows that no kept row holds already. */
    List<ArrayRow> before(List<ArrayRow> pinned, ModelSlice slice, SplitMix64 random) {
        if (unplaced.isEmpty()) {
            return pinned;
        }
        var byText = new ArrayList<Map<String, Value>>();
        for (List<Value> column : slice.lists.presentValues()) {
            var values = new HashMap<String, Value>();
            column.forEach(value -> values.putIfAbsent(kept.textOf().apply(value), value));
            byText.add(values);
        }
        var rows = new ArrayList<ArrayRow>();
        var others = new ArrayList<Map<String, String>>();
        for (Map<String, String> texts : unplaced) {
            pinOf(texts, byText)
                    .ifPresentOrElse(
                            pin -> PinPlacement.rowOf(pin, slice, random).ifPresent(rows::add),
                            () -> others.add(texts));
        }
        unplaced = others;
        rows.addAll(pinned.stream()
                .filter(pin -> rows.stream().noneMatch(row -> holds(row, pin)))
                .toList());
        return rows;
    }

    private Optional<PinnedCase> pinOf(Map<String, String> texts, List<Map<String, Value>> byText) {
        var values = new TreeMap<Integer, Value>();
        for (int column = 0; column < names.size(); column++) {
            String text = texts.get(names.get(column));
            if (text != null) {
                Value value = byText.get(column).get(text);
                if (value == null) {
                    return Optional.empty();
                }
                values.put(column, value);
            }
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(new PinnedCase(values, "", model.place(), false));
    }

    private static boolean holds(ArrayRow row, ArrayRow pin) {
        return Arrays.stream(pin.pinned)
                .allMatch(column ->
                        Arrays.binarySearch(row.pinned, column) >= 0 && row.cells[column] == pin.cells[column]);
    }
}
