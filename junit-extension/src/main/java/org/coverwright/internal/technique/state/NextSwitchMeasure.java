package org.coverwright.internal.technique.state;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.technique.state.tour.TourGraph;

/** A side measure of walks: the sequences one transition longer than they aimed for, such as pairs of transitions. */
public final class NextSwitchMeasure {
    private static final int MOST_SITUATIONS = 10_000;
    private static final int SPARE_PATHS = 200_000;
    private static final int PATHS_PER_WALK = 15;

    private NextSwitchMeasure() {}

    /** @param walks the cases that were designed for the goals */
    public static SideCriterion beyond(WalkGoals goals, List<Case> walks) {
        StateModel model = ((PlannedWalk) Objects.requireNonNull(
                        walks.get(0).inputs().get(0).value().sample()))
                .model();
        int length = goals.longestSequence() + 1;
        String kind = SwitchTarget.kindOf(length);
        var unfolded =
                new UnfoldedModel(model, false, MOST_SITUATIONS + model.states().size());
        TourGraph graph = unfolded.graph();
        double underGuards =
                paths(graph.nodes(), length, node -> graph.edgesFrom(node).map(graph::to));
        double alongArrows = paths(
                model.states().size(),
                length,
                state -> model.leaving(state).stream()
                        .mapToInt(each -> model.transition(each).to()));
        if (length > 1 && Math.max(underGuards, alongArrows) > SPARE_PATHS + (long) PATHS_PER_WALK * walks.size()) {
            return SideCriterion.LeftOut.tooMany(kind);
        }
        var reach = new StateReachability(unfolded);
        var criterion = new TargetCriterion(
                model,
                length == 1
                        ? TransitionTarget.all(reach)
                        : new SwitchTarget(reach, new SequenceTrie(model, length), length));
        return criterion.undecided() == 0
                ? new SideCriterion.ComputedCriterion(criterion)
                : new SideCriterion.LeftOut(kind, "the variables have too many values");
    }

    /** How many paths have up to {@code longest} edges, which bounds the work of listing the sequences. */
    private static double paths(int nodes, int longest, IntFunction<IntStream> successors) {
        double[] pathsFrom = new double[nodes];
        Arrays.fill(pathsFrom, 1);
        double all = 0;
        for (int length = 1; length <= longest; length++) {
            double[] shorter = pathsFrom;
            pathsFrom = IntStream.range(0, nodes)
                    .mapToDouble(node -> successors
                            .apply(node)
                            .mapToDouble(next -> shorter[next])
                            .sum())
                    .toArray();
            all += Arrays.stream(pathsFrom).sum();
        }
        return all;
    }
}
