package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.TupleGrid;
import org.coverwright.internal.technique.combination.array.TupleNumbering;
import org.coverwright.internal.util.LazyList;

/** The tuples of one width in one or more slices, as a criterion. Its items are the feasible tuples, in order. */
final class TupleCriterion implements Criterion {
    private final String kind;
    private final List<SliceRun> parts = new ArrayList<>();
    private int size;
    private int infeasibleCount;
    private int undecided;

    TupleCriterion(String kind, int width, List<SliceTuples> tuplesBySlice) {
        this.kind = kind;
        for (SliceTuples required : tuplesBySlice) {
            var part = new SliceRun(required, width, size, infeasibleCount);
            parts.add(part);
            size += part.feasibleCount;
            undecided += required.undecided
                    .get(part.tuples.offsets[part.firstSet], part.tuples.offsets[part.endSet])
                    .cardinality();
            infeasibleCount += part.ruledOut.cardinality();
        }
    }

    /** One slice's tuples of the criterion's width, which are a consecutive run in the slice's numbering. */
    private static final class SliceRun {
        final ModelSlice slice;
        final TupleNumbering tuples;
        final int firstSet;
        final int endSet;
        final int firstItem;
        final int firstInfeasible;
        final int count;
        final int feasibleCount;

        /** The run's infeasible tuples that are reported as such. */
        final BitSet ruledOut;

        /** A bit for each infeasible tuple of the run. {@link #infeasibleBeforeWord} counts the set bits before each word. */
        private final long[] infeasibleBits;

        private final int[] infeasibleBeforeWord;

        SliceRun(SliceTuples required, int width, int firstItem, int firstInfeasible) {
            this.slice = required.slice;
            this.tuples = required.tuples;
            this.firstItem = firstItem;
            this.firstInfeasible = firstInfeasible;
            this.firstSet = firstWhere(tuples.setCount(), set -> tuples.width(set) >= width);
            this.endSet = firstWhere(tuples.setCount(), set -> tuples.width(set) > width);
            this.count = tuples.offsets[endSet] - tuples.offsets[firstSet];
            BitSet own = tuples.infeasible.get(tuples.offsets[firstSet], tuples.offsets[endSet]);
            this.feasibleCount = count - own.cardinality();
            this.ruledOut = (BitSet) own.clone();
            ruledOut.andNot(required.shapeless.get(tuples.offsets[firstSet], tuples.offsets[endSet]));
            this.infeasibleBits = Arrays.copyOf(own.toLongArray(), (count >>> 6) + 1);
            this.infeasibleBeforeWord = new int[infeasibleBits.length];
            for (int word = 1; word < infeasibleBits.length; word++) {
                infeasibleBeforeWord[word] = infeasibleBeforeWord[word - 1] + Long.bitCount(infeasibleBits[word - 1]);
            }
        }

        /** The index in the run of the tuple that is reported as infeasible in this place. */
        int ruledOutAt(int place) {
            return ruledOut.cardinality() == count - feasibleCount
                    ? firstWhere(count, i -> infeasibleBefore(i + 1) > place)
                    : ruledOut.stream().skip(place).findFirst().orElseThrow();
        }

        int infeasibleBefore(int index) {
            return infeasibleBeforeWord[index >>> 6] + Long.bitCount(infeasibleBits[index >>> 6] & ~(-1L << index));
        }

        void giveItemsOf(int[] row, IntConsumer items) {
            boolean whole = true;
            for (int value : row) {
                whole &= value >= 0;
            }
            for (int set = firstSet; set < endSet; set++) {
                if (whole || Arrays.stream(tuples.columnsOf(set)).allMatch(column -> row[column] >= 0)) {
                    int index = tuples.of(set, row) - tuples.offsets[firstSet];
                    if ((infeasibleBits[index >>> 6] & (1L << index)) == 0) {
                        items.accept(firstItem + index - infeasibleBefore(index));
                    }
                }
            }
        }

        TupleGrid grid() {
            return slice.grid(
                    IntStream.range(firstSet, endSet)
                            .mapToObj(tuples::columnsOf)
                            .toList(),
                    BitSet.valueOf(infeasibleBits));
        }

        <T> T read(int index, BiFunction<int[], int[], T> reader) {
            int tuple = tuples.offsets[firstSet] + index;
            int set = tuples.setOf(tuple);
            return reader.apply(tuples.columnsOf(set), tuples.valuesOf(set, tuple));
        }
    }

    /** Binary search for the first number from which on the test holds, or {@code end} if none below it does. */
    static int firstWhere(int end, IntPredicate test) {
        int low = 0;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Whether the criterion has neither feasible nor infeasible items. */
    boolean isEmpty() {
        return size + infeasibleCount == 0;
    }

    @Override
    public String kind() {
        return kind;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int undecided() {
        return undecided;
    }

    @Override
    public String describe(int item) {
        SliceRun part = parts.get(firstWhere(parts.size(), i -> parts.get(i).firstItem > item) - 1);
        int index = firstWhere(part.count, i -> part.firstItem + i - part.infeasibleBefore(i + 1) >= item);
        return part.read(index, part.slice::describe);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        for (SliceRun part : parts) {
            if (part.slice.holds(testCase)) {
                part.giveItemsOf(part.slice.rowOf(testCase), items);
            }
        }
    }

    /** Single values get no grid, since a case has no more of them than its row has cells. */
    @Override
    public Optional<TupleGrid> grid() {
        return parts.stream()
                .filter(part -> parts.size() == 1 && part.count > 0 && part.tuples.width(part.firstSet) > 1)
                .filter(part -> part.endSet - part.firstSet <= TupleGrid.MOST_SETS
                        && part.count - part.feasibleCount <= TupleGrid.MOST_INFEASIBLE)
                .findFirst()
                .map(SliceRun::grid);
    }

    @Override
    public List<InfeasibleItem> infeasible() {
        return new LazyList<>(infeasibleCount, item -> {
            SliceRun part = parts.get(firstWhere(parts.size(), i -> parts.get(i).firstInfeasible > item) - 1);
            return part.read(part.ruledOutAt(item - part.firstInfeasible), part.slice::infeasible);
        });
    }
}
