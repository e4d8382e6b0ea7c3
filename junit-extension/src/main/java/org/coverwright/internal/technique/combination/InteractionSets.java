package org.coverwright.internal.technique.combination;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import org.coverwright.internal.technique.combination.array.TupleNumbering;

/** The sets of columns whose tuples a request asks for. */
final class InteractionSets {
    /** From the lowest strength to the highest, and within one from the largest group to the smallest. */
    final List<ParameterGroup> groups = new ArrayList<>();

    private final List<ParameterGroup> subModels;
    private final List<BitSet> subModelColumns = new ArrayList<>();
    private final int columnCount;

    InteractionSets(ArrayRequest request) {
        this.columnCount = request.model().parameters().size();
        this.subModels = request.subModels();
        groups.add(ParameterGroup.ofAll(columnCount, 1));
        groups.addAll(request.groups());
        groups.addAll(subModels);
        groups.sort((first, second) -> first.strength() != second.strength()
                ? first.strength() - second.strength()
                : second.parameters().size() - first.parameters().size());
        for (ParameterGroup subModel : subModels) {
            var columns = new BitSet();
            subModel.parameters().forEach(columns::set);
            subModelColumns.add(columns);
        }
    }

    /** The distinct widths of the sets, in order. */
    List<Integer> widths() {
        var widths = new LinkedHashSet<Integer>();
        for (ParameterGroup group : groups) {
            widths.add(group.strength());
        }
        return List.copyOf(widths);
    }

    /** Whether a sub-model removes some sets from the group, so that the group gives no lower bound on the cases. */
    boolean isReducedBySubModel(ParameterGroup group) {
        for (ParameterGroup subModel : subModels) {
            if (subModel.strength() < group.strength()) {
                return isWhole(group);
            }
        }
        return false;
    }

    /** The highest strength at which all columns are combined. */
    int overallStrength() {
        int strength = 1;
        for (ParameterGroup group : groups) {
            strength = isWhole(group) && !isReducedBySubModel(group) ? group.strength() : strength;
        }
        return strength;
    }

    private boolean isWhole(ParameterGroup group) {
        return group.parameters().size() == columnCount;
    }

    /** Numbers the slice's tuples, narrowest first. An invalid slice takes only sets with its invalid column. */
    TupleNumbering tuplesOf(ModelSlice slice) {
        var builder = new TupleNumbering.SetCollector(slice.allowedRows.sizes);
        var seen = new HashSet<IntBuffer>();
        int complete = 0;
        for (ParameterGroup group : groups) {
            if (group.strength() > complete) {
                boolean thinned = isReducedBySubModel(group);
                boolean everySet = isWhole(group) && !thinned;
                ColumnSubsets.forEach(group, slice.invalidColumn, set -> {
                    if (everySet || (!(thinned && exceedsSubModel(set)) && seen.add(IntBuffer.wrap(set.clone())))) {
                        builder.add(set);
                    }
                });
                complete = everySet ? group.strength() : complete;
            }
        }
        return builder.build();
    }

    private boolean exceedsSubModel(int[] set) {
        for (int i = 0; i < subModels.size(); i++) {
            if (Arrays.stream(set).filter(subModelColumns.get(i)::get).count()
                    > subModels.get(i).strength()) {
                return true;
            }
        }
        return false;
    }
}
