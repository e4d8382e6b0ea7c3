package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.state.tour.TourPlanner;

/** Designs the walks through a state model that meet the given goals. */
public final class WalkDesigner {
    // The limit of the first unfolding. Most models with a counter reach all their items well within it.
    private static final int FIRST_LIMIT = 10_000;

    private final StateReachability reach;
    private final NamedRoutes named;

    private final List<TargetCriterion> criteria = new ArrayList<>();
    // The most demanding criterion comes first, since its walks cover most items of the others too.
    private final List<TargetCriterion> planningOrder = new ArrayList<>();

    private WalkDesigner(UnfoldedModel unfolding, WalkGoals goals, DesignOptions options) {
        this.reach = new StateReachability(unfolding);
        this.named = new NamedRoutes(goals.namedRoutes(), unfolding);
        var targets = new ArrayList<CoverageTarget>();
        if (goals.states()) {
            targets.add(new StateTarget(reach));
        }
        if (!goals.waysOutOf().isEmpty()) {
            targets.add(TransitionTarget.outOf(goals.waysOutOf(), reach));
        }
        if (goals.longestSequence() > 0) {
            targets.add(TransitionTarget.all(reach));
        }
        if (goals.longestSequence() > 1) {
            var trie = new SequenceTrie(unfolding.model(), goals.longestSequence());
            IntStream.rangeClosed(2, goals.longestSequence())
                    .forEach(length -> targets.add(new SwitchTarget(reach, trie, length)));
        }
        if (goals.values()) {
            targets.add(new TransitionValueTarget(unfolding));
        }
        if (goals.routesUpTo() > 0) {
            targets.add(new RouteTarget(reach, goals.routesUpTo(), options));
        }
        targets.forEach(target -> criteria.add(new TargetCriterion(unfolding.model(), target)));
        planningOrder.addAll(criteria);
        Collections.reverse(planningOrder);
        if (!goals.namedRoutes().isEmpty()) {
            criteria.add(0, new TargetCriterion(unfolding.model(), named));
            planningOrder.add(0, criteria.get(0));
        }
        if (goals.invalidEvents()) {
            criteria.add(new TargetCriterion(unfolding.model(), new InvalidEventTarget(reach, options)));
            planningOrder.add(criteria.get(criteria.size() - 1));
        }
    }

    /**
     * @param parameter the name of the cases' one input, whose sample is a {@link PlannedWalk}
     * @param argument makes what the test gets for a walk
     */
    public static Design design(
            StateModel model,
            WalkGoals goals,
            DesignOptions options,
            String parameter,
            Function<PlannedWalk, WalkProgress.Tracked> argument) {
        try {
            WalkDesigner walks = explore(model, goals, options);
            List<Case> cases = walks.plan(new WalkPlanner(model, goals.tour(), options)).stream()
                    .map(trail -> walks.caseOf(trail, parameter, argument))
                    .toList();
            return Design.of(cases, walks.criteria)
                    .withSketch(new StateSketch(model, List.copyOf(walks.criteria)))
                    .withWarnings(StateModelWarnings.in(walks.reach))
                    .withWarnings(walks.doubts());
        } catch (TourPlanner.TooLong tooLong) {
            throw model.place()
                    .error(
                            requireNonNull(tooLong.getMessage()),
                            "Cover less, or make the model's counters smaller.",
                            tooLong);
        }
    }

    private static WalkDesigner explore(StateModel model, WalkGoals goals, DesignOptions options) {
        int firstLimit = FIRST_LIMIT + model.states().size();
        var unfolding = new UnfoldedModel(model, goals.values(), firstLimit);
        if (!unfolding.hitLimit() || !(goals.values() || NamedRoutes.mayNeedMore(goals.namedRoutes(), unfolding))) {
            WalkDesigner walks = new WalkDesigner(requireBounded(unfolding, goals), goals, options);
            if (!unfolding.hitLimit() || (walks.undecided() == 0 && !StateModelWarnings.dependOnValues(model))) {
                return walks;
            }
        }
        return new WalkDesigner(
                requireBounded(new UnfoldedModel(model, goals.values(), ModelLimits.UNFOLDED_STATES), goals),
                goals,
                options);
    }

    private static UnfoldedModel requireBounded(UnfoldedModel unfolding, WalkGoals goals) {
        if (goals.values() && !unfolding.isComplete()) {
            throw unfolding
                    .model()
                    .place()
                    .error(
                            "every value of the variables is to be covered, and " + unfolding.cutShortBy(),
                            "Bound each variable with a constraint, or cover transitions only.");
        }
        return unfolding;
    }

    private int undecided() {
        return criteria.stream().mapToInt(Criterion::undecided).sum();
    }

    private List<String> doubts() {
        UnfoldedModel unfolding = reach.unfolding();
        String cause = unfolding.isComplete()
                ? "the sequences have too many values of the variables to explore"
                : unfolding.cutShortBy();
        return undecided() == 0
                ? List.of()
                : List.of("No walk was found for " + DisplayText.count(undecided(), "item")
                        + ", and none is ruled out: " + cause + ". Bound the variables with a constraint.");
    }

    private List<PlannedWalk> plan(WalkPlanner planner) {
        var trails = new ArrayList<PlannedWalk>();
        for (TargetCriterion criterion : planningOrder) {
            BitSet missed = criterion.missedBy(trails);
            if (!missed.isEmpty()) {
                trails.addAll(criterion.target().plan(missed, planner));
            }
        }
        return withoutBeginnings(trails);
    }

    /** Drops each walk with which a longer walk begins, and lets the longer walk take its place. */
    private static List<PlannedWalk> withoutBeginnings(List<PlannedWalk> trails) {
        List<Integer> sorted = IntStream.range(0, trails.size())
                .boxed()
                .sorted(Comparator.comparing(trails::get, PlannedWalk::compare))
                .toList();
        var kept = new TreeMap<Integer, PlannedWalk>();
        for (int i = 0; i < sorted.size(); i++) {
            int position = sorted.get(i);
            PlannedWalk trail = trails.get(position);
            while (i + 1 < sorted.size() && trail.isBeginningOf(trails.get(sorted.get(i + 1)))) {
                trail = trails.get(sorted.get(++i)).standingIn();
                position = trail.refusal() == null ? Math.min(position, sorted.get(i)) : sorted.get(i);
            }
            kept.put(position, trail);
        }
        return List.copyOf(kept.values());
    }

    private Case caseOf(PlannedWalk trail, String parameter, Function<PlannedWalk, WalkProgress.Tracked> argument) {
        Value value = Value.made(trail.key(), trail.label(), trail, () -> argument.apply(trail));
        Case walk = Case.of(List.of(new ParameterValue(parameter, value))).titled(named.titleOf(trail));
        return trail.refusal() == null ? walk : walk.invalid();
    }
}
