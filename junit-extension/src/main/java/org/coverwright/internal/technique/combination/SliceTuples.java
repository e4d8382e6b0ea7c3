package org.coverwright.internal.technique.combination;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.combination.array.RequiredTuples;

/** The tuples that the cases of one {@link ModelSlice} must cover. */
final class SliceTuples extends RequiredTuples {
    final ModelSlice slice;

    /** The tuples that have no case and are not proved infeasible. */
    final BitSet undecided = new BitSet();

    /**
     * The tuples that are marked infeasible for the search but are no items at all: those with an absent part, and those whose
     * values no object has together, such as the components of two subtypes.
     */
    final BitSet shapeless = new BitSet();

    private SliceTuples(ModelSlice slice, InteractionSets interactions, ModelLocation place, DesignOptions options) {
        super(
                slice.allowedRows,
                slice.rules.isEmpty() ? slice::hasShape : slice.allowedRows::admits,
                interactions.tuplesOf(slice),
                slice.lists.absentIndexes(),
                interactions.overallStrength() - (slice.invalidColumn == ModelSlice.VALID ? 0 : 1),
                options.maxCases(),
                (columns, count) ->
                        WorkloadLimit.refuse(BigInteger.valueOf(count), namesOf(columns, slice), place, options));
        this.slice = slice;
        if (slice.rules.isEmpty()) {
            shapeless.or(tuples.infeasible);
        } else if (!slice.lists.presenceClauses().isEmpty()) {
            tuples.infeasible.stream().forEach(tuple -> {
                int set = tuples.setOf(tuple);
                int[] columns = tuples.columnsOf(set);
                int[] values = tuples.valuesOf(set, tuple);
                shapeless.set(tuple, isUnwanted(columns, values) || !slice.hasShape(columns, values));
            });
        }
    }

    private static List<String> namesOf(int[] columns, ModelSlice slice) {
        return Arrays.stream(columns)
                .mapToObj(column -> slice.cell(column, 0).parameter())
                .toList();
    }

    /** The tuples of each slice. Refuses slices that together need more cases than the limit. */
    static List<SliceTuples> of(
            List<ModelSlice> slices, InteractionSets interactions, ModelLocation place, DesignOptions options) {
        var tuplesBySlice = new ArrayList<SliceTuples>();
        long atLeast = 0;
        for (ModelSlice slice : slices) {
            var required = new SliceTuples(slice, interactions, place, options);
            tuplesBySlice.add(required);
            atLeast += required.lowerBound();
            options.requireCasesWithinLimit(
                    BigInteger.valueOf(atLeast),
                    place,
                    "each invalid value needs cases of its own",
                    "Use fewer values or a lower strength");
        }
        return tuplesBySlice;
    }
}
