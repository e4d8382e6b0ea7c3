package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import org.coverwright.internal.util.IntList;

/** All sets of so many columns, in colexicographic order, and for each column the sets that contain it. */
final class ColumnSetIndex {
    final int strength;
    final int[][] members;
    final int[][] containing;

    ColumnSetIndex(int columns, int strength) {
        this.strength = strength;
        var all = new ArrayList<int[]>();
        IntList[] lists = IntList.lists(columns);
        int[] set = new int[strength];
        Arrays.setAll(set, i -> i);
        while (set[strength - 1] < columns) {
            for (int column : set) {
                lists[column].add(all.size());
            }
            all.add(set.clone());
            int at = 0;
            for (; at + 1 < strength && set[at] + 1 == set[at + 1]; at++) {
                set[at] = at;
            }
            set[at]++;
        }
        this.members = all.toArray(new int[0][]);
        this.containing = IntList.toArrays(lists);
    }

    /** The number of the set that has these columns, which are in order. */
    static int numberOf(int[] columns) {
        long number = 0;
        for (int i = 0; i < columns.length; i++) {
            number += binomial(columns[i], i + 1);
        }
        return (int) number;
    }

    static long binomial(int all, int chosen) {
        long count = 1;
        for (int i = 1; i <= chosen; i++) {
            count = count * (all - chosen + i) / i;
        }
        return count;
    }
}
