package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.TourGraph;

/** Every transition under every value of the variables with which it can fire: the edges of the unfolded model. */
record TransitionValueTarget(UnfoldedModel unfolded) implements CoverageTarget.ValidStepTarget {
    @Override
    public String kind() {
        return "transition-values";
    }

    @Override
    public int candidates() {
        return unfolded.graph().edges();
    }

    @Override
    public boolean isItem(int edge) {
        return unfolded.transitionOn(edge) != CoverageTask.NOTHING && firstLike(edge) == edge;
    }

    /** The edge that stands for all of its situation and transition, which differ only in their data. */
    private int firstLike(int edge) {
        return unfolded.graph()
                .edgeOf(unfolded.graph().from(edge), unfolded.graph().label(edge));
    }

    @Override
    public String describe(int edge) {
        Object variables = unfolded.variablesAt(unfolded.graph().from(edge));
        String values = unfolded.model().variableStore().describe(variables);
        return unfolded.model().describe(unfolded.transitionOn(edge)) + (values.isEmpty() ? "" : " with " + values);
    }

    @Override
    public BitSet reached() {
        var all = new BitSet();
        all.set(0, candidates());
        return all;
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer edges) {
        int edge = unfolded.graph().edgeOf(TourGraph.ROOT, walk.start());
        List<PlannedWalk.WalkMove> moves = walk.model().hasData() ? walk.moves() : List.of();
        for (int step = 0; step < steps && edge >= 0; step++) {
            int node = moves.isEmpty()
                    ? unfolded.graph().to(edge)
                    : unfolded.nodeAt(walk.stateAfter(step), moves.get(step).before());
            edge = node < 0 ? -1 : unfolded.graph().edgeOf(node, walk.transition(step));
            if (edge >= 0) {
                edges.accept(edge);
            }
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        return planner.walks(unfolded.graph(), edge -> new int[] {firstLike(edge)}, wanted);
    }
}
