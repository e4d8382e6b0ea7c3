package org.coverwright.internal.technique.state;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.technique.state.StepsTried.EndingPlace;
import org.coverwright.internal.util.IntList;

/**
 * The criterion of a {@link CoverageTarget}. It sorts the target's candidates into items and infeasible ones, and
 * credits a run only with the steps that the test took.
 */
final class TargetCriterion implements Criterion {
    private final StateModel model;
    private final CoverageTarget target;
    private final int[] itemOf;
    private final int[] candidateOf;
    private final int[] impossible;
    private final int undecided;

    TargetCriterion(StateModel model, CoverageTarget target) {
        this.model = model;
        this.target = target;
        this.itemOf = IntList.filled(target.candidates(), -1);
        BitSet reached = target.reached();
        var items = new IntList();
        var ruledOut = new IntList();
        for (int candidate = 0; candidate < itemOf.length; candidate++) {
            if (!target.isItem(candidate)) {
                continue;
            }
            if (reached.get(candidate) || target.obstacle(candidate).isEmpty()) {
                itemOf[candidate] = items.size();
                items.add(candidate);
            } else {
                ruledOut.add(candidate);
            }
        }
        this.candidateOf = items.toArray();
        this.impossible = ruledOut.toArray();
        this.undecided = (int)
                Arrays.stream(candidateOf).filter(each -> !reached.get(each)).count();
    }

    /** The candidates that are items and can be reached, but that none of the walks meets. */
    BitSet missedBy(List<PlannedWalk> walks) {
        var missed = new BitSet();
        Arrays.stream(candidateOf).forEach(missed::set);
        missed.and(target.reached());
        walks.forEach(walk -> target.met(walk, walk.size(), missed::clear));
        return missed;
    }

    CoverageTarget target() {
        return target;
    }

    @Override
    public String kind() {
        return target.kind();
    }

    @Override
    public int size() {
        return candidateOf.length;
    }

    @Override
    public String describe(int item) {
        return target.describe(candidateOf[item]);
    }

    /** An item's key is its number as a candidate, such as a state's or a transition's in the model. */
    @Override
    public Object key(int item) {
        return candidateOf[item];
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        walkOf(testCase).ifPresent(walk -> target.met(walk, walk.size(), asItems(items)));
    }

    @Override
    public void exercised(Case testCase, List<TrackedArgument> probes, IntConsumer items) {
        walkOf(testCase)
                .ifPresent(
                        walk -> WalkProgress.stepsTried(probes).ifPresent(steps -> give(walk, steps, asItems(items))));
    }

    private void give(PlannedWalk walk, StepsTried steps, IntConsumer candidates) {
        int count = Math.min(steps.count(), walk.size());
        if (!steps.onlyBlamed() || steps.ending() == EndingPlace.OUTSIDE_STEPS) {
            target.met(walk, count, candidates);
        }
        if (steps.ending() == EndingPlace.IN_A_STEP) {
            target.failedAt(walk, count, candidates);
        }
    }

    private Optional<PlannedWalk> walkOf(Case testCase) {
        return testCase.inputs().get(0).value().sample() instanceof PlannedWalk walk
                        && walk.model().isLike(model)
                ? Optional.of(walk)
                : Optional.empty();
    }

    private IntConsumer asItems(IntConsumer items) {
        return candidate -> {
            if (itemOf[candidate] >= 0) {
                items.accept(itemOf[candidate]);
            }
        };
    }

    @Override
    public List<InfeasibleItem> infeasible() {
        return new AbstractList<>() {
            @Override
            public InfeasibleItem get(int index) {
                return new InfeasibleItem(
                        target.describe(impossible[index]),
                        target.obstacle(impossible[index]).orElseThrow(),
                        impossible[index]);
            }

            @Override
            public int size() {
                return impossible.length;
            }
        };
    }

    @Override
    public int undecided() {
        return undecided;
    }

    @Override
    public boolean judges(Case testCase) {
        return walkOf(testCase).isPresent();
    }
}
