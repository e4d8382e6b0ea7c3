package org.coverwright.internal.design;

import java.util.List;
import java.util.function.IntConsumer;

/** A criterion that the cases were not chosen for. It is reported, but missing items fail no minimum. */
public record OptionalCriterion(Criterion criterion) implements ForwardingCriterion {

    @Override
    public boolean required() {
        return false;
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        criterion.planned(testCase, items);
    }

    @Override
    public void exercised(Case testCase, List<TrackedArgument> tracked, IntConsumer items) {
        criterion.exercised(testCase, tracked, items);
    }
}
