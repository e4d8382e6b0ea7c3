package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.util.DisplayText;

/** Every transition, or those that leave some states. */
record TransitionTarget(String kind, StateReachability reach, Predicate<StateTransition> included)
        implements CoverageTarget.ValidStepTarget {
    static final String KIND = "transitions";
    static final String WAYS_OUT = "ways-out";

    static TransitionTarget all(StateReachability reach) {
        return new TransitionTarget(KIND, reach, transition -> true);
    }

    static TransitionTarget outOf(List<String> names, StateReachability reach) {
        StateModel model = reach.model().outline();
        var known = new NameMatcher<String>(
                model.states().stream()
                        .flatMap(state -> Stream.concat(Stream.of(state.name()), state.within().stream()))
                        .distinct()
                        .toList(),
                name -> name);
        ModelLocation place = model.place().then("waysOutOf");
        var states = new HashSet<String>();
        for (String name : names) {
            String state = known.require(name.strip(), "state", place);
            if (model.transitions().stream()
                    .noneMatch(transition -> transition.exits().contains(state))) {
                throw place.error("no transition leaves " + DisplayText.quote(state), "Draw one, or remove the name.");
            }
            states.add(state);
        }
        return new TransitionTarget(
                WAYS_OUT, reach, transition -> transition.exits().stream().anyMatch(states::contains));
    }

    @Override
    public int candidates() {
        return reach.model().outline().transitions().size();
    }

    @Override
    public boolean isItem(int transition) {
        return included.test(reach.model().outline().transition(transition));
    }

    @Override
    public String describe(int transition) {
        return reach.model().outline().describe(transition);
    }

    @Override
    public BitSet reached() {
        return reach.transitions();
    }

    @Override
    public Optional<String> obstacle(int transition) {
        return reach.obstacleToTransition(transition);
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer transitions) {
        DrawnModel drawn = reach.model().drawn();
        for (int step = -1; step < steps; step++) {
            for (int each :
                    step < 0 ? drawn.transitionsBefore(walk.start()) : drawn.transitionsOf(walk.transition(step))) {
                transitions.accept(each);
            }
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        return planner.walks(reach.unfolded().graph(), reach.unfolded()::drawnTransitionsOn, wanted);
    }
}
