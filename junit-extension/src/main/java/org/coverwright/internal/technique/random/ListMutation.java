package org.coverwright.internal.technique.random;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Turns the characters of a text, or the elements of a container, into a near copy. */
final class ListMutation {
    private ListMutation() {}

    /** A place from 0 to {@code last}, which is one of those two more often than not. */
    static int place(int last, CaseMemory memory) {
        int roll = memory.random().nextInt(3);
        return roll == 0 ? 0 : roll == 1 ? last : memory.random().nextInt(last + 1);
    }

    /** Leaves the items as they are, or makes one small change: to one item, to an end, or to their order. */
    static <T> void apply(List<T> items, Supplier<T> another, CaseMemory memory) {
        int size = items.size();
        int roll = memory.random().nextInt(size == 0 ? 4 : 14);
        int at = place(Math.max(0, size - 1), memory);
        switch (roll) {
            case 0, 1 -> {}
            case 2, 3 -> items.add(place(size, memory), another.get());
            case 4 -> items.remove(at);
            case 5, 6 -> items.set(at, another.get());
            case 7 -> items.subList(Math.max(1, at), size).clear();
            case 8 -> items.subList(0, at).clear();
            case 9 -> Collections.swap(items, at, at + 1 < size ? at + 1 : Math.max(0, at - 1));
            case 10 -> Collections.reverse(items);
            case 11 -> Collections.rotate(items, memory.oneIn(2) ? 1 : -1);
            case 12 -> items.addAll(List.copyOf(items.subList(0, at + 1)));
            default -> {
                items.add(another.get());
                items.remove(0);
            }
        }
    }
}
