package org.coverwright.internal.technique.combination.array;

import java.util.Arrays;
import java.util.Optional;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;

/**
 * The covering perfect hash families of Sherwood, Martirosyan and Colbourn. In each of a few blocks, every column has a
 * vector over a finite field. A block has a row for each vector x, whose cells are the products of x with the columns' vectors.
 * Those rows cover a set of columns just if its vectors are independent. A search finds vectors by which each set is
 * covered in some block. Every vector starts with 1, so the blocks share their constant rows.
 */
final class PerfectHashFamily {
    private static final int MOST_POINTS = 20_000;

    private final FiniteField field;
    private final int strength;
    private final ColumnSetIndex sets;
    private final int[][] sum;
    private final int[][] product;

    /** Every vector that starts with 1. */
    private final int[][] points;

    /** For each block and column, an index into {@link #points}. */
    private int[][] chosen = {};

    /** For each set, a bit for each block that covers it. */
    private final long[] coveringBlocks;

    private final int[] weights;
    private final int[][] matrix;
    private final int[] pivots;

    private PerfectHashFamily(FiniteField field, ColumnSetIndex sets) {
        this.field = field;
        this.strength = sets.strength;
        this.sets = sets;
        this.sum = new int[field.order][field.order];
        this.product = new int[field.order][field.order];
        for (int first = 0; first < field.order; first++) {
            for (int second = 0; second < field.order; second++) {
                sum[first][second] = field.plus(first, second);
                product[first][second] = field.times(first, second);
            }
        }
        this.points = new int[(int) StrictMath.pow(field.order, strength - 1)][];
        Arrays.setAll(points, point -> digits(point * field.order + 1));
        this.coveringBlocks = new long[sets.members.length];
        this.weights = new int[coveringBlocks.length];
        this.matrix = new int[strength - 1][strength];
        this.pivots = new int[strength - 1];
    }

    /** The smallest array found that has fewer rows than the limit. */
    static Optional<int[][]> smallerThan(
            int limit, int columns, int symbols, int strength, long work, SplitMix64 random, SearchEffort effort) {
        FiniteField field = FiniteField.atLeast(symbols);
        double points = StrictMath.pow(field.order, strength - 1);
        int blocks = (int) Math.min(Long.SIZE - 1, (limit - 1 - field.order) / ((points - 1) * field.order));
        if (points > MOST_POINTS
                || blocks < 2
                || ColumnSetIndex.binomial(columns, strength) * blocks * strength * strength > work) {
            return Optional.empty();
        }
        var family = new PerfectHashFamily(field, new ColumnSetIndex(columns, strength));
        int[][] best = {};
        for (long end = effort.spent() + work; blocks >= 2 && family.solve(blocks, end, random, effort); blocks--) {
            best = family.chosen;
        }
        return best.length == 0 ? Optional.empty() : Optional.of(family.rows(best));
    }

    private int[] digits(int number) {
        int[] digits = new int[strength];
        for (int i = 0, rest = number; i < strength; i++, rest /= field.order) {
            digits[i] = rest % field.order;
        }
        return digits;
    }

    /** Again and again, gives a column of an uncovered set the vector that leaves the least weight of sets uncovered. */
    private boolean solve(int blocks, long end, SplitMix64 random, SearchEffort effort) {
        chosen = new int[blocks][];
        Arrays.setAll(chosen, block -> random.row(IntList.filled(sets.containing.length, points.length)));
        Arrays.fill(coveringBlocks, 0);
        Arrays.fill(weights, 1);
        var uncovered = new IntList();
        for (int set = 0; set < coveringBlocks.length; set++) {
            for (int block = 0; block < blocks; block++) {
                judge(set, block);
            }
        }
        effort.spend((long) coveringBlocks.length * blocks * eliminationCost());
        while (true) {
            uncovered.clear();
            for (int set = 0; set < coveringBlocks.length; set++) {
                if (coveringBlocks[set] == 0) {
                    uncovered.add(set);
                }
            }
            if (uncovered.size() == 0 || effort.spent() >= end) {
                return uncovered.size() == 0;
            }
            int set = uncovered.get(random.below(uncovered.size()));
            weights[set]++;
            improve(random.below(blocks), sets.members[set][random.below(strength)], random, effort);
            effort.spend(coveringBlocks.length / 4);
        }
    }

