package org.coverwright.internal.technique.state.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts from the end of each walk the steps whose items are also met elsewhere, and drops walks that become empty. */
final class WalkPruner {
    private WalkPruner() {}

    static List<int[]> of(CoverageTask task, List<int[]> walks) {
        int[] meetings = new int[task.items()];
        walks.stream()
                .flatMapToInt(Arrays::stream)
                .map(task::itemOf)
                .filter(item -> item != CoverageTask.NOTHING)
                .forEach(item -> meetings[item]++);
        var kept = new ArrayList<int[]>();
        for (int[] walk : walks) {
            int length = walk.length;
            for (; length > 0; length--) {
                int item = task.itemOf(walk[length - 1]);
                if (item != CoverageTask.NOTHING) {
                    if (meetings[item] == 1) {
                        break;
                    }
                    meetings[item]--;
                }
            }
            if (length > 0) {
                kept.add(Arrays.copyOf(walk, length));
            }
        }
        return kept;
    }
}
