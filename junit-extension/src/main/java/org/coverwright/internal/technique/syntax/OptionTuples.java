package org.coverwright.internal.technique.syntax;

import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The combinations that a covering array has: each set of as many options as its strength that a row takes, and each row
 * that takes fewer. Every array of that strength for the same factors has the same ones.
 */
final class OptionTuples {
    private final int strength;
    // Each holds a factor and its option, then the next factor and its option, and so on.
    private final int[][] sorted;

    /** @param rows the index of each factor's option, or -1 where it is unused */
    OptionTuples(List<int[]> rows, int strength) {
        this.strength = strength;
        var distinct = new TreeSet<int[]>(Arrays::compare);
        rows.forEach(row -> each(row, null, tuple -> distinct.add(tuple.clone())));
        this.sorted = distinct.toArray(int[][]::new);
    }

    int size() {
        return sorted.length;
    }

    int[] get(int number) {
        return sorted[number];
    }

    /**
     * Gives the numbers of the combinations that a row has. The row need not be one of the array's.
     *
     * @param known a row whose numbers the caller has already, and which may be left out
     */
    void takenBy(int[] row, int @Nullable [] known, IntConsumer numbers) {
        each(row, known, tuple -> {
            int number = Arrays.binarySearch(sorted, tuple, Arrays::compare);
            if (number >= 0) {
                numbers.accept(number);
            }
        });
    }

    private void each(int[] row, int @Nullable [] known, Consumer<int[]> action) {
        int[] used = IntStream.range(0, row.length).filter(i -> row[i] >= 0).toArray();
        // A row with fewer options than the strength is a combination of its own.
        int[] changed = known == null || used.length < strength
                ? used
                : Arrays.stream(used).filter(i -> row[i] != known[i]).toArray();
        new TupleEnumerator(row, used, changed, action)
                .extend(new int[2 * Math.min(strength, used.length)], 0, 0, false);
    }

    /** Chooses used factors in ascending order, of which at least one has changed. */
    @SuppressWarnings("ArrayRecordComponent") // It lives for one call, and is never compared.
    private record TupleEnumerator(int[] row, int[] used, int[] changed, Consumer<int[]> action) {

        void extend(int[] tuple, int filled, int from, boolean fresh) {
            if (filled == tuple.length) {
                action.accept(tuple);
                return;
            }
            int[] factors = fresh || filled + 2 < tuple.length ? used : changed;
            int found = Arrays.binarySearch(factors, from);
            for (int i = found < 0 ? -found - 1 : found; i < factors.length; i++) {
                int factor = factors[i];
                tuple[filled] = factor;
                tuple[filled + 1] = row[factor];
                extend(tuple, filled + 2, factor + 1, fresh || Arrays.binarySearch(changed, factor) >= 0);
            }
        }
    }
}