    private int eliminationCost() {
        return strength * strength * strength / 3;
    }

    private void improve(int block, int column, SplitMix64 random, SearchEffort effort) {
        long[] penalties = new long[points.length];
        for (int set : sets.containing[column]) {
            if ((coveringBlocks[set] & ~(1L << block)) == 0 && reduce(set, block, column)) {
                int[] normal = normal();
                for (int point = 0; point < points.length; point++) {
                    penalties[point] += dot(normal, points[point]) == 0 ? weights[set] : 0;
                }
                effort.spend(eliminationCost() + (long) points.length * strength / 3);
            }
        }
        int best = random.below(points.length);
        for (int i = 1, start = best; i < points.length; i++) {
            int point = (start + i) % points.length;
            best = penalties[point] < penalties[best] ? point : best;
        }
        if (best != chosen[block][column]) {
            chosen[block][column] = best;
            for (int set : sets.containing[column]) {
                judge(set, block);
            }
            effort.spend((long) sets.containing[column].length * eliminationCost());
        }
    }

    private void judge(int set, int block) {
        int first = sets.members[set][0];
        boolean independent = reduce(set, block, first) && dot(normal(), points[chosen[block][first]]) != 0;
        coveringBlocks[set] = independent ? coveringBlocks[set] | 1L << block : coveringBlocks[set] & ~(1L << block);
    }

    /** Gauss-Jordan elimination on the set's vectors but one. Returns whether those are independent. */
    private boolean reduce(int set, int block, int without) {
        int filled = 0;
        for (int column : sets.members[set]) {
            if (column != without) {
                System.arraycopy(points[chosen[block][column]], 0, matrix[filled++], 0, strength);
            }
        }
        for (int i = 0; i < matrix.length; i++) {
            int[] row = matrix[i];
            int pivot = 0;
            while (row[pivot] == 0) {
                if (++pivot == strength) {
                    return false;
                }
            }
            pivots[i] = pivot;
            // The pivot becomes -1, so that adding clears its column in the other rows.
            int[] scale = product[field.negative(field.inverse(row[pivot]))];
            for (int at = pivot; at < strength; at++) {
                row[at] = scale[row[at]];
            }
            for (int other = 0; other < matrix.length; other++) {
                int[] times = product[matrix[other][pivot]];
                for (int at = pivot; at < strength && other != i; at++) {
                    matrix[other][at] = sum[matrix[other][at]][times[row[at]]];
                }
            }
        }
        return true;
    }

    /** The vector whose product with another is zero just if that depends on the reduced ones. */
    private int[] normal() {
        int free = strength * (strength - 1) / 2;
        for (int pivot : pivots) {
            free -= pivot;
        }
        int[] normal = new int[strength];
        normal[free] = 1;
        for (int i = 0; i < pivots.length; i++) {
            normal[pivots[i]] = matrix[i][free];
        }
        return normal;
    }

    private int dot(int[] first, int[] second) {
        int dot = 0;
        for (int i = 0; i < strength; i++) {
            dot = sum[dot][product[first[i]][second[i]]];
        }
        return dot;
    }

    private int[][] rows(int[][] blocks) {
        int perBlock = (points.length - 1) * field.order;
        int[][] array = new int[field.order + blocks.length * perBlock][sets.containing.length];
        for (int row = 0; row < array.length; row++) {
            int past = row - field.order;
            int[] block = blocks[Math.max(0, past) / perBlock];
            int[] x = digits(past < 0 ? row : field.order + past % perBlock);
            Arrays.setAll(array[row], column -> dot(x, points[block[column]]));
        }
        return array;
    }
}
