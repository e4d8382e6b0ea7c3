package org.coverwright.internal.result;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;

/** The items that some cases would exercise, which is the same whichever of them ran. Its work is linear in the cases. */
public final class ReachableItems {
    private final List<Criterion> criteria;
    private final List<Case> cases = new ArrayList<>();
    private final BitSet reached = new BitSet();
    private final BitSet repeated = new BitSet();

    /** For each case, the items that no earlier one has. */
    private final List<int[]> firsts = new ArrayList<>();

    private int[] fresh = new int[64];
    private int freshCount;
    private long marks;

    /** The criteria's items are numbered through. */
    ReachableItems(List<Criterion> criteria) {
        this.criteria = criteria;
    }

    /** The indexes of cases that could all go without the loss of an item, of a nominal case or of a soak. */
    public static List<Integer> redundant(Design design) {
        var reach = new ReachableItems(design.criteria());
        Set<String> soaked = design.extraRuns().soaks().keySet();
        var needed = new BitSet();
        // Hand-written rows may repeat, and then only the first is needed.
        var ids = new HashSet<String>();
        for (Case each : design.cases()) {
            boolean wanted = design.criteria().stream().anyMatch(criterion -> criterion.needs(each))
                    || (!soaked.isEmpty() && soaked.contains(each.id()));
            needed.set(reach.cases.size(), wanted && ids.add(each.id()));
            reach.add(each, item -> {});
        }
        return reach.redundant(needed);
    }

    /** @param items is given the case's items too */
    void add(Case testCase, IntConsumer items) {
        freshCount = 0;
        planned(testCase, item -> {
            marks++;
            if (reached.get(item)) {
                repeated.set(item);
            } else {
                reached.set(item);
                if (freshCount == fresh.length) {
                    fresh = Arrays.copyOf(fresh, 2 * freshCount);
                }
                fresh[freshCount++] = item;
            }
            items.accept(item);
        });
        cases.add(testCase);
        firsts.add(Arrays.copyOf(fresh, freshCount));
    }

    private void planned(Case testCase, IntConsumer items) {
        int offset = 0;
        for (Criterion criterion : criteria) {
            int first = offset;
            criterion.planned(testCase, first == 0 ? items : item -> items.accept(first + item));
            offset += criterion.size();
        }
    }

    /** How many items the cases have so far, counting repeats. */
    long marks() {
        return marks;
    }

    /** The items that some case reaches. */
    BitSet reached() {
        return (BitSet) reached.clone();
    }

    /** From the last case to the first, drops each whose items are all in earlier cases, or in later ones that stay. */
    List<Integer> redundant(BitSet needed) {
        int earliest = 0;
        while (earliest < cases.size() && (needed.get(earliest) || !areAllIn(firsts.get(earliest), repeated))) {
            earliest++;
        }
        var inLaterCases = new BitSet();
        var redundant = new ArrayDeque<Integer>();
        for (int index = cases.size() - 1; index >= earliest; index--) {
            if (!needed.get(index) && areAllIn(firsts.get(index), inLaterCases)) {
                redundant.addFirst(index);
            } else {
                planned(cases.get(index), inLaterCases::set);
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
