package org.coverwright.internal.technique.decision.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the boxes that meet a given box, without looking at each of them. For a few marks along each
 * axis, the index holds two bit sets: the boxes that start before the mark, and those that end after it.
 */
final class RegionIndex {

    private static final int MARKS = 128;

    private final List<RuleRegion> boxes;
    private final int words;
    private final int[] spacing;
    private final long[][][] started;
    private final long[][][] unfinished;

    RegionIndex(RuleRegion whole, List<RuleRegion> boxes) {
        this.boxes = boxes;
        this.words = (boxes.size() + Long.SIZE - 1) / Long.SIZE;
        this.spacing = new int[whole.dimensions()];
        this.started = new long[whole.dimensions()][][];
        this.unfinished = new long[whole.dimensions()][][];
        for (int axis = 0; axis < whole.dimensions(); axis++) {
            spacing[axis] = whole.side(axis).size() / MARKS + 1;
            int marks = whole.side(axis).size() / spacing[axis] + 1;
            started[axis] = new long[marks][words];
            unfinished[axis] = new long[marks][words];
            for (int index = 0; index < boxes.size(); index++) {
                SegmentSet side = boxes.get(index).side(axis);
                for (int mark = 0; mark < marks && !side.isEmpty(); mark++) {
                    long bit = 1L << (index % Long.SIZE);
                    started[axis][mark][index / Long.SIZE] |= side.first() / spacing[axis] <= mark ? bit : 0;
                    unfinished[axis][mark][index / Long.SIZE] |= side.last() / spacing[axis] >= mark ? bit : 0;
                }
            }
        }
    }

    /** In order, the boxes that meet the given box. */
    int[] find(RuleRegion box) {
        return find(box, candidates(box, false));
    }

    /** The boxes that may meet the given box, or if {@code butOneAxis}, may do so on all axes but one. */
    BitSet candidates(RuleRegion box, boolean butOneAxis) {
        var onAll = new long[words];
        Arrays.fill(onAll, -1L);
        long[] onAllButOne = onAll.clone();
        var none = new long[words];
        for (int axis = 0; axis < spacing.length; axis++) {
            SegmentSet side = box.side(axis);
            long[] before = side.isEmpty() ? none : started[axis][side.last() / spacing[axis]];
            long[] after = side.isEmpty() ? none : unfinished[axis][side.first() / spacing[axis]];
            for (int word = 0; word < words; word++) {
                long meeting = before[word] & after[word];
                onAllButOne[word] = (onAllButOne[word] & meeting) | onAll[word];
                onAll[word] &= meeting;
            }
        }
        return BitSet.valueOf(butOneAxis ? onAllButOne : onAll);
    }

    /** In order, those of the candidates that meet the given box. */
    int[] find(RuleRegion box, BitSet candidates) {
        var found = new int[candidates.cardinality()];
        int count = 0;
        for (int index = candidates.nextSetBit(0);
                index >= 0 && index < boxes.size();
                index = candidates.nextSetBit(index + 1)) {
            if (boxes.get(index).intersects(box)) {
                found[count++] = index;
            }
        }
        return Arrays.copyOf(found, count);
    }
}
