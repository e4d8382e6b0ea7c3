package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.technique.state.PlannedWalk.RefusedEvent;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.technique.state.tour.TourPlanner;
import org.coverwright.internal.util.DisplayText;

/** Every event in every state where it should cause no transition, because it has no arrow or a guard stops it. */
final class InvalidEventTarget implements CoverageTarget {
    static final String KIND = "invalid-events";

    private final StateReachability reach;
    private final StateModel model;
    private final int events;
    private final Map<String, Integer> eventNumbers = new HashMap<>();
    private final Map<Integer, List<TransitionGuard>> guards = new HashMap<>();
    private final Map<Integer, RefusalWitness> witnesses = new HashMap<>();
    private final BitSet reached = new BitSet();

    /** The situation nearest to a start in which an event is refused. */
    private record RefusalWitness(int node, RefusedEvent refusal) {}

    InvalidEventTarget(StateReachability reach, DesignOptions options) {
        this.reach = reach;
        this.model = reach.model();
        this.events = model.events().size();
        model.events().forEach(event -> eventNumbers.put(event, eventNumbers.size()));
        long pairs = (long) events * model.states().size();
        options.requireCasesWithinLimit(
                BigInteger.valueOf((long) events * reach.states().cardinality()
                        - model.transitions().size()),
                model.place(),
                "each invalid event is a walk, and there are "
                        + DisplayText.count(model.states().size(), "state") + " and "
                        + DisplayText.count(events, "event"),
                "Split the model");
        if (pairs > ModelLimits.TUPLES) {
            throw model.place()
                    .error("the states and events make " + DisplayText.count(pairs) + " pairs", "Split the model.");
        }
        for (StateTransition transition : model.transitions()) {
            if (!transition.event().isEmpty()) {
                guards.computeIfAbsent(candidate(transition.from(), transition.event()), key -> new ArrayList<>())
                        .add(transition.guard());
            }
        }
        findWitnesses();
    }

    private int candidate(int state, String event) {
        return candidateOf(model, state, requireNonNull(eventNumbers.get(event)));
    }

    static int candidateOf(StateModel model, int state, int event) {
        return state * model.events().size() + event;
    }

    private void findWitnesses() {
        UnfoldedModel unfolded = reach.unfolded();
        var openByState = new HashMap<Integer, List<Integer>>();
        for (int node = 1; node < unfolded.graph().nodes(); node++) {
            if (!model.drawn().isExplored(unfolded.stateAt(node))) {
                continue;
            }
            List<Integer> open = openByState.computeIfAbsent(
                    unfolded.stateAt(node),
                    state -> IntStream.range(state * events, (state + 1) * events)
                            .filter(this::mayBeRefused)
                            .boxed()
                            .collect(Collectors.toCollection(ArrayList::new)));
            int situation = node;
            open.removeIf(candidate -> isRefusedAt(situation, candidate));
        }
    }

    private boolean isRefusedAt(int node, int candidate) {
        UnfoldedModel unfolded = reach.unfolded();
        String event = model.events().get(candidate % events);
        if (model.hasData()) {
            RefusedEvent refusal = guards.containsKey(candidate)
                    ? unfolded.exploredAt(node).refusals.get(event)
                    : new RefusedEvent(event, "", model.typeOf(event).ordinary());
            return refusal != null && witness(candidate, node, refusal);
        }
        List<String> conditions = List.of();
        if (guards.containsKey(candidate)) {
            conditions = unfolded.graph()
                    .edgesFrom(node)
                    .mapToObj(edge -> model.transition(unfolded.transitionOn(edge)))
                    .filter(transition -> transition.event().equals(event))
                    .map(transition -> transition.guard().refusable())
                    .distinct()
                    .toList();
            if (!unfolded.isFinished(node)
                    || unfolded.withheldAt(node).contains(event)
                    || conditions.size() > 1
                    || conditions.contains("")) {
                return false;
            }
        }
        String guard = conditions.isEmpty() ? "" : TransitionGuard.negated(conditions.get(0));
        return witness(candidate, node, new RefusedEvent(event, guard, EventData.NONE));
    }

    private boolean witness(int candidate, int node, RefusedEvent refusal) {
        witnesses.put(candidate, new RefusalWitness(node, refusal));
        reached.set(candidate);
        return true;
    }

    private boolean mayBeRefused(int candidate) {
        return mayLeaveGap(guards.getOrDefault(candidate, List.of()));
    }

    /** Several guards in words, such as [paid] and [unpaid], are taken to leave no gap between them. */
    static boolean mayLeaveGap(List<TransitionGuard> all) {
        return all.stream().noneMatch(TransitionGuard::neverRefuses)
                && all.stream()
                                .filter(guard -> !guard.computed())
                                .map(TransitionGuard::refusable)
                                .distinct()
                                .count()
                        < 2;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int candidates() {
        return events * model.states().size();
    }

    @Override
    public boolean isItem(int candidate) {
        return reached.get(candidate)
                || !guards.containsKey(candidate)
                || (mayBeRefused(candidate) && !reach.unfolded().isComplete() && model.isLinked(candidate / events));
    }

    @Override
    public String describe(int candidate) {
        return model.events().get(candidate % events) + " in " + model.nameOf(candidate / events);
    }

    @Override
    public BitSet reached() {
        return reached;
    }

    @Override
    public Optional<String> obstacle(int candidate) {
        return reach.obstacleToState(candidate / events);
    }

    @Override
    public void met(PlannedWalk walk, int steps, IntConsumer candidates) {
        RefusedEvent refusal = walk.refusal();
        // Invalid data is refused whatever the state and the guards, so it shows nothing about them.
        if (refusal != null
                && refusal.data().valid()
                && steps == walk.size()
                && eventNumbers.containsKey(refusal.event())) {
            candidates.accept(candidate(walk.stateAfter(walk.validSteps()), refusal.event()));
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        TourGraph graph = reach.unfolded().graph();
        List<RefusalWitness> chosen = wanted.stream()
                .mapToObj(each -> requireNonNull(witnesses.get(each)))
                .toList();
        TourPlanner.requireWithinLimit(chosen.stream()
                .mapToLong(witness -> graph.depth(witness.node()))
                .sum());
        return chosen.stream()
                .map(witness -> PlannedWalk.along(model, graph, graph.walkTo(witness.node()))
                        .endingIn(witness.refusal()))
                .toList();
    }
}
