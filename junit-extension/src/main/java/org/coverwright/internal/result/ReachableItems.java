package org.coverwright.internal.result;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ItemNumbering;
import org.coverwright.internal.util.IntList;

/** Finds the items that a list of cases reaches if all of them run, and the cases that add none, in linear time. */
public final class ReachableItems {
    private final ItemNumbering numbering;
    private final List<Case> cases = new ArrayList<>();
    private final BitSet reached = new BitSet();
    private final BitSet repeated = new BitSet();

    /** For each case, the items that no earlier case reaches. */
    private final List<int[]> newItemsByCase = new ArrayList<>();

    private final IntList newItems = new IntList();
    private long marks;

    ReachableItems(List<Criterion> criteria) {
        this.numbering = new ItemNumbering(criteria);
    }

    /** The indexes of cases that can all be dropped without losing an item, a nominal case or a soak. */
    public static List<Integer> redundant(Design design) {
        var reach = new ReachableItems(design.criteria());
        Set<String> soaked = design.extraRuns().soaks().keySet();
        var needed = new BitSet();
        // Hand-written rows may repeat, and then only the first copy is needed.
        var ids = new HashSet<String>();
        for (Case each : design.cases()) {
            boolean wanted = design.criteria().stream().anyMatch(criterion -> criterion.needs(each, List.of()))
                    || (!soaked.isEmpty() && soaked.contains(each.id()));
            needed.set(reach.cases.size(), wanted && ids.add(each.id()));
            reach.add(each, item -> {});
        }
        return reach.redundant(needed);
    }

    /** @param items receives each item that the case reaches */
    void add(Case testCase, IntConsumer items) {
        newItems.clear();
        numbering.planned(testCase, item -> {
            marks++;
            if (reached.get(item)) {
                repeated.set(item);
            } else {
                reached.set(item);
                newItems.add(item);
            }
            items.accept(item);
        });
        cases.add(testCase);
        newItemsByCase.add(newItems.toArray());
    }

    /** The sum of the numbers of items of the cases added so far, which is a measure of the work done. */
    long marks() {
        return marks;
    }

    /** The items that at least one added case reaches. */
    BitSet reached() {
        return (BitSet) reached.clone();
    }

    /** Working backwards, drops each case whose items are all in earlier cases or in later cases that stay. */
    List<Integer> redundant(BitSet needed) {
        int earliest = 0;
        while (earliest < cases.size() && (needed.get(earliest) || !areAllIn(newItemsByCase.get(earliest), repeated))) {
            earliest++;
        }
        var inLaterCases = new BitSet();
        var redundant = new ArrayDeque<Integer>();
        for (int index = cases.size() - 1; index >= earliest; index--) {
            if (!needed.get(index) && areAllIn(newItemsByCase.get(index), inLaterCases)) {
                redundant.addFirst(index);
            } else {
                numbering.planned(cases.get(index), inLaterCases::set);
            }
        }
        return List.copyOf(redundant);
    }

    private static boolean areAllIn(int[] items, BitSet set) {
        for (int item : items) {
            if (!set.get(item)) {
                return false;
            }
        }
        return true;
    }
}
