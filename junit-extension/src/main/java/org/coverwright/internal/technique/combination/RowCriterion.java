package org.coverwright.internal.technique.combination;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TupleGrid;

/** Whole rows as coverage items. */
final class RowCriterion implements Criterion {
    /** Some rows of a slice. */
    record SliceRows(ModelSlice slice, List<int[]> rows) {}

    private final String kind;
    private final List<SliceRows> parts;
    private final List<Map<IntBuffer, Integer>> items = new ArrayList<>();
    private final List<Case> cases = new ArrayList<>();
    private final List<InfeasibleItem> infeasible;

    RowCriterion(String kind, List<SliceRows> parts, List<InfeasibleItem> infeasible) {
        this.kind = kind;
        this.parts = parts;
        this.infeasible = infeasible;
        for (SliceRows part : parts) {
            var numbers = new HashMap<IntBuffer, Integer>();
            for (int[] row : part.rows()) {
                if (numbers.putIfAbsent(IntBuffer.wrap(row), cases.size()) == null) {
                    cases.add(part.slice().caseOf(row));
                }
            }
            items.add(numbers);
        }
    }

    /** A case for each item. */
    List<Case> cases() {
        return cases;
    }

    @Override
    public String kind() {
        return kind;
    }

    @Override
    public int size() {
        return cases.size();
    }

    @Override
    public String describe(int item) {
        return cases.get(item).inputs().stream().map(ParameterValue::toString).collect(Collectors.joining(", "));
    }

    @Override
    public void planned(Case testCase, IntConsumer exercised) {
        for (int i = 0; i < parts.size(); i++) {
            ModelSlice slice = parts.get(i).slice();
            Integer item = slice.holds(testCase) ? items.get(i).get(IntBuffer.wrap(slice.rowOf(testCase))) : null;
            if (item != null) {
                exercised.accept(item);
            }
        }
    }

    /** There is a grid only if the items are all the feasible rows of one slice, in lexicographic order. */
    @Override
    public Optional<TupleGrid> grid() {
        if (parts.size() != 1 || cases.isEmpty() || infeasible.size() > TupleGrid.MOST_INFEASIBLE) {
            return Optional.empty();
        }
        ModelSlice slice = parts.get(0).slice();
        int count = size() + infeasible.size();
        if (Arrays.stream(slice.allowedRows.sizes).asDoubleStream().reduce(1, (a, b) -> a * b) != count) {
            return Optional.empty();
        }
        var gaps = new BitSet();
        gaps.set(0, count);
        long last = -1;
        for (int[] row : parts.get(0).rows()) {
            long rank = slice.rankOf(row);
            if (rank <= last) {
                return Optional.empty();
            }
            gaps.clear((int) rank);
            last = rank;
        }
        return Optional.of(slice.grid(
                List.of(IntStream.range(0, slice.allowedRows.sizes.length).toArray()), gaps));
    }

    @Override
    public List<InfeasibleItem> infeasible() {
        return infeasible;
    }
}
