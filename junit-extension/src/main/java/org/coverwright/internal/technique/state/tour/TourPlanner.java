package org.coverwright.internal.technique.state.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.WorkBudget;

/**
 * Plans the fewest, and then shortest, walks for a {@link CoverageTask}.
 *
 * <p>If each item is on one edge, this is the Chinese postman problem. If an item is on several edges, as a state is,
 * or a transition under several values of the variables, it is the generalised travelling salesman problem. That is
 * solved exactly if it is small, and otherwise by a local search over which edge stands for each item.
 */
public final class TourPlanner {
    /** The most steps that the walks of one method may have together. */
    public static final int MOST_STEPS = 5_000_000;

    static final long WALK_COST = 1L << 32;

    private static final long WORK = 6_000_000;
    private static final int ROUNDS = 300;
    private static final int POSITIONS = 60_000;
    private static final int THOROUGH = 10;
    private static final long ROUGH_WORK = 200_000;
    private static final int ROUGH_ROUNDS = 9;

    private final CoverageTask task;
    private final Random random = new Random(1);
    private final WorkBudget budget;

    /** Thrown if the walks would have more than {@link #MOST_STEPS} steps. */
    public static final class TooLong extends RuntimeException {
        TooLong(long steps) {
            super("the walks would have at least " + DisplayText.count(steps) + " steps, and the limit is "
                    + DisplayText.count(MOST_STEPS));
        }
    }

    private TourPlanner(CoverageTask task, WorkBudget budget) {
        this.task = task;
        this.budget = budget;
    }

    public static List<int[]> plan(CoverageTask task, boolean thorough) {
        if (task.items() == 0) {
            return List.of();
        }
        int effort = thorough ? THOROUGH : 1;
        var tours = new TourPlanner(task, new WorkBudget(effort * WORK));
        List<int[]> first = tours.through(task.nearestEdges());
        if (!task.offersChoice() && first.size() == 1 && tours.wantsEveryLoop()) {
            return first;
        }
        return ExactTourSearch.improve(task, first, POSITIONS / 10).orElseGet(() -> {
            List<int[]> searched = tours.search(first, effort * ROUNDS);
            return ExactTourSearch.improve(task, searched, effort * POSITIONS).orElse(searched);
        });
    }

    /**
     * A good tour in a few rounds, to cut short walks from. Data gives a situation so many edges that the best tour would
     * take seconds to find, and cutting loses most of what it gains.
     */
    public static List<int[]> planRoughly(CoverageTask task) {
        if (task.items() == 0) {
            return List.of();
        }
        var tours = new TourPlanner(task, new WorkBudget(ROUGH_WORK));
        return tours.search(tours.through(task.nearestEdges()), ROUGH_ROUNDS);
    }

    public static void requireWithinLimit(long steps) {
        if (steps > MOST_STEPS) {
            throw new TooLong(steps);
        }
    }

    static long cost(List<int[]> walks) {
        return walks.stream().mapToLong(walk -> WALK_COST + walk.length).sum();
    }

    /**
     * Whether only edges on the way in from the root lack an item. The postman then had no loops to join, and is exact.
     */
    private boolean wantsEveryLoop() {
        TourGraph graph = task.graph();
        var inside = new BitSet();
        Arrays.stream(task.nearestEdges()).forEach(edge -> inside.set(graph.to(edge)));
        return IntStream.range(0, graph.edges())
                .allMatch(edge -> task.itemOf(edge) != CoverageTask.NOTHING || !inside.get(graph.from(edge)));
    }

    private List<int[]> through(int[] edges) {
        return WalkPruner.of(task, PostmanTour.through(task.graph(), edges, budget));
    }

    private List<int[]> search(List<int[]> start, int rounds) {
        List<List<Integer>> carriers = carriers(IntStream.range(0, task.graph().edges()));
        List<int[]> best = start;
        for (int round = 0; round < rounds && !budget.isSpent(); round++) {
            boolean afresh = round % 8 == 0;
            List<int[]> base =
                    afresh ? NearestFirstTour.walks(task, random, budget).orElse(best) : best;
            int[] edges = carriers(base.stream().flatMapToInt(Arrays::stream)).stream()
                    .mapToInt(this::anyOf)
                    .toArray();
            for (int moved = afresh ? 0 : random.nextInt(3); moved > 0; moved--) {
                int item = random.nextInt(edges.length);
                edges[item] = anyOf(carriers.get(item));
            }
            for (List<int[]> candidate : List.of(base, through(edges))) {
                best = cost(candidate) <= cost(best) ? candidate : best;
            }
        }
        return best;
    }

    /** For each item, those of the given edges that carry it. */
    private List<List<Integer>> carriers(IntStream edges) {
        List<List<Integer>> byItem = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(task.items())
                .toList();
        edges.forEach(edge -> {
            budget.spend(1);
            if (task.itemOf(edge) != CoverageTask.NOTHING) {
                byItem.get(task.itemOf(edge)).add(edge);
            }
        });
        return byItem;
    }

    private int anyOf(List<Integer> edges) {
        return edges.get(random.nextInt(edges.size()));
    }
}
