package org.coverwright.internal.technique.combination.array;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.combination.InteractionSets;
import org.coverwright.internal.technique.combination.ModelSlice;
import org.coverwright.internal.technique.combination.WorkloadLimit;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;

/** The tuples that the cases of one slice must cover, from the narrowest sets of columns to the widest. */
public final class RequiredTuples {
    public final ModelSlice slice;
    public final TupleNumbering tuples;

    /** The tuples that have no case and are not proved infeasible. */
    public final BitSet undecided = new BitSet();

    /** The strength at which all columns are combined, not counting one that holds an invalid value. */
    final int strength;

    /** The most feasible tuples on one set of columns. */
    private int most;

    private RequiredTuples(ModelSlice slice, InteractionSets interactions, ModelLocation place, DesignOptions options) {
        this.slice = slice;
        this.tuples = interactions.tuplesOf(slice);
        this.strength = interactions.overallStrength() - (slice.faulty == ModelSlice.VALID ? 0 : 1);
        if (slice.space.isEmpty()) {
            tuples.infeasible.set(0, tuples.count());
        } else {
            classify(place, options);
        }
    }

    /** Whether it asks only for each value. */
    boolean isSingles() {
        return tuples.width(tuples.setCount() - 1) == 1;
    }

    /** No fewer rows can cover it. */
    public int lowerBound() {
        int free = 0;
        for (int column = 0; column < tuples.sizes.length; column++) {
            free += slice.space.isFree(column) && tuples.sizes[column] > 1 ? 1 : 0;
        }
        return most > 0 && strength > 1 && free > 1
                ? Math.max(most, AlgebraicConstructions.binaryPairRows(free))
                : most;
    }

    /** One for each slice. */
    public static List<RequiredTuples> of(
            List<ModelSlice> slices, InteractionSets interactions, ModelLocation place, DesignOptions options) {
        var demands = new ArrayList<RequiredTuples>();
        long atLeast = 0;
        for (ModelSlice slice : slices) {
            var demand = new RequiredTuples(slice, interactions, place, options);
            demands.add(demand);
            atLeast += demand.lowerBound();
            if (atLeast > options.maxCases()) {
                options.requireCasesWithinLimit(
                        BigInteger.valueOf(atLeast),
                        place,
                        "each invalid value needs cases of its own",
                        "Use fewer values or a lower strength");
            }
        }
        return demands;
    }

    private void classify(ModelLocation place, DesignOptions options) {
        AllowedRows space = slice.space;
        boolean[] hasDeadValue = new boolean[space.sizes.length];
        for (int column = 0; column < hasDeadValue.length; column++) {
            for (int value = 0; value < space.sizes[column] && !space.isFree(column); value++) {
                hasDeadValue[column] |= !space.admits(new int[] {column}, new int[] {value});
            }
        }
        for (int set = 0; set < tuples.setCount(); set++) {
            int feasible = isUnrestricted(set, hasDeadValue)
                    ? tuples.offsets[set + 1] - tuples.offsets[set]
                    : markInfeasible(set, options.maxCases());
            if (feasible > options.maxCases()) {
                var names = new ArrayList<String>();
                for (int column : tuples.columnsOf(set)) {
                    names.add(slice.cell(column, 0).parameter());
                }
                WorkloadLimit.refuse(BigInteger.valueOf(feasible), names, place, options);
            }
            most = Math.max(most, feasible);
        }
    }

    private boolean isUnrestricted(int set, boolean[] hasDeadValue) {
        for (int at = tuples.starts[set]; at < tuples.starts[set + 1]; at++) {
            if (hasDeadValue[tuples.columns[at]]) {
                return false;
            }
            for (int earlier = tuples.starts[set]; earlier < at; earlier++) {
                if (slice.space.connects(tuples.columns[earlier], tuples.columns[at])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns how many of the set's tuples are feasible, stopping once they are too many. */
    private int markInfeasible(int set, int limit) {
        int[] columns = tuples.columnsOf(set);
        int[] values = new int[columns.length];
        int feasible = 0;
        for (int tuple = tuples.offsets[set]; tuple < tuples.offsets[set + 1] && feasible <= limit; tuple++) {
            if (slice.space.admits(columns, values)) {
                feasible++;
            } else {
                tuples.infeasible.set(tuple);
            }
            for (int i = values.length - 1; i >= 0 && ++values[i] == tuples.sizes[columns[i]]; i--) {
                values[i] = 0;
            }
        }
        return feasible;
    }
}
