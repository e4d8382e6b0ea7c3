package org.coverwright.internal.design;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A criterion under another name, or one that is shown other cases than those that ran.
 *
 * @param represented maps the case that ran to the case that the criterion is shown
 */
public record MappedCriterion(String kind, Criterion criterion, UnaryOperator<Case> represented)
        implements ForwardingCriterion {

    /** As a run's first tracked argument, says that this case ran, with these arguments, instead of the planned one. */
    public record SubstitutedCase(Case testCase, List<TrackedArgument> probes) implements TrackedArgument {
        @Override
        public TrackedArgument failingPart() {
            return new SubstitutedCase(testCase, TrackedArgument.failingParts(probes));
        }

        /** Only a failure's steps are kept, since one case stands for a whole soak. */
        @Override
        public @Nullable StepTrace trace(boolean passed, int mostSteps) {
            return passed || probes.isEmpty() ? null : probes.get(0).trace(false, mostSteps);
        }
    }

    public static Criterion renamed(String kind, Criterion criterion) {
        return new MappedCriterion(kind, criterion, UnaryOperator.identity());
    }

    /** Wraps the criterion so that it measures the substitute that an {@link SubstitutedCase} names. */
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
    public void exercised(Case testCase, List<TrackedArgument> tracked, IntConsumer items) {
        if (!tracked.isEmpty() && tracked.get(0) instanceof SubstitutedCase instead) {
            exercised(instead.testCase(), instead.probes(), items);
        } else {
            criterion.exercised(represented.apply(testCase), tracked, items);
        }
    }
}
