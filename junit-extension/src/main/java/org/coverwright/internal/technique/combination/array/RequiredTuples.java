package org.coverwright.internal.technique.combination.array;

import java.util.function.BiPredicate;
import java.util.function.ObjIntConsumer;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;

/** The tuples that a covering array must cover, from the narrowest sets of columns to the widest. */
public class RequiredTuples {
    public final TupleNumbering tuples;
    final AllowedRows allowedRows;

    /** The strength at which all columns are combined, not counting a column that holds an invalid value. */
    final int strength;

    private final BiPredicate<int[], int[]> feasible;
    private final int[] unwanted;

    /** The most feasible tuples on one set of columns. */
    private int mostTuplesInASet;

    /**
     * Marks as infeasible each of the tuples that no allowed row has.
     *
     * @param feasible whether some allowed row has the given values in the given columns
     * @param unwanted for each column, a value whose tuples need no row and are marked too, or -1
     * @param refusal is given the columns and the tuple count of a set that alone needs more than {@code maxRows} rows
     */
    protected RequiredTuples(
            AllowedRows allowedRows,
            BiPredicate<int[], int[]> feasible,
            TupleNumbering tuples,
            int[] unwanted,
            int strength,
            int maxRows,
            ObjIntConsumer<int[]> refusal) {
        this.allowedRows = allowedRows;
        this.tuples = tuples;
        this.feasible = feasible;
        this.unwanted = unwanted;
        this.strength = strength;
        if (allowedRows.isEmpty()) {
            tuples.infeasible.set(0, tuples.count());
        } else {
            classify(maxRows, refusal);
        }
    }

    /** Whether only single values are required, and no combinations. */
    boolean isSingleValuesOnly() {
        return tuples.width(tuples.setCount() - 1) == 1;
    }

    /** A number of rows below which the tuples cannot be covered. */
    public int lowerBound() {
        int free = 0;
        for (int column = 0; column < tuples.sizes.length; column++) {
            free += allowedRows.isFree(column) && tuples.sizes[column] > 1 ? 1 : 0;
        }
        return mostTuplesInASet > 0 && strength > 1 && free > 1
                ? Math.max(mostTuplesInASet, AlgebraicConstructions.binaryPairRows(free))
                : mostTuplesInASet;
    }

    private void classify(int maxRows, ObjIntConsumer<int[]> refusal) {
        boolean[] hasDeadValue = new boolean[allowedRows.sizes.length];
        for (int column = 0; column < hasDeadValue.length; column++) {
            for (int value = 0; value < allowedRows.sizes[column] && !allowedRows.isFree(column); value++) {
                hasDeadValue[column] |= !feasible.test(new int[] {column}, new int[] {value});
            }
        }
        for (int set = 0; set < tuples.setCount(); set++) {
            boolean unrestricted = isUnrestricted(set, hasDeadValue);
            int count = unrestricted && !hasUnwantedValue(set)
                    ? tuples.offsets[set + 1] - tuples.offsets[set]
                    : markInfeasible(set, maxRows, unrestricted);
            if (count > maxRows) {
                refusal.accept(tuples.columnsOf(set), count);
            }
            mostTuplesInASet = Math.max(mostTuplesInASet, count);
        }
    }

    private boolean hasUnwantedValue(int set) {
        for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
            if (unwanted[tuples.columns[at]] >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether the tuple has one of the values that need no row. */
    protected final boolean isUnwanted(int[] columns, int[] values) {
        for (int i = 0; i < columns.length; i++) {
            if (values[i] == unwanted[columns[i]]) {
                return true;
            }
        }
        return false;
    }

    private boolean isUnrestricted(int set, boolean[] hasDeadValue) {
        for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
            if (hasDeadValue[tuples.columns[at]]) {
                return false;
            }
            for (int earlier = tuples.starts[set]; earlier < at; earlier++) {
                if (allowedRows.connects(tuples.columns[earlier], tuples.columns[at])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Marks the set's infeasible tuples and returns how many are feasible. It stops once those exceed the limit. */
    private int markInfeasible(int set, int limit, boolean unrestricted) {
        int[] columns = tuples.columnsOf(set);
        int[] values = new int[columns.length];
        int count = 0;
        for (int tuple = tuples.offsets[set]; tuple < tuples.offsets[set + 1] && count <= limit; tuple++) {
            if (!isUnwanted(columns, values) && (unrestricted || feasible.test(columns, values))) {
                count++;
            } else {
                tuples.infeasible.set(tuple);
            }
            for (int i = values.length - 1; i >= 0 && ++values[i] == tuples.sizes[columns[i]]; i--) {
                values[i] = 0;
            }
        }
        return count;
    }
}
