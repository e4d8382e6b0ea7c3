package org.coverwright.internal.technique.combination;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.array.GreedyArrayBuilder;
import org.coverwright.internal.technique.combination.array.SearchEffort;
import org.coverwright.internal.util.SplitMix64;

/** Covers a model's valid tuples without the search for fewer cases, for a technique that needs many small arrays. */
public final class GreedyCases {
    private GreedyCases() {}

    /** @param model one without invalid values or rules of validity */
    public static List<Case> of(InputModel model, int strength, DesignOptions options) {
        ArrayRequest request = ArrayRequest.of(model, strength);
        List<SliceTuples> tuplesBySlice =
                SliceTuples.of(new ModelSlicer(request).all(), new InteractionSets(request), model.place(), options);
        SliceTuples valid = tuplesBySlice.get(0);
        var effort = new SearchEffort(options, false, model.place(), tuplesBySlice);
        return new GreedyArrayBuilder(
                        valid.slice.allowedRows, valid.tuples, List.of(), new SplitMix64(options.seed()), effort)
                .finish().stream().map(row -> valid.slice.caseOf(row.cells)).toList();
    }
}
