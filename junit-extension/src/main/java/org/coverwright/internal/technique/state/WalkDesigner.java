package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.state.tour.TourPlanner;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** Designs the walks through a state model that meet the given goals. */
public final class WalkDesigner {
    // The limit of the first unfolding. Most models with a counter reach all their items well within it.
    private static final int FIRST_LIMIT = 10_000;

    private final StateReachability reach;
    private final NamedRoutes named;

    private final List<TargetCriterion> criteria = new ArrayList<>();
    // The most demanding criterion comes first, since its walks cover most items of the others too.
    private final List<TargetCriterion> planningOrder = new ArrayList<>();

    private final List<TargetCriterion> ofData = new ArrayList<>();
    private final boolean invalidEvents;
    private final WalkPlanner planner;
    private final WalkArgument argument;

    /**
     * @param parameter the name of the cases' first input, whose sample is a {@link PlannedWalk}
     * @param maker makes what the test gets for a walk
     */
    private record WalkArgument(String parameter, Function<PlannedWalk, WalkProgress.TrackedWalk> maker) {}

    private WalkDesigner(UnfoldedModel unfolded, WalkGoals goals, DesignOptions options, WalkArgument argument) {
        this.reach = new StateReachability(unfolded);
        this.named = new NamedRoutes(goals.namedRoutes(), unfolded.model(), data());
        this.planner = new WalkPlanner(unfolded.model(), goals.tour(), options);
        this.argument = argument;
        this.invalidEvents = goals.invalidEvents();
        var targets = new ArrayList<CoverageTarget>();
        if (goals.states()) {
            targets.add(new StateTarget(reach));
        }
        if (!goals.waysOutOf().isEmpty()) {
            targets.add(TransitionTarget.outOf(goals.waysOutOf(), reach));
        }
        if (goals.longestSequence() > 0) {
            targets.add(TransitionTarget.all(reach));
            if (!unfolded.model().drawn().resumptions().isEmpty()) {
                targets.add(new ResumptionTarget(reach));
            }
        }
        if (goals.longestSequence() > 1) {
            SwitchTarget.refuseEarly(unfolded, goals.longestSequence(), planner);
            var trie = new SequenceTrie(unfolded.model(), goals.longestSequence());
            IntStream.rangeClosed(2, goals.longestSequence())
                    .forEach(length -> targets.add(new SwitchTarget(reach, trie, length)));
        }
        if (goals.values()) {
            targets.add(new TransitionValueTarget(unfolded));
        }
        if (goals.routesUpTo() > 0) {
            targets.add(new RouteTarget(reach, goals.routesUpTo(), options));
        }
        targets.forEach(target -> criteria.add(new TargetCriterion(unfolded.model(), target)));
        planningOrder.addAll(criteria);
        Collections.reverse(planningOrder);
        if (!goals.namedRoutes().isEmpty()) {
            criteria.add(0, new TargetCriterion(unfolded.model(), named));
            planningOrder.add(0, criteria.get(0));
        }
        DataExploration explored = unfolded.explored();
        for (MarkTarget target : explored == null ? List.<MarkTarget>of() : MarkTarget.of(unfolded, explored, goals)) {
            if (target.candidates() > 0) {
                ofData.add(new TargetCriterion(unfolded.model(), target));
            }
        }
        criteria.addAll(ofData);
        planningOrder.addAll(ofData);
        if (goals.invalidEvents()) {
            var refusals = new InvalidEventTarget(reach, options);
            StateModel model = unfolded.model();
            criteria.add(new TargetCriterion(
                    model, model.equals(model.outline()) ? refusals : new DrawnRefusalTarget(reach, refusals)));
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
            Function<PlannedWalk, WalkProgress.TrackedWalk> argument) {
        return of(model, goals, options, parameter, argument).design();
    }

    /** Explores the model, and is then ready to {@link #design()} it. The parameters are those of the other {@code design}. */
    public static WalkDesigner of(
            StateModel model,
            WalkGoals goals,
            DesignOptions options,
            String parameter,
            Function<PlannedWalk, WalkProgress.TrackedWalk> argument) {
        return withinLimit(model, () -> explore(model, goals, options, new WalkArgument(parameter, argument)));
    }

    public Design design() {
        List<Case> cases = withinLimit(model(), this::plan).stream()
                .map(walk -> caseOf(walk).titled(named.titleOf(walk)))
                .toList();
        return Design.of(cases, criteria)
                .withSketch(new StateSketch(model(), cases, List.copyOf(criteria)))
                .withWarnings(StateModelWarnings.in(reach))
                .withWarnings(undecidedWarnings());
    }

    private static <T> T withinLimit(StateModel model, Supplier<T> work) {
        try {
            return work.get();
        } catch (TourPlanner.TooLong tooLong) {
            throw model.place()
                    .error(
                            requireNonNull(tooLong.getMessage()),
                            "Cover less, or make the model's counters smaller.",
                            tooLong);
        }
    }

    public StateModel model() {
        return reach.model();
    }

    /** Null if the events are only names. */
    public @Nullable DataModel data() {
        DataExploration explored = reach.unfolded().explored();
        return explored == null ? null : explored.data();
    }

    /** The criterion of the transitions, or else the first that the walks are planned for. */
    public Criterion basicCriterion() {
        return criteria.stream()
                .filter(each -> each.kind().equals(TransitionTarget.KIND))
                .findFirst()
                .orElse(criteria.get(0));
    }

    private static WalkDesigner explore(
            StateModel model, WalkGoals goals, DesignOptions options, WalkArgument argument) {
        if (model.hasData()) {
            return new WalkDesigner(
                    new UnfoldedModel(DataExploration.of(new DataModel(model), goals)), goals, options, argument);
        }
        int firstLimit = FIRST_LIMIT + model.states().size();
        var unfolded = new UnfoldedModel(model, goals.values(), firstLimit);
        if (!unfolded.hitLimit() || !goals.values()) {
            WalkDesigner designer = new WalkDesigner(requireBounded(unfolded, goals), goals, options, argument);
            if (!unfolded.hitLimit() || (designer.undecided() == 0 && !StateModelWarnings.dependOnValues(model))) {
                return designer;
            }
        }
        return new WalkDesigner(
                requireBounded(new UnfoldedModel(model, goals.values(), ModelLimits.UNFOLDED_STATES), goals),
                goals,
                options,
                argument);
    }

    private static UnfoldedModel requireBounded(UnfoldedModel unfolded, WalkGoals goals) {
        if (goals.values() && !unfolded.isComplete()) {
            throw unfolded.model()
                    .place()
                    .error(
                            "every value of the variables is to be covered, and " + unfolded.cutShortBy(),
                            "Bound each variable with a constraint, or cover transitions only.");
        }
        return unfolded;
    }

    private int undecided() {
        return criteria.stream().mapToInt(Criterion::undecided).sum();
    }

    private List<String> undecidedWarnings() {
        UnfoldedModel unfolded = reach.unfolded();
        String cause = unfolded.isComplete() && unfolded.explored() == null
                ? "the sequences have too many values of the variables to explore"
                : unfolded.cutShortBy();
        DataModel data = data();
        String remedy = "Bound the variables with a constraint, or split the model.";
        if (data != null && data.symbolic() == null) {
            remedy =
                    "Narrow the events' ranges and bound the variables with constrain(...), or draw the model as a diagram.";
        }
        return undecided() == 0
                ? List.of()
                : List.of("No walk was found for " + DisplayText.count(undecided(), "item")
                        + ", and none is ruled out: " + cause + ". " + remedy);
    }

    private List<PlannedWalk> plan() {
        var walks = new ArrayList<PlannedWalk>();
        for (TargetCriterion criterion : planningOrder) {
            if (!ofData.isEmpty() && criterion.kind().equals(TransitionTarget.KIND)) {
                walks.addAll(planWithData(criterion, walks));
            }
            BitSet missed = criterion.missedBy(walks);
            if (!missed.isEmpty()) {
                walks.addAll(criterion.target().plan(missed, planner));
            }
        }
        if (invalidEvents || ofData.isEmpty()) {
            return withoutPrefixes(walks);
        }
        // A test that did not ask for invalid events may skip their walks, and must not lose valid items with them.
        return ListEdits.joined(
                withoutPrefixes(walks.stream().filter(PlannedWalk::isValid).toList()),
                withoutPrefixes(walks.stream().filter(walk -> !walk.isValid()).toList()));
    }

    /** Plans the transitions together with the edges and values, since one step can meet some of each. */
    private List<PlannedWalk> planWithData(TargetCriterion transitions, List<PlannedWalk> earlier) {
        UnfoldedModel unfolded = reach.unfolded();
        BitSet wanted = transitions.missedBy(earlier);
        IntFunction<int[]> carried = unfolded::drawnTransitionsOn;
        int candidates = transitions.target().candidates();
        for (TargetCriterion criterion : ofData) {
            var target = (MarkTarget) criterion.target();
            int offset = candidates;
            IntFunction<int[]> before = carried;
            criterion.missedBy(earlier).stream().forEach(each -> wanted.set(offset + each));
            carried = edge -> {
                var items = new IntList();
                items.addAll(before.apply(edge));
                for (int each : target.candidatesOn(edge)) {
                    items.add(offset + each);
                }
                return items.toArray();
            };
            candidates += target.candidates();
        }
        return planner.walks(unfolded.graph(), carried, wanted);
    }

    /** Drops each walk with which a longer walk begins, and lets the longer walk take its place. */
    private static List<PlannedWalk> withoutPrefixes(List<PlannedWalk> walks) {
        List<Integer> sorted = IntStream.range(0, walks.size())
                .boxed()
                .sorted(Comparator.comparing(walks::get, PlannedWalk::compare))
                .toList();
        var kept = new TreeMap<Integer, PlannedWalk>();
        for (int i = 0; i < sorted.size(); i++) {
            int position = sorted.get(i);
            PlannedWalk walk = walks.get(position);
            while (i + 1 < sorted.size() && walk.isBeginningOf(walks.get(sorted.get(i + 1)))) {
                walk = walks.get(sorted.get(++i)).earningValidItems();
                position = walk.refusal() == null ? Math.min(position, sorted.get(i)) : sorted.get(i);
            }
            kept.put(position, walk);
        }
        return List.copyOf(kept.values());
    }

    /** The case whose only input is the walk. */
    public Case caseOf(PlannedWalk walk) {
        Function<PlannedWalk, WalkProgress.TrackedWalk> maker = argument.maker();
        Value value = Value.made(walk.key(), walk.label(), walk, () -> maker.apply(walk));
        Case made = Case.of(List.of(new ParameterValue(argument.parameter(), value)));
        return walk.refusal() == null ? made : made.invalid();
    }
}
