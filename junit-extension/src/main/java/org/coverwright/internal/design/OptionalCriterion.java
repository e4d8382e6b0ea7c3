package org.coverwright.internal.design;

import java.util.List;
import java.util.function.IntConsumer;

/** A criterion that measures cases which were not chosen to meet it. What they miss of it is no shortfall. */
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
    public void exercised(Case testCase, List<TrackedArgument> probes, IntConsumer items) {
        criterion.exercised(testCase, probes, items);
    }
}
