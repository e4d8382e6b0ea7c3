package org.coverwright.internal.technique.tree;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;

/** Selections in sorted order. The order serves as a trie, to find the selections that a row holds. */
final class SortedSelections {

    private final List<ClassSelection> sorted;

    SortedSelections(Collection<ClassSelection> items) {
        this.sorted = items.stream().sorted().distinct().toList();
    }

    List<ClassSelection> all() {
        return sorted;
    }

    void forEachIn(ClassSelection row, IntConsumer items) {
        var open = new ArrayDeque<int[]>();
        open.push(new int[] {0, sorted.size(), 0});
        while (!open.isEmpty()) {
            int[] branch = open.pop();
            int from = branch[0];
            int to = branch[1];
            int depth = branch[2];
            if (from == to) {
                continue;
            }
            if (depth == row.width()) {
                items.accept(from);
                continue;
            }
            open.push(new int[] {from, firstAtLeast(from, to, depth, 0), depth + 1});
            int chosen = row.get(depth);
            if (chosen != ClassSelection.OPEN) {
                open.push(new int[] {
                    firstAtLeast(from, to, depth, chosen), firstAtLeast(from, to, depth, chosen + 1), depth + 1
                });
            }
        }
    }

    private int firstAtLeast(int from, int to, int depth, int chosen) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle).get(depth) < chosen) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
