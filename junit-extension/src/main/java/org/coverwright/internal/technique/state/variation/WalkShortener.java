package org.coverwright.internal.technique.state.variation;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.random.RandomRows;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.RouteText;
import org.coverwright.internal.technique.state.StepsTried;
import org.coverwright.internal.technique.state.WalkProgress;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Shortens a failing walk. It cuts the walk off after the failing step, drops steps, and simplifies each step's data with
 * random testing's shrinker, over and over until nothing changes. Only legal walks are run, and one is kept only if it
 * throws the same type from the same line.
 */
public final class WalkShortener implements FailureFollowUp {
    private final CaseFailure failure;
    private final int mostRuns;
    private final boolean invalidEvents;
    private final Function<PlannedWalk, Case> caseOf;
    private final Set<String> tried = new HashSet<>();
    private final int firstSize;
    private PlannedWalk best;
    private Iterator<Supplier<Optional<PlannedWalk>>> drops;
    private @Nullable PlannedWalk running;
    private @Nullable DataShrinking shrinking;
    private int turn;
    private int runs;
    private boolean improved;
    private boolean reported;

    /** The shrinking of one step's data. */
    private static final class DataShrinking {
        final int step;

        /** Whether the other steps that have a changed value change with it, as all that name one key must. */
        final boolean together;

        final FailureFollowUp shrinker;
        Case offered;

        DataShrinking(int step, boolean together, EventData data, CaseFailure like) {
            this.step = step;
            this.together = together;
            this.offered = data.type().model().caseOf(data.values());
            this.shrinker =
                    RandomRows.shrinker(data.type().nested(), new CaseFailure(offered, like.thrown(), like.site()));
        }
    }

    /** @param caseOf makes a case of a walk, with the failing case's other values */
    public WalkShortener(CaseFailure failure, int mostRuns, boolean invalidEvents, Function<PlannedWalk, Case> caseOf) {
        this.failure = failure;
        this.mostRuns = mostRuns;
        this.invalidEvents = invalidEvents;
        this.caseOf = caseOf;
        this.best = PlannedWalk.in(failure.testCase());
        this.firstSize = best.size();
        this.drops = dropsAfter(failure);
        // A test that never took its walk has nothing to shorten.
        this.reported = WalkProgress.stepsTried(failure.tracked()).isEmpty();
        tried.add(best.key());
    }

    private Iterator<Supplier<Optional<PlannedWalk>>> dropsAfter(CaseFailure failed) {
        int steps = WalkProgress.stepsTried(failed.tracked())
                .filter(each -> each.ending() != StepsTried.EndingPlace.BETWEEN_STEPS)
                .map(StepsTried::count)
                .orElse(best.size());
        if (steps < best.size()) {
            // The test never came to the later steps, so they need no run to be ruled out.
            best = new WalkEdits(best, invalidEvents).firstSteps(steps).orElse(best);
            tried.add(best.key());
        }
        return new WalkEdits(best, invalidEvents).shorter().iterator();
    }

    @Override
    public Optional<FollowUpTrial> next() {
        if (reported) {
            return Optional.empty();
        }
        running = candidate().orElse(null);
        if (running != null && runs < mostRuns) {
            runs++;
            return Optional.of(new FollowUpTrial(caseOf.apply(running).titled("shortening"), ""));
        }
        reported = true;
        String finding = outcome()
                + (best.size() == 0
                        ? ""
                        : " To keep this walk, add to @StateTransitions: routes = "
                                + DisplayText.literal("shortest failure: " + RouteText.of(best)));
        return Optional.of(new FollowUpTrial(caseOf.apply(best).titled("shortest failure"), finding));
    }

    private String outcome() {
        String steps = DisplayText.count(best.size(), "step");
        String change;
        if (best.size() < firstSize) {
            change = "Shortened from " + firstSize + " to " + steps;
        } else if (best.key().equals(PlannedWalk.in(failure.testCase()).key())) {
            change = "No simpler walk that fails was found";
        } else {
            change = "Simplified the data of its " + steps;
        }
        return change + (runs == 0 ? "" : " in " + DisplayText.count(runs, "extra run")) + "."
                + (running == null ? "" : " Shortening stopped there, at the limit that shorteningRuns sets.");
    }

    private Optional<PlannedWalk> candidate() {
        while (true) {
            while (drops.hasNext()) {
                Optional<PlannedWalk> shorter = drops.next().get().filter(each -> tried.add(each.key()));
                if (shorter.isPresent()) {
                    return shorter;
                }
            }
            Optional<PlannedWalk> simpler = simpler();
            if (simpler.isPresent() || !improved) {
                return simpler;
            }
            improved = false;
            turn = 0;
            drops = new WalkEdits(best, invalidEvents).shorter().iterator();
        }
    }

    /** Each step has two turns: first with the steps that share its values, and then alone. */
    private Optional<PlannedWalk> simpler() {
        while (shrinking != null || turn < 2 * best.size()) {
            if (shrinking == null) {
                int step = turn % best.size();
                EventData data = best.data(step);
                if (!data.values().isEmpty() && data.valid()) {
                    shrinking = new DataShrinking(step, turn < best.size(), data, failure);
                }
                turn++;
                continue;
            }
            DataShrinking now = shrinking;
            FollowUpTrial trial =
                    now.shrinker.next().filter(each -> each.finding().isEmpty()).orElse(null);
            if (trial == null) {
                shrinking = null;
                continue;
            }
            now.offered = trial.testCase();
            Optional<PlannedWalk> changed = best.data(now.step)
                    .type()
                    .dataOf(now.offered.values())
                    .flatMap(data -> new WalkEdits(best, invalidEvents).withData(step -> dataOf(step, now, data)))
                    .filter(each -> tried.add(each.key()));
            if (changed.isPresent()) {
                return changed;
            }
            now.shrinker.ended(null);
        }
        return Optional.empty();
    }

    private EventData dataOf(int step, DataShrinking now, EventData simpler) {
        if (step == now.step) {
            return simpler;
        }
        EventData data = best.data(step);
        List<Value> before = best.data(now.step).values();
        for (int i = 0; now.together && data.valid() && i < before.size(); i++) {
            for (int own = 0; own < data.values().size(); own++) {
                if (data.values().get(own).key().equals(before.get(i).key())
                        && !simpler.values().get(i).key().equals(before.get(i).key())) {
                    data = data.withInstanceOf(own, simpler.values().get(i)).orElse(data);
                }
            }
        }
        return data;
    }

    @Override
    public void failed(CaseFailure failed) {
        if (reported || !failed.isLike(failure)) {
            ended(null);
            return;
        }
        best = requireNonNull(running);
        int size = best.size();
        Iterator<Supplier<Optional<PlannedWalk>>> further = dropsAfter(failed);
        DataShrinking now = shrinking;
        if (now != null && best.size() == size) {
            now.shrinker.failed(new CaseFailure(now.offered, failure.thrown(), failure.site()));
            improved = true;
        } else {
            shrinking = null;
            turn = 0;
            drops = further;
        }
    }

    @Override
    public void ended(@Nullable Class<? extends Throwable> thrown) {
        if (shrinking != null && !reported) {
            shrinking.shrinker.ended(null);
        }
    }
}
