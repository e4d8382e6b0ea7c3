package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Shrinks conditions that cannot all hold to a subset that still cannot, and from which none can be dropped. */
public final class MinimalConflict {

    private MinimalConflict() {}

    /** Tries to drop each condition, from the last. Of several conflicts, this keeps the one that is complete first. */
    public static <T> List<T> oneByOne(List<T> conditions, Predicate<List<T>> conflict) {
        return dropRuns(conditions, 1, conflict);
    }

    /** Tries to drop halves, then quarters, and so on, which takes fewer tests where few of many conditions matter. */
    static <T> List<T> byHalves(List<T> conditions, Predicate<List<T>> conflict) {
        List<T> needed = conditions;
        for (int length = needed.size(); length > 1; ) {
            length = (length + 1) / 2;
            needed = dropRuns(needed, length, conflict);
        }
        return needed;
    }

    private static <T> List<T> dropRuns(List<T> conditions, int length, Predicate<List<T>> conflict) {
        List<T> needed = conditions;
        for (int end = needed.size(); end > 0; end -= length) {
            var rest = new ArrayList<>(needed);
            rest.subList(Math.max(0, end - length), end).clear();
            needed = conflict.test(rest) ? rest : needed;
        }
        return needed;
    }
}
