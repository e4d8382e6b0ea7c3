package org.coverwright.internal.state;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;

/** Every transition, or those that leave some states. */
record Transitions(String kind, Reach reach, Predicate<Transition> included) implements Target.Valid {
    static final String KIND = "transitions";
    static final String WAYS_OUT = "ways-out";

    static Transitions all(Reach reach) {
        return new Transitions(KIND, reach, transition -> true);
    }

    static Transitions outOf(List<String> names, Reach reach) {
        StateModel model = reach.model();
        var known = new Names<String>(
                model.states().stream()
                        .flatMap(state -> Stream.concat(Stream.of(state.name()), state.within().stream()))
                        .distinct()
                        .toList(),
                name -> name);
        Place place = model.place().then("waysOutOf");
        var states = new HashSet<String>();
        for (String name : names) {
            String state = known.require(name.strip(), "state", place);
            if (model.transitions().stream()
                    .noneMatch(transition -> transition.exits().contains(state))) {
                throw place.error("no transition leaves " + Text.quote(state), "Draw one, or remove the name.");
            }
            states.add(state);
        }
        return new Transitions(
                WAYS_OUT, reach, transition -> transition.exits().stream().anyMatch(states::contains));
    }

    @Override
    public int candidates() {
        return reach.model().transitions().size();
    }

    @Override
    public boolean isItem(int transition) {
        return included.test(reach.model().transitions().get(transition));
    }

    @Override
    public String describe(int transition) {
        return reach.model().describe(transition);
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
    public void metByValid(Trail trail, int steps, IntConsumer transitions) {
        IntStream.range(0, steps).map(trail::transition).forEach(transitions);
    }

    @Override
    public List<Trail> plan(BitSet wanted, Planner planner) {
        return planner.walks(reach.unfolding().graph(), reach.unfolding()::transitionOn, wanted);
    }
}
