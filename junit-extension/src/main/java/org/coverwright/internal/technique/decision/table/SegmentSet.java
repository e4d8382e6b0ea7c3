package org.coverwright.internal.technique.decision.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of a {@link ColumnAxis}'s segments, held as runs of consecutive indexes. */
final class SegmentSet {

    static final SegmentSet NONE = new SegmentSet(new int[0]);

    /** Ascending: each run's first index, then the index after its last. */
    private final int[] bounds;

    // Most sets are a single run. For those, these three fields answer the frequent questions without the array.
    private final int start;
    private final int end;
    private final boolean solid;

    private SegmentSet(int[] bounds) {
        this.bounds = bounds;
        this.start = bounds.length == 0 ? 0 : bounds[0];
        this.end = bounds.length == 0 ? 0 : bounds[bounds.length - 1];
        this.solid = bounds.length == 2;
    }

    /** The segments from {@code from}, inclusive, to {@code to}, exclusive. */
    static SegmentSet range(int from, int to) {
        return from < to ? new SegmentSet(new int[] {from, to}) : NONE;
    }

    static SegmentSet only(int index) {
        return range(index, index + 1);
    }

    static SegmentSet of(BitSet indexes) {
        IntStream.Builder bounds = IntStream.builder();
        for (int from = indexes.nextSetBit(0); from >= 0; ) {
            int to = indexes.nextClearBit(from);
            bounds.add(from).add(to);
            from = indexes.nextSetBit(to);
        }
        return new SegmentSet(bounds.build().toArray());
    }

    boolean isEmpty() {
        return bounds.length == 0;
    }

    int first() {
        return start;
    }

    int last() {
        return end - 1;
    }

    int size() {
        int size = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            size += bounds[i + 1] - bounds[i];
        }
        return size;
    }

    /** The member at this position in ascending order, counted from 0. */
    int get(int rank) {
        int left = rank;
        int i = 0;
        for (; left >= bounds[i + 1] - bounds[i]; i += 2) {
            left -= bounds[i + 1] - bounds[i];
        }
        return bounds[i] + left;
    }

    int runCount() {
        return bounds.length / 2;
    }

    List<SegmentSet> runs() {
        return IntStream.range(0, bounds.length / 2)
                .mapToObj(i -> range(bounds[2 * i], bounds[2 * i + 1]))
                .toList();
    }

    int[] toArray() {
        var members = new int[size()];
        int count = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            for (int member = bounds[i]; member < bounds[i + 1]; member++) {
                members[count++] = member;
            }
        }
        return members;
    }

    boolean contains(int index) {
        int found = Arrays.binarySearch(bounds, index);
        return (found >= 0 ? found : -found - 2) % 2 == 0;
    }

    boolean intersects(SegmentSet other) {
        if (end <= other.start || other.end <= start) {
            return false;
        }
        return (solid && other.solid) || runsIntersect(other);
    }

    /** The position in {@code bounds} of the first run that ends after the index. */
    private int runAfter(int index) {
        int found = Arrays.binarySearch(bounds, index);
        return (found >= 0 ? found + 1 : -found - 1) & ~1;
    }

    private boolean runsIntersect(SegmentSet other) {
        int mine = runAfter(other.start);
        int theirs = other.runAfter(start);
        while (mine < bounds.length && theirs < other.bounds.length) {
            if (bounds[mine + 1] <= other.bounds[theirs]) {
                mine += 2;
            } else if (other.bounds[theirs + 1] <= bounds[mine]) {
                theirs += 2;
            } else {
                return true;
            }
        }
        return false;
    }

    boolean containsAll(SegmentSet other) {
        if (solid && other.solid) {
            return start <= other.start && other.end <= end;
        }
        int mine = runAfter(other.start);
        for (int theirs = 0; theirs < other.bounds.length; theirs += 2) {
            while (mine < bounds.length && bounds[mine + 1] < other.bounds[theirs + 1]) {
                mine += 2;
            }
            if (mine == bounds.length || bounds[mine] > other.bounds[theirs]) {
                return false;
            }
        }
        return true;
    }

    SegmentSet intersect(SegmentSet other) {
        return other.containsAll(this) ? this : keep(other, true);
    }

    SegmentSet union(SegmentSet other) {
        SegmentSet all = range(0, Math.max(end, other.end));
        return all.minus(all.minus(this).minus(other));
    }

    SegmentSet minus(SegmentSet other) {
        return keep(other, false);
    }

    private SegmentSet keep(SegmentSet other, boolean inOther) {
        int theirs = other.runAfter(start);
        var result = new int[bounds.length + 2 + Math.max(0, other.runAfter(end) - theirs)];
        int size = 0;
        int mine = 0;
        while (mine < bounds.length) {
            int at = theirs < other.bounds.length ? Math.min(bounds[mine], other.bounds[theirs]) : bounds[mine];
            mine += bounds[mine] == at ? 1 : 0;
            theirs += theirs < other.bounds.length && other.bounds[theirs] == at ? 1 : 0;
            boolean inside = mine % 2 == 1 && (theirs % 2 == 1) == inOther;
            if (inside != (size % 2 == 1)) {
                result[size++] = at;
            }
        }
        return new SegmentSet(Arrays.copyOf(result, size));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SegmentSet that && Arrays.equals(bounds, that.bounds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bounds);
    }
}
