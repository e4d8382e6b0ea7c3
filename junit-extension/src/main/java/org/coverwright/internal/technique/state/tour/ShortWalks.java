package org.coverwright.internal.technique.state.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.util.IntList;

/**
 * Cuts a tour into short walks, each of which goes by a shortest path to where its piece begins. A cut is made only
 * where the piece before it is at least as long as that path, so the walks have at most twice the tour's steps.
 */
public final class ShortWalks {
    private static final int WORTH_A_TEST = 3;
    public static final int LONG_ENOUGH = 12;

    private final CoverageTask task;
    private final BitSet met = new BitSet();
    private final List<int[]> walks = new ArrayList<>();

    private ShortWalks(CoverageTask task) {
        this.task = task;
    }

    public static List<int[]> cut(CoverageTask task, List<int[]> tour) {
        var cutter = new ShortWalks(task);
        tour.forEach(cutter::cut);
        return WalkPruner.of(task, cutter.walks);
    }

    private void cut(int[] tour) {
        TourGraph graph = task.graph();
        var walk = new IntList();
        int pieceStart = 0;
        int done = 0;
        for (int next = 0; next < tour.length; next++) {
            int item = task.itemOf(tour[next]);
            if (item == CoverageTask.NOTHING || met.get(item)) {
                continue;
            }
            int node = graph.from(tour[next]);
            // The edge from the root is no step.
            int approach = graph.depth(node) - 1;
            int steps = walk.size() - 1;
            boolean free = approach <= next - done && steps >= WORTH_A_TEST;
            boolean due = approach <= next - pieceStart && steps + next - done >= LONG_ENOUGH;
            if (walk.size() == 0 || free || due) {
                walks.add(walk.toArray());
                walk = new IntList();
                pass(graph.walkTo(node), walk);
                pieceStart = next;
                done = next;
            }
            pass(Arrays.copyOfRange(tour, done, next + 1), walk);
            done = next + 1;
        }
        walks.add(walk.toArray());
    }

    private void pass(int[] edges, IntList walk) {
        walk.addAll(edges);
        for (int edge : edges) {
            if (task.itemOf(edge) != CoverageTask.NOTHING) {
                met.set(task.itemOf(edge));
            }
        }
    }
}
