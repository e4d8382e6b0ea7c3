package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.coverwright.internal.technique.state.tour.TourGraph;

/** The target of reaching every state. */
record StateTarget(StateReachability reach) implements CoverageTarget.ValidStepTarget {
    static final String KIND = "states";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int candidates() {
        return reach.model().outline().states().size();
    }

    @Override
    public boolean isItem(int state) {
        return reach.model().drawn().isState(state);
    }

    @Override
    public String describe(int state) {
        return reach.model().outline().nameOf(state);
    }

    @Override
    public BitSet reached() {
        return reach.states();
    }

    @Override
    public Optional<String> obstacle(int state) {
        return reach.obstacleToState(state);
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer states) {
        for (int step = 0; step <= steps; step++) {
            for (int state : reach.model().drawn().statesOf(walk.stateAfter(step))) {
                states.accept(state);
            }
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        TourGraph graph = reach.unfolded().graph();
        return planner.walks(
                graph, edge -> reach.model().drawn().statesOf(reach.unfolded().stateAt(graph.to(edge))), wanted);
    }
}
