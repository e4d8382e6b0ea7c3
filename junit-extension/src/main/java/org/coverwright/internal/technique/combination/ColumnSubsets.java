package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Lists the sets of columns that a group combines. */
final class ColumnSubsets {
    private ColumnSubsets() {}

    /** Gives each set in lexicographic order. The array is reused between calls. */
    static void forEach(ParameterGroup group, Consumer<int[]> action) {
        List<Integer> members = group.parameters();
        int width = group.strength();
        int[] positions = new int[width];
        int[] set = new int[width];
        int changed = 0;
        while (changed >= 0) {
            for (int i = changed; i < width; i++) {
                positions[i] = positions[changed] + i - changed;
                set[i] = members.get(positions[i]);
            }
            action.accept(set);
            changed = width - 1;
            while (changed >= 0 && ++positions[changed] > members.size() - width + changed) {
                changed--;
            }
        }
    }

    /** Gives only the sets that contain the column, or all sets if the column is {@link ModelSlice#VALID}. */
    static void forEach(ParameterGroup group, int column, Consumer<int[]> action) {
        if (column == ModelSlice.VALID) {
            forEach(group, action);
            return;
        }
        var others = new ArrayList<>(group.parameters());
        if (others.remove(Integer.valueOf(column))) {
            forEach(new ParameterGroup(others, group.strength() - 1), rest -> {
                int[] set = Arrays.copyOf(rest, rest.length + 1);
                set[rest.length] = column;
                Arrays.sort(set);
                action.accept(set);
            });
        }
    }
}
