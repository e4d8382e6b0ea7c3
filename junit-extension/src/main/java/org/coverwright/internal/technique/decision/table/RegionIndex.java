package org.coverwright.internal.technique.decision.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the boxes that meet a given box, without looking at each of them. For a few marks along each
 * axis, the index holds three bit sets: the boxes that start before the mark, those that end after it, and those that
 * hold all segments up to the next mark.
 */
final class RegionIndex {

    private static final int MARKS = 128;

    private final List<RuleRegion> boxes;
    private final int words;
    private final int[] spacing;
    private final long[][][] started;
    private final long[][][] unfinished;
    private final long[][][] spanning;

    RegionIndex(RuleRegion whole, List<RuleRegion> boxes) {
        this.boxes = boxes;
        this.words = (boxes.size() + Long.SIZE - 1) / Long.SIZE;
        this.spacing = new int[whole.dimensions()];
        this.started = new long[whole.dimensions()][][];
        this.unfinished = new long[whole.dimensions()][][];
        this.spanning = new long[whole.dimensions()][][];
        for (int axis = 0; axis < whole.dimensions(); axis++) {
            spacing[axis] = whole.side(axis).size() / MARKS + 1;
            int marks = whole.side(axis).size() / spacing[axis] + 1;
            started[axis] = new long[marks][words];
            unfinished[axis] = new long[marks][words];
            spanning[axis] = new long[marks][words];
            for (int index = 0; index < boxes.size(); index++) {
                SegmentSet side = boxes.get(index).side(axis);
                for (int mark = 0; mark < marks && !side.isEmpty(); mark++) {
                    long bit = 1L << (index % Long.SIZE);
                    started[axis][mark][index / Long.SIZE] |= side.first() / spacing[axis] <= mark ? bit : 0;
                    unfinished[axis][mark][index / Long.SIZE] |= side.last() / spacing[axis] >= mark ? bit : 0;
                    int end = Math.min(
                            (mark + 1) * spacing[axis], whole.side(axis).size());
                    boolean spans =
                            side.runCount() == 1 && side.first() <= mark * spacing[axis] && side.last() >= end - 1;
                    spanning[axis][mark][index / Long.SIZE] |= spans ? bit : 0;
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
        long[] sure = surelyMeeting(box);
        var found = new int[candidates.cardinality()];
        int count = 0;
        long[] bits = candidates.toLongArray();
        for (int word = 0; word < bits.length; word++) {
            for (long left = bits[word]; left != 0; left &= left - 1) {
                int index = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if ((sure[word] & Long.lowestOneBit(left)) != 0
                        || (index < boxes.size() && boxes.get(index).intersects(box))) {
                    found[count++] = index;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The boxes that hold the given box's first corner with room to spare. In a ladder of limits, those are most. */
    private long[] surelyMeeting(RuleRegion box) {
        var sure = new long[words];
        if (spacing.length == 0 || box.isEmpty()) {
            return sure;
        }
        Arrays.fill(sure, -1L);
        for (int axis = 0; axis < spacing.length; axis++) {
            long[] holding = spanning[axis][box.side(axis).first() / spacing[axis]];
            for (int word = 0; word < words; word++) {
                sure[word] &= holding[word];
            }
        }
        return sure;
    }
}
