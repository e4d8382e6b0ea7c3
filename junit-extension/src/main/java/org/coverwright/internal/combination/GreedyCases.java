package org.coverwright.internal.combination;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.logic.InputModel;

/** Covers a model's valid tuples without the search for fewer cases, for a technique that needs many small arrays. */
public final class GreedyCases {
    private GreedyCases() {}

    /** @param model one without invalid values or rules of validity */
    public static List<Case> of(InputModel model, int strength, Options options) {
        var interactions = new Interactions(Request.of(model, strength));
        List<Demand> demands =
                Demand.of(new Slices(Request.of(model, strength)).all(), interactions, model.place(), options);
        Demand valid = demands.get(0);
        var effort = new Effort(options, model.place(), demands);
        return new Greedy(valid.slice.space, valid.tuples, List.of(), new Dice(options.seed()), effort)
                .finish().stream().map(row -> valid.slice.caseOf(row.cells)).toList();
    }
}
