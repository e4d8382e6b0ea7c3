package org.coverwright.internal.technique.state;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Every event in every drawn state of a chart with regions or history, where the states of the other regions can be
 * such that the event causes no transition at all. One refusal counts for the state of each region.
 */
final class DrawnRefusalTarget implements CoverageTarget {
    private final StateReachability reach;
    private final StateModel model;
    private final StateModel outline;
    private final InvalidEventTarget flat;
    private final int events;
    private final BitSet reached = new BitSet();
    private final BitSet accepted = new BitSet();
    private final BitSet alwaysAccepted = new BitSet();

    DrawnRefusalTarget(StateReachability reach, InvalidEventTarget flat) {
        this.reach = reach;
        this.model = reach.model();
        this.outline = model.drawn().outline();
        this.flat = flat;
        this.events = model.events().size();
        flat.reached().stream().flatMap(each -> Arrays.stream(drawn(each))).forEach(reached::set);
        for (StateTransition transition : outline.transitions()) {
            if (!transition.event().isEmpty()) {
                int candidate = transition.from() * events + model.events().indexOf(transition.event());
                accepted.set(candidate);
                if (transition.guard().neverRefuses()) {
                    alwaysAccepted.set(candidate);
                }
            }
        }
    }

    private int[] drawn(int flatCandidate) {
        return Arrays.stream(model.drawn().statesOf(flatCandidate / events))
                .map(state -> state * events + flatCandidate % events)
                .toArray();
    }

    @Override
    public String kind() {
        return flat.kind();
    }

    @Override
    public int candidates() {
        return events * outline.states().size();
    }

    @Override
    public boolean isItem(int candidate) {
        if (reached.get(candidate)) {
            return true;
        } else if (!model.drawn().isState(candidate / events)) {
            return false;
        }
        return obstacle(candidate).isPresent()
                ? !accepted.get(candidate)
                : !reach.unfolded().isComplete() && !alwaysAccepted.get(candidate);
    }

    @Override
    public String describe(int candidate) {
        return model.events().get(candidate % events) + " in " + outline.nameOf(candidate / events);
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
        flat.met(walk, steps, each -> Arrays.stream(drawn(each)).forEach(candidates));
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        var open = (BitSet) wanted.clone();
        var chosen = new BitSet();
        // A walk for each refusal, so those that meet the most come first.
        int most = flat.reached().stream().map(each -> drawn(each).length).max().orElse(0);
        for (int gain = most; gain > 0; gain--) {
            for (int each : flat.reached().stream().toArray()) {
                int[] candidates = drawn(each);
                if (Arrays.stream(candidates).filter(open::get).count() >= gain) {
                    chosen.set(each);
                    Arrays.stream(candidates).forEach(open::clear);
                }
            }
        }
        return flat.plan(chosen, planner);
    }
}
