package org.coverwright.internal.technique.combination;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.array.GreedyArrayBuilder;
import org.coverwright.internal.technique.combination.array.RequiredTuples;
import org.coverwright.internal.technique.combination.constraint.SearchEffort;
import org.coverwright.internal.util.SplitMix64;

/** Covers a model's valid tuples without the search for fewer cases, for a technique that needs many small arrays. */
public final class GreedyCases {
    private GreedyCases() {}

    /** @param model one without invalid values or rules of validity */
    public static List<Case> of(InputModel model, int strength, DesignOptions options) {
        var interactions = new InteractionSets(ArrayRequest.of(model, strength));
        List<RequiredTuples> demands = RequiredTuples.of(
                new ModelSlicer(ArrayRequest.of(model, strength)).all(), interactions, model.place(), options);
        RequiredTuples valid = demands.get(0);
        var effort = new SearchEffort(options, model.place(), demands);
        return new GreedyArrayBuilder(
                        valid.slice.space, valid.tuples, List.of(), new SplitMix64(options.seed()), effort)
                .finish().stream().map(row -> valid.slice.caseOf(row.cells)).toList();
    }
}
