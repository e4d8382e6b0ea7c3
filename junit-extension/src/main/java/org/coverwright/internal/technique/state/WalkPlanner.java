package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.ShortWalks;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.technique.state.tour.TourPlanner;

/** Turns items on a graph's edges into walks of the model: a tour, or short walks cut from it. */
record WalkPlanner(StateModel model, boolean tour, DesignOptions options) {

    /** @param carried gives each edge's candidate, or {@link CoverageTask#NOTHING} */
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
