package org.coverwright.internal.technique.combination.array;

import java.util.Optional;
import org.coverwright.internal.util.SplitMix64;

/**
 * Meagher and Stevens's group construction for pairs. One starter row is shifted through the columns, and its symbols
 * are rotated but for one or two that stay fixed. That covers all pairs if, at every distance, the starter shows every
 * difference of rotating symbols, and each fixed symbol on either side of a rotating one. Tabu search finds it.
 */
final class CyclicStarter {
    private static final int LONGEST = 64;

    private final int[] starter;
    private final int rotating;
    private final int fixed;

    /** For each distance and kind of pair, how often the starter shows it. */
    private final int[][] counts;

    private int missing;

    private CyclicStarter(int length, int symbols, int fixed, SplitMix64 random) {
        this.fixed = fixed;
        this.rotating = symbols - fixed;
        this.starter = new int[length];
        this.counts = new int[length][rotating + 2 * fixed + 1];
        for (int distance = 1; distance < length; distance++) {
            counts[distance][rotating + 2 * fixed] = 1;
            missing += rotating + 2 * fixed;
        }
        for (int at = 0; at < length; at++) {
            starter[at] = random.below(rotating);
        }
        for (int at = 0; at < length; at++) {
            for (int other = 0; other < at; other++) {
                count(at, other, 1);
            }
        }
    }

    /** The smallest array found that has fewer rows than the limit. */
    static Optional<int[][]> smallerThan(int limit, int columns, int symbols, SplitMix64 random, SearchEffort effort) {
        Optional<int[][]> best = Optional.empty();
        int fewest = limit;
        long work = (effort.isThorough() ? 40L : 4L) * symbols * symbols * symbols * columns * columns;
        for (int fixed = 1; fixed <= 2; fixed++) {
            int[][] rest = fixed == 1 ? new int[1][columns] : AlgebraicConstructions.binaryPairs(columns);
            int shortest = Math.max(columns, symbols + 3 * fixed - 2);
            for (int length = Math.min(LONGEST, (fewest - 1 - rest.length) / (symbols - fixed));
                    length >= shortest;
                    length--) {
                var search = new CyclicStarter(length, symbols, fixed, random);
                if (!search.solve(Math.min(work, effort.isThorough() ? 100_000_000 : 10_000_000), random, effort)) {
                    break;
                }
                int[][] array = search.develop(columns, rest);
                best = Optional.of(array);
                fewest = array.length;
            }
        }
        return best;
    }

    private boolean solve(long work, SplitMix64 random, SearchEffort effort) {
        int[] frozenUntil = new int[starter.length];
        long perStep = 4L * starter.length * starter.length * (rotating + fixed);
        for (int step = 1; missing > 0 && step * perStep < work; step++) {
            int bestAt = 0;
            int bestSymbol = 0;
            int least = Integer.MAX_VALUE;
            for (int at = 0; at < starter.length; at++) {
                int old = starter[at];
                countAll(at, -1);
                for (int symbol = 0; symbol < rotating + fixed && frozenUntil[at] <= step; symbol++) {
                    starter[at] = symbol;
                    countAll(at, 1);
                    int score = missing * 256 + random.below(256);
                    countAll(at, -1);
                    if (symbol != old && score < least) {
                        least = score;
                        bestAt = at;
                        bestSymbol = symbol;
                    }
                }
                starter[at] = old;
                countAll(at, 1);
            }
            countAll(bestAt, -1);
            starter[bestAt] = bestSymbol;
            countAll(bestAt, 1);
            frozenUntil[bestAt] = step + 2 + random.below(3);
            effort.spend(perStep / 2);
        }
        return missing == 0;
    }

    private void countAll(int at, int change) {
        for (int other = 0; other < starter.length; other++) {
            if (other != at) {
                count(at, other, change);
            }
        }
    }

    private void count(int first, int second, int change) {
        int distance = second > first ? second - first : second - first + starter.length;
        tally(counts[distance], kind(starter[first], starter[second]), change);
        tally(counts[starter.length - distance], kind(starter[second], starter[first]), change);
    }

    private void tally(int[] ofDistance, int kind, int change) {
        missing -= ofDistance[kind] == 0 ? 1 : 0;
        ofDistance[kind] += change;
        missing += ofDistance[kind] == 0 ? 1 : 0;
    }

    /**
     * The kind of a pair of symbols. Pairs of one kind turn into each other under rotation. Two fixed symbols are the
     * last kind, which the starter need not show.
     */
    private int kind(int left, int right) {
        if (left < rotating && right < rotating) {
            return right >= left ? right - left : right - left + rotating;
        }
        if (left >= rotating && right >= rotating) {
            return rotating + 2 * fixed;
        }
        return left >= rotating ? left : right + fixed;
    }

    /**
     * Builds the array from the starter's shifts and rotations.
     *
     * @param rest the rows that cover the pairs of fixed symbols
     */
    private int[][] develop(int columns, int[][] rest) {
        int orbit = starter.length * rotating;
        int[][] array = new int[orbit + rest.length][columns];
        for (int row = 0; row < array.length; row++) {
            for (int column = 0; column < columns; column++) {
                int symbol = row < orbit
                        ? starter[(column + row / rotating) % starter.length]
                        : rotating + rest[row - orbit][column];
                array[row][column] = symbol < rotating ? (symbol + row) % rotating : symbol;
            }
        }
        return array;
    }
}
