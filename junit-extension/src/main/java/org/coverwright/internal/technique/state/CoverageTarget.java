package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * One kind of thing to cover in a state model, such as its transitions. The candidates are numbered from 0, before it
 * is known which of them a walk can meet. A {@link TargetCriterion} sorts them into items and infeasible ones.
 */
interface CoverageTarget {
    String kind();

    int candidates();

    String describe(int candidate);

    /** The candidates that some walk is known to meet. */
    BitSet reached();

    /** Why no walk meets a candidate that was not reached, or empty if that is undecided. */
    default Optional<String> obstacle(int candidate) {
        return Optional.empty();
    }

    /** False for a candidate that does not belong to the criterion at all, even as an infeasible item. */
    default boolean isItem(int candidate) {
        return true;
    }

    /** Gives the candidates that the walk meets in a number of its first steps, each as often as it is met. */
    void met(PlannedWalk walk, int steps, IntConsumer candidates);

    /** Gives the candidates to blame when a step, counted from 1, fails: those that the step itself meets. */
    default void failedAt(PlannedWalk walk, int step, IntConsumer candidates) {
        var timesBefore = new HashMap<Integer, Integer>();
        met(walk, step - 1, candidate -> timesBefore.merge(candidate, 1, Integer::sum));
        met(walk, step, candidate -> {
            if (timesBefore.merge(candidate, -1, Integer::sum) < 0) {
                candidates.accept(candidate);
            }
        });
    }

    /** A target that only valid steps meet, in walks that earn valid items. */
    interface ValidStepTarget extends CoverageTarget {
        void metByValid(PlannedWalk walk, int steps, IntConsumer candidates);

        @Override
        default void met(PlannedWalk walk, int steps, IntConsumer candidates) {
            if (walk.earnsValidItems()) {
                metByValid(walk, Math.min(steps, walk.validSteps()), candidates);
            }
        }
    }

    /** Walks that meet the wanted candidates, all of which were reached. */
    List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner);
}
