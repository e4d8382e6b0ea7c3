package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.ShortWalks;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.technique.state.tour.TourPlanner;

/** Plans walks that cover the items on a graph's edges: one tour, or short walks cut from it. */
record WalkPlanner(StateModel model, boolean tour, DesignOptions options) {

    /** @param carried gives the number of the item that taking an edge covers, or {@link CoverageTask#NOTHING} */
    List<PlannedWalk> walks(TourGraph graph, IntUnaryOperator carried, BitSet wanted) {
        var task = new CoverageTask(graph, edge -> {
            int candidate = carried.applyAsInt(edge);
            return candidate != CoverageTask.NOTHING && wanted.get(candidate) ? candidate : CoverageTask.NOTHING;
        });
        List<int[]> walks = TourPlanner.plan(task, options.thorough());
        return (tour ? walks : ShortWalks.cut(task, walks))
                .stream().map(walk -> PlannedWalk.along(model, graph, walk)).toList();
    }
}
