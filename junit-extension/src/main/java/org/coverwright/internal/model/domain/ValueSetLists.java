package org.coverwright.internal.model.domain;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Joins many sets of one type by halves, so that the time does not grow with the square of their number. */
public final class ValueSetLists {
    private ValueSetLists() {}

    /** @param sets at least one */
    public static ValueSet union(List<? extends ValueSet> sets) {
        int half = sets.size() / 2;
        return half == 0 ? sets.get(0) : union(sets.subList(0, half)).union(union(sets.subList(half, sets.size())));
    }

    /** The positions that any of an ordered type's classes holds. */
    public static IntervalSet membersOf(Stream<EquivalenceClass> classes) {
        return (IntervalSet) union(Stream.concat(Stream.of(IntervalSet.NONE), classes.map(EquivalenceClass::members))
                .toList());
    }

    /**
     * Throws if two of the sets share a value.
     *
     * @param sets at least one
     * @param holdsValue whether the common part of two sets counts as shared
     * @param error makes the exception from the indexes of the earlier and the later set
     */
    public static void refuseOverlap(
            List<? extends ValueSet> sets,
            Predicate<ValueSet> holdsValue,
            BiFunction<Integer, Integer, ? extends RuntimeException> error) {
        new OverlapSearch(sets, holdsValue, error).union(0, sets.size());
    }

    private record OverlapSearch(
            List<? extends ValueSet> sets,
            Predicate<ValueSet> holdsValue,
            BiFunction<Integer, Integer, ? extends RuntimeException> error) {
        ValueSet union(int from, int to) {
            if (to - from == 1) {
                return sets.get(from);
            }
            int half = (from + to) / 2;
            ValueSet left = union(from, half);
            ValueSet right = union(half, to);
            if (holdsValue.test(left.intersect(right))) {
                int later = firstMeeting(left, half);
                throw error.apply(firstMeeting(sets.get(later), from), later);
            }
            return left.union(right);
        }

        private int firstMeeting(ValueSet values, int from) {
            int index = from;
            while (!holdsValue.test(sets.get(index).intersect(values))) {
                index++;
            }
            return index;
        }
    }
}
