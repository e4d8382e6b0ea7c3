package org.coverwright.internal.technique.state.tour;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import org.coverwright.internal.util.IntList;

/**
 * Makes a {@link CoverageTask} of a graph whose edges carry several items, as a step does in which several regions
 * react. The items that first appear on one edge are a bundle, and an edge carries one bundle of which it has all items.
 */
public final class ItemBundles {
    private final BitSet wanted;
    private final int[] bundleOf;
    private final IntList sizes = new IntList();

    private ItemBundles(BitSet wanted) {
        this.wanted = wanted;
        this.bundleOf = IntList.filled(wanted.length(), CoverageTask.NOTHING);
    }

    /** @param carried gives the distinct items that taking an edge covers */
    public static CoverageTask task(TourGraph graph, IntFunction<int[]> carried, BitSet wanted) {
        var bundles = new ItemBundles(wanted);
        return new CoverageTask(graph, edge -> bundles.next(carried.apply(edge)));
    }

    private int next(int[] items) {
        int fresh = 0;
        for (int item : items) {
            if (wanted.get(item) && bundleOf[item] == CoverageTask.NOTHING) {
                bundleOf[item] = sizes.size();
                fresh++;
            }
        }
        if (fresh > 0) {
            sizes.add(fresh);
            return sizes.size() - 1;
        }
        // A later bundle is farther from the root, and so harder to come by.
        int latest = CoverageTask.NOTHING;
        for (int item : items) {
            if (wanted.get(item) && bundleOf[item] > latest && isWhole(bundleOf[item], items)) {
                latest = bundleOf[item];
            }
        }
        return latest;
    }

    private boolean isWhole(int bundle, int[] items) {
        return sizes.get(bundle) == 1
                || sizes.get(bundle)
                        == Arrays.stream(items)
                                .filter(item -> wanted.get(item) && bundleOf[item] == bundle)
                                .count();
    }
}
