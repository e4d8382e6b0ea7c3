package org.coverwright.internal.technique.combination.array;

/**
 * Estimates from below how many rows {@link CoveringArray} needs for columns without rules. It is meant for arrays of tens of
 * thousands of rows, which take too long to build on trial and which {@link TabuSearch} hardly shrinks.
 */
public final class ArraySizeEstimate {
    /** How much of the freedom in the cells a search is credited with. On large arrays it uses a sixth to a tenth. */
    private static final double FREEDOM_USED = 0.25;

    private ArraySizeEstimate() {}

    /** @param sizes the columns' sizes, largest first; each is at least 2 */
    public static double of(int[] sizes, int strength) {
        if (sizes.length <= strength + 1) {
            return 0;
        }
        double hashFamily = 2 * StrictMath.pow(FiniteField.atLeast(sizes[0]).order, strength);
        double least = Math.min(withoutStructure(sizes, strength), hashFamily);
        // Greedy rows may still fit one large column that an orthogonal array has no room for.
        int columns = AlgebraicConstructions.largeColumnCount(sizes) - 1;
        if (columns > 1 && StrictMath.pow(columns - 1, strength) >= least) {
            return least;
        }
        return Math.min(least, StrictMath.pow(AlgebraicConstructions.leastOrder(sizes[0], columns), strength));
    }

    /**
     * A counting argument. Random rows, r for each tuple of a set, miss a share e^-r of all tuples. Each miss takes about a
     * factor of e from the number of arrays that a search can choose among, which gives r e^r = sets / ln(possible rows).
     * It is applied to each number of the largest columns, as if they were of their mean size.
     */
    static double withoutStructure(int[] sizes, int strength) {
        double most = 0;
        double logOfRows = 0;
        for (int width = 1; width <= sizes.length; width++) {
            logOfRows += StrictMath.log(sizes[width - 1]);
            if (width > strength + 1) {
                double rowsPerTuple = lambertW(ColumnSetIndex.binomial(width, strength) / (FREEDOM_USED * logOfRows));
                most = Math.max(most, rowsPerTuple * StrictMath.exp(logOfRows / width * strength));
            }
        }
        return most;
    }

    /** The r for which r e^r is the product, by Newton's method. */
    private static double lambertW(double product) {
        double root = StrictMath.log1p(product);
        for (int step = 0; step < 4; step++) {
            root *= (1 + StrictMath.log(product / root)) / (1 + root);
        }
        return root;
    }
}
