package org.coverwright.internal.technique.suite;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Picks few sets that together hold all their items: greedily by lazy gains, and then without those that others cover. */
public final class GreedySetCover {

    private record SetGain(int set, long gain) {}

    private GreedySetCover() {}

    /** @param sets each without repeats; of equally good ones, the first is picked */
    public static BitSet of(List<int[]> sets) {
        int[] uses = new int[sets.stream().flatMapToInt(IntStream::of).max().orElse(0) + 1];
        var queue = new PriorityQueue<>(
                Comparator.comparingLong((SetGain each) -> -each.gain).thenComparingInt(SetGain::set));
        IntStream.range(0, sets.size()).forEach(set -> queue.add(new SetGain(set, sets.get(set).length)));
        var picked = new ArrayDeque<Integer>();
        while (!queue.isEmpty() && queue.peek().gain > 0) {
            SetGain next = queue.remove();
            long gain = IntStream.of(sets.get(next.set))
                    .filter(item -> uses[item] == 0)
                    .count();
            if (gain < next.gain) {
                queue.add(new SetGain(next.set, gain));
            } else {
                picked.push(next.set);
                IntStream.of(sets.get(next.set)).forEach(item -> uses[item]++);
            }
        }
        var needed = new BitSet();
        for (int set : picked) {
            if (IntStream.of(sets.get(set)).allMatch(item -> uses[item] > 1)) {
                IntStream.of(sets.get(set)).forEach(item -> uses[item]--);
            } else {
                needed.set(set);
            }
        }
        return needed;
    }
}
