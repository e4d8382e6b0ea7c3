package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.TourGraph;

/** Every transition under every value of the variables with which it can fire: the edges of the unfolded model. */
record TransitionValueTarget(UnfoldedModel unfolding) implements CoverageTarget.Valid {
    @Override
    public String kind() {
        return "transition-values";
    }

    @Override
    public int candidates() {
        return unfolding.graph().edges();
    }

    @Override
    public boolean isItem(int edge) {
        return unfolding.transitionOn(edge) != CoverageTask.NOTHING;
    }

    @Override
    public String describe(int edge) {
        Object variables = unfolding.variablesAt(unfolding.graph().from(edge));
        String values = unfolding.model().memory().describe(variables);
        return unfolding.model().describe(unfolding.transitionOn(edge)) + (values.isEmpty() ? "" : " with " + values);
    }

    @Override
    public BitSet reached() {
        var all = new BitSet();
        all.set(0, candidates());
        return all;
    }

    @Override
    public void metByValid(PlannedWalk trail, int steps, IntConsumer edges) {
        int edge = unfolding.graph().edgeOf(TourGraph.ROOT, trail.start());
        for (int step = 0; step < steps && edge >= 0; step++) {
            edge = unfolding.graph().edgeOf(unfolding.graph().to(edge), trail.transition(step));
            if (edge >= 0) {
                edges.accept(edge);
            }
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        return planner.walks(unfolding.graph(), edge -> edge, wanted);
    }
}
