package org.coverwright.internal.design;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/**
 * A criterion under another name, or with another way of looking at a run.
 *
 * @param represented the case that the criterion is shown in place of the real one
 */
public record MappedCriterion(String kind, Criterion criterion, UnaryOperator<Case> represented)
        implements ForwardingCriterion {

    /** Among a run's probes, says that what ran was not the case itself: this one did, with these probes. */
    public record Instead(Case testCase, List<TrackedArgument> probes) implements TrackedArgument {
        @Override
        public TrackedArgument failingPart() {
            return new Instead(testCase, TrackedArgument.failingParts(probes));
        }
    }

    public static Criterion renamed(String kind, Criterion criterion) {
        return new MappedCriterion(kind, criterion, UnaryOperator.identity());
    }

    /** The criterion, made to heed an {@link Instead}. */
    public static Criterion heedingSubstitutes(Criterion criterion) {
        return renamed(criterion.kind(), criterion);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        criterion.planned(represented.apply(testCase), items);
    }

    @Override
    public Optional<TupleGrid> grid() {
        return criterion.grid().map(grid -> grid.through(represented));
    }

    @Override
    public void exercised(Case testCase, List<TrackedArgument> probes, IntConsumer items) {
        if (!probes.isEmpty() && probes.get(0) instanceof Instead instead) {
            exercised(instead.testCase(), instead.probes(), items);
        } else {
            criterion.exercised(represented.apply(testCase), probes, items);
        }
    }
}
