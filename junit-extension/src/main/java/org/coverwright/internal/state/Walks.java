package org.coverwright.internal.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Assignment;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.state.tour.Tours;

/** The technique: from a state model and goals to walks. */
public final class Walks {
    // Most models with a counter show all that they have long before the limit.
    private static final int FIRST_LIMIT = 10_000;

    private final Reach reach;
    private final NamedRoutes named;

    private final List<TargetCriterion> criteria = new ArrayList<>();
    // The most demanding first, since its walks cover most of the others too.
    private final List<TargetCriterion> planningOrder = new ArrayList<>();

    private Walks(Unfolding unfolding, Goals goals, Options options) {
        this.reach = new Reach(unfolding);
        this.named = new NamedRoutes(goals.namedRoutes(), unfolding);
        var targets = new ArrayList<Target>();
        if (goals.states()) {
            targets.add(new States(reach));
        }
        if (!goals.waysOutOf().isEmpty()) {
            targets.add(Transitions.outOf(goals.waysOutOf(), reach));
        }
        if (goals.longestSequence() > 0) {
            targets.add(Transitions.all(reach));
        }
        if (goals.longestSequence() > 1) {
            var trie = new SequenceTrie(unfolding.model(), goals.longestSequence());
            IntStream.rangeClosed(2, goals.longestSequence())
                    .forEach(length -> targets.add(new Sequences(reach, trie, length)));
        }
        if (goals.values()) {
            targets.add(new TransitionValues(unfolding));
        }
        if (goals.routesUpTo() > 0) {
            targets.add(new Routes(reach, goals.routesUpTo(), options));
        }
        targets.forEach(target -> criteria.add(new TargetCriterion(unfolding.model(), target)));
        planningOrder.addAll(criteria);
        Collections.reverse(planningOrder);
        if (!goals.namedRoutes().isEmpty()) {
            criteria.add(0, new TargetCriterion(unfolding.model(), named));
            planningOrder.add(0, criteria.get(0));
        }
        if (goals.invalidEvents()) {
            criteria.add(new TargetCriterion(unfolding.model(), new InvalidEvents(reach, options)));
            planningOrder.add(criteria.get(criteria.size() - 1));
        }
    }

    /**
     * @param parameter the name of the cases' one input, whose sample is a {@link Trail}
     * @param argument makes what the test gets for a walk
     */
    public static Design design(
            StateModel model,
            Goals goals,
            Options options,
            String parameter,
            Function<Trail, Progress.Tracked> argument) {
        try {
            Walks walks = explore(model, goals, options);
            List<Case> cases = walks.plan(new Planner(model, goals.tour(), options)).stream()
                    .map(trail -> walks.caseOf(trail, parameter, argument))
                    .toList();
            return Design.of(cases, walks.criteria)
                    .withSketch(new StateSketch(model, List.copyOf(walks.criteria)))
                    .withWarnings(Slips.in(walks.reach))
                    .withWarnings(walks.doubts());
        } catch (Tours.TooLong tooLong) {
            throw model.place()
                    .error(
                            requireNonNull(tooLong.getMessage()),
                            "Cover less, or make the model's counters smaller.",
                            tooLong);
        }
    }

    private static Walks explore(StateModel model, Goals goals, Options options) {
        int firstLimit = FIRST_LIMIT + model.states().size();
        var unfolding = new Unfolding(model, goals.values(), firstLimit);
        if (!unfolding.hitLimit() || !(goals.values() || NamedRoutes.mayNeedMore(goals.namedRoutes(), unfolding))) {
            Walks walks = new Walks(requireBounded(unfolding, goals), goals, options);
            if (!unfolding.hitLimit() || (walks.undecided() == 0 && !Slips.dependOnValues(model))) {
                return walks;
            }
        }
        return new Walks(
                requireBounded(new Unfolding(model, goals.values(), Limits.UNFOLDED_STATES), goals), goals, options);
    }

    private static Unfolding requireBounded(Unfolding unfolding, Goals goals) {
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
        Unfolding unfolding = reach.unfolding();
        String cause = unfolding.isComplete()
                ? "the sequences have too many values of the variables to explore"
                : unfolding.cutShortBy();
        return undecided() == 0
                ? List.of()
                : List.of("No walk was found for " + Text.count(undecided(), "item") + ", and none is ruled out: "
                        + cause + ". Bound the variables with a constraint.");
    }

    private List<Trail> plan(Planner planner) {
        var trails = new ArrayList<Trail>();
        for (TargetCriterion criterion : planningOrder) {
            BitSet missed = criterion.missedBy(trails);
            if (!missed.isEmpty()) {
                trails.addAll(criterion.target().plan(missed, planner));
            }
        }
        return withoutBeginnings(trails);
    }

    /** A walk with which another begins adds nothing: the longer one takes its place. */
    private static List<Trail> withoutBeginnings(List<Trail> trails) {
        List<Integer> sorted = IntStream.range(0, trails.size())
                .boxed()
                .sorted(Comparator.comparing(trails::get, Trail::compare))
                .toList();
        var kept = new TreeMap<Integer, Trail>();
        for (int i = 0; i < sorted.size(); i++) {
            int position = sorted.get(i);
            Trail trail = trails.get(position);
            while (i + 1 < sorted.size() && trail.isBeginningOf(trails.get(sorted.get(i + 1)))) {
                trail = trails.get(sorted.get(++i)).standingIn();
                position = trail.refusal() == null ? Math.min(position, sorted.get(i)) : sorted.get(i);
            }
            kept.put(position, trail);
        }
        return List.copyOf(kept.values());
    }

    private Case caseOf(Trail trail, String parameter, Function<Trail, Progress.Tracked> argument) {
        Value value = Value.made(trail.key(), trail.label(), trail, () -> argument.apply(trail));
        Case walk = Case.of(List.of(new Assignment(parameter, value))).titled(named.titleOf(trail));
        return trail.refusal() == null ? walk : walk.invalid();
    }
}
