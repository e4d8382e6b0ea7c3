package org.coverwright.internal.util;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A growing list of ints without boxing. Hot loops read it, so an index is checked only against its capacity. */
public final class IntList {
    private int[] items = new int[8];
    private int size;

    /** The given number of empty lists. */
    public static IntList[] lists(int count) {
        var lists = new IntList[count];
        for (int i = 0; i < count; i++) {
            lists[i] = new IntList();
        }
        return lists;
    }

    public static int[][] toArrays(IntList[] lists) {
        int[][] arrays = new int[lists.length][];
        for (int i = 0; i < lists.length; i++) {
            arrays[i] = lists[i].toArray();
        }
        return arrays;
    }

    /** An array in which every place holds the value. */
    public static int[] filled(int length, int value) {
        int[] array = new int[length];
        Arrays.fill(array, value);
        return array;
    }

    /** The set bits, in order. A stream gives the same, at several times the cost. */
    public static int[] membersOf(BitSet bits) {
        int[] members = new int[bits.cardinality()];
        for (int i = 0, bit = -1; i < members.length; i++) {
            bit = bits.nextSetBit(bit + 1);
            members[i] = bit;
        }
        return members;
    }

    public static int[] reversed(int[] array) {
        return IntStream.range(0, array.length)
                .map(i -> array[array.length - 1 - i])
                .toArray();
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    public void addAll(int[] more) {
        for (int item : more) {
            add(item);
        }
    }

    public int get(int index) {
        return items[index];
    }

    public int pop() {
        return items[--size];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** The items from one index up to another, which is left out. */
    public int[] slice(int from, int to) {
        return Arrays.copyOfRange(items, from, to);
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
