package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.ItemBundles;
import org.coverwright.internal.technique.state.tour.ShortWalks;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.technique.state.tour.TourPlanner;

/** Plans walks that cover the items on a graph's edges: one tour, or short walks cut from it. */
record WalkPlanner(StateModel model, boolean tour, DesignOptions options) {

    /** @param carried gives the numbers of the items that taking an edge covers */
    List<PlannedWalk> walks(TourGraph graph, IntFunction<int[]> carried, BitSet wanted) {
        CoverageTask task = ItemBundles.task(graph, carried, wanted);
        List<int[]> walks = TourPlanner.plan(task, options.thorough());
        return (tour ? walks : ShortWalks.cut(task, walks))
                .stream().map(walk -> PlannedWalk.along(model, graph, walk)).toList();
    }
}
