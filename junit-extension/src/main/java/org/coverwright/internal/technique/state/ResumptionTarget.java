package org.coverwright.internal.technique.state;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.state.tour.CoverageTask;

/**
 * Each arrow into a history state with each state that it can resume. The arrow alone could be covered by resuming the
 * state that the composite starts in anyway, which would not show that anything was remembered.
 */
final class ResumptionTarget implements CoverageTarget.ValidStepTarget {
    static final String KIND = "resumed-states";

    private final UnfoldedModel unfolded;
    private final DrawnModel drawn;
    private final BitSet reached = new BitSet();

    ResumptionTarget(StateReachability reach) {
        this.unfolded = reach.unfolded();
        this.drawn = reach.model().drawn();
        IntStream.range(0, unfolded.graph().edges())
                .flatMap(edge -> Arrays.stream(madeOn(edge)))
                .forEach(reached::set);
    }

    private int[] madeOn(int edge) {
        int transition = unfolded.transitionOn(edge);
        return transition == CoverageTask.NOTHING ? new int[0] : drawn.resumptionsOf(transition);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int candidates() {
        return drawn.resumptions().size();
    }

    /** Nobody drew what a history resumes, so what it never resumes is not worth reporting as infeasible. */
    @Override
    public boolean isItem(int resumption) {
        return reached.get(resumption) || !unfolded.isComplete();
    }

    @Override
    public String describe(int resumption) {
        return drawn.resumptions().get(resumption);
    }

    @Override
    public BitSet reached() {
        return reached;
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer resumptions) {
        IntStream.range(0, steps)
                .flatMap(step -> Arrays.stream(drawn.resumptionsOf(walk.transition(step))))
                .forEach(resumptions);
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        return planner.walks(unfolded.graph(), this::madeOn, wanted);
    }
}
