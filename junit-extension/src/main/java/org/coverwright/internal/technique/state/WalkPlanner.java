package org.coverwright.internal.technique.state;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.ItemBundles;
import org.coverwright.internal.technique.state.tour.ShortWalks;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.technique.state.tour.TourPlanner;
import org.coverwright.internal.util.DisplayText;

/** Plans walks that cover the items on a graph's edges: one tour, or short walks cut from it. */
record WalkPlanner(StateModel model, boolean tour, DesignOptions options) {

    /**
     * Refuses, before the dear planning of a tour, sequences that would make too many short walks. A walk completes about
     * a dozen, less those of its first steps, unless the way from the start is longer than that.
     */
    void requireFewWalks(long sequences, int length, TourGraph situations) {
        if (!tour && sequences > options.maxCases()) {
            double depth = IntStream.range(1, situations.nodes())
                    .map(situations::depth)
                    .average()
                    .orElse(1);
            long each = Math.max(ShortWalks.LONG_ENOUGH - length + 1, Math.round(depth));
            options.requireCasesWithinLimit(
                    BigInteger.valueOf(sequences / Math.max(1, each)),
                    model.place(),
                    "there are at least " + DisplayText.count(sequences) + " sequences of " + length
                            + " transitions, and a short walk holds about " + each,
                    "Use fewer switches, set tour = true, split the model");
        }
    }

    /** @param carried gives the numbers of the items that taking an edge covers */
    List<PlannedWalk> walks(TourGraph graph, IntFunction<int[]> carried, BitSet wanted) {
        CoverageTask task = ItemBundles.task(graph, carried, wanted);
        List<int[]> walks = model.hasData() && !tour && !options.thorough()
                ? TourPlanner.planRoughly(task)
                : TourPlanner.plan(task, options.thorough());
        return (tour ? walks : ShortWalks.cut(task, walks))
                .stream().map(walk -> PlannedWalk.along(model, graph, walk)).toList();
    }
}
