package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Builds covering arrays by algebra, for the shapes on which search does badly. An array may fit only some of the
 * largest columns, and may hold symbols that a column does not have. {@link GreedyArrayBuilder} completes it.
 */
final class AlgebraicConstructions {
    private AlgebraicConstructions() {}

    /**
     * The arrays that may have fewer rows than the best known array.
     *
     * @param sizes the columns' sizes, largest first; there are more of them than the strength, and each is at least 2
     */
    static List<int[][]> smallerThan(int known, int[] sizes, int strength) {
        var arrays = new ArrayList<int[][]>();
        if (strength == 2 && sizes[0] == 2) {
            arrays.add(binaryPairs(sizes.length));
            return arrays;
        }
        if (sizes.length == strength + 1) {
            arrays.add(checksums(sizes));
            return arrays;
        }
        if ((long) sizes[0] * sizes[0] < known) {
            FiniteField field = FiniteField.atLeast(sizes[0]);
            if (StrictMath.pow(field.order, strength) < known) {
                arrays.add(polynomials(field, strength, sizes.length));
            }
            forAllLargeColumns(known, sizes, strength, field).ifPresent(arrays::add);
        }
        return arrays;
    }

    /**
     * MacNeish's product of the orthogonal arrays for an order's prime powers, for the least order that serves all large columns.
     * Empty if that is the smallest field's order, or gives too many rows.
     */
    private static Optional<int[][]> forAllLargeColumns(int known, int[] sizes, int strength, FiniteField smallest) {
        int order = leastOrder(sizes[0], largeColumnCount(sizes));
        return order == smallest.order || StrictMath.pow(order, strength) >= known
                ? Optional.empty()
                : Optional.of(product(FiniteField.ofFactors(order), strength, Math.min(sizes.length, widthOf(order))));
    }

    /** The least order of an orthogonal array that has so many symbols and columns. */
    static int leastOrder(int symbols, int columns) {
        int order = Math.max(symbols, columns - 1);
        while (widthOf(order) < columns) {
            order++;
        }
        return order;
    }

    private static int widthOf(int order) {
        int width = Integer.MAX_VALUE;
        for (FiniteField field : FiniteField.ofFactors(order)) {
            width = Math.min(width, field.order + 1);
        }
        return width;
    }

    /** How many of the columns, which come largest first, are more than half as large as the first. */
    static int largeColumnCount(int[] sizes) {
        int large = 0;
        while (large < sizes.length && 2 * sizes[large] > sizes[0]) {
            large++;
        }
        return large;
    }

    private static int[][] product(List<FiniteField> fields, int strength, int width) {
        int[][] product = new int[1][width];
        for (FiniteField field : fields) {
            int[][] factor = polynomials(field, strength, width);
            int[][] wider = new int[product.length * factor.length][width];
            for (int row = 0; row < wider.length; row++) {
                for (int column = 0; column < width; column++) {
                    wider[row][column] =
                            product[row / factor.length][column] * field.order + factor[row % factor.length][column];
                }
            }
            product = wider;
        }
        return product;
    }

    /**
     * The fewest rows that hold all pairs of this many two-valued columns, as Katona, and Kleitman and Spencer, proved.
     */
    static int binaryPairRows(int columns) {
        int rows = 4;
        while (ColumnSetIndex.binomial(rows - 1, (rows + 1) / 2) < columns) {
            rows++;
        }
        return rows;
    }

    /**
     * The smallest array of pairs for two-valued columns. The first row is all zeros, and each column has its ones in a
     * different half of the rows.
     */
    static int[][] binaryPairs(int columns) {
        int[][] array = new int[binaryPairRows(columns)][columns];
        int ones = 0;
        for (int column = 0; column < columns; column++) {
            do {
                ones += 2;
            } while (Integer.bitCount(ones) != (array.length + 1) / 2);
            for (int row = 0; row < array.length; row++) {
                array[row][column] = ones >>> row & 1;
            }
        }
        return array;
    }

    /** Every combination of all columns but the last, which is their sum. No array of that strength is smaller. */
    private static int[][] checksums(int[] sizes) {
        int last = sizes.length - 1;
        int count = 1;
        for (int column = 0; column < last; column++) {
            count *= sizes[column];
        }
        int[][] array = new int[count][sizes.length];
        for (int row = 0; row < count; row++) {
            int rest = row;
            for (int column = 0; column < last; column++) {
                array[row][column] = rest % sizes[column];
                array[row][last] = (array[row][last] + array[row][column]) % sizes[last];
                rest /= sizes[column];
            }
        }
        return array;
    }

    /** Bush's orthogonal array: a row for each polynomial, with its values and then its leading coefficients. */
    private static int[][] polynomials(FiniteField field, int strength, int columns) {
        int order = field.order;
        int width = Math.min(columns, order + (strength == 3 && order % 2 == 0 ? 2 : 1));
        int[][] array = new int[(int) StrictMath.pow(order, strength)][width];
        int[] coefficients = new int[strength];
        for (int[] row : array) {
            for (int column = 0; column < width; column++) {
                if (column >= order) {
                    row[column] = coefficients[column - order];
                } else {
                    for (int coefficient : coefficients) {
                        row[column] = field.plus(field.times(row[column], column), coefficient);
                    }
                }
            }
            for (int i = 0; i < strength && ++coefficients[i] == order; i++) {
                coefficients[i] = 0;
            }
        }
        return array;
    }
}
