package org.coverwright.internal.technique.state;

import java.util.Set;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.StepMark;

/**
 * What is known of the situations of a model with data. {@link #of} goes from the cheapest way to the dearest, and stops
 * when nothing that the walks are to cover is left open:
 *
 * <ol>
 *   <li>All data in every situation, if that is little.
 *   <li>A sample of the situations, and a short search for each thing that it lacks.
 *   <li>All data again, within a higher limit, and then longer searches with the bounds that hold in each state.
 *   <li>All data, within the highest limit.
 *   <li>Every situation, if those are few: the ones that the sampled data leads to, and any other that the solver finds. Or
 *       else a wider sample. Then the searches again.
 * </ol>
 *
 * @param complete whether each state, transition, sequence and invalid event that the graph lacks is impossible
 * @param openSubjects the edges and values for which a walk may come nearer than any in the graph
 */
record DataExploration(SituationGraph graph, boolean complete, Set<StepMark.MarkSubject> openSubjects) {
    private static final long FEW_STEPS = 12_000;
    private static final long SAMPLED_STEPS = 3_000;
    private static final long WIDE_STEPS = 60_000;
    private static final int TRANSITIONS_PER_SAMPLE = 50;
    private static final long MORE_STEPS = 80_000;
    private static final long MANY_STEPS = 400_000;
    private static final int FEW_SITUATIONS = 6_000;
    private static final long LITTLE_WORK = 100_000;
    private static final long MUCH_WORK = 600_000;
    private static final int FEW_DEMANDS = 6;
    private static final int MANY_DEMANDS = 120;

    static DataExploration of(DataModel data, WalkGoals goals) {
        boolean listable = data.menus().stream().allMatch(DataMenu::isListable);
        var whole = new SituationGraph(data, goals.values(), null);
        if (listable && isWholeWithin(whole, goals.values() ? MANY_STEPS : FEW_STEPS)) {
            return new DataExploration(whole, true, Set.of());
        } else if (goals.values()) {
            throw data.model()
                    .place()
                    .error(
                            "every value of the variables is to be covered, and the events' data gives too many",
                            "Narrow the ranges and bound each variable with a constraint, or cover transitions only.");
        }
        boolean searchable = data.symbolic() != null;
        SituationGraph sample = sample(data, !searchable);
        var settlement = new GoalSettlement(sample, goals);
        boolean settled = settlement.settle(FEW_DEMANDS, 4, LITTLE_WORK, false);
        if (!settled && !(listable && isWholeWithin(whole, MORE_STEPS))) {
            settlement.findBounds();
            settled = settlement.settle(MANY_DEMANDS, 6, MUCH_WORK, true);
        }
        if (!settled && listable && isWholeWithin(whole, MANY_STEPS)) {
            return new DataExploration(whole, true, Set.of());
        } else if (!settled && searchable) {
            var unsifted = new SituationGraph(data, true, new SituationSieve(data, Integer.MAX_VALUE, false));
            if (!listable && unsifted.exploreAll(FEW_SITUATIONS, MANY_STEPS)) {
                sample = unsifted;
                settlement = new GoalSettlement(sample, goals);
                if (!settlement.completeSituations(MUCH_WORK, () -> unsifted.exploreAll(FEW_SITUATIONS, MANY_STEPS))) {
                    settlement.findBounds();
                }
            } else {
                sample.widen(new SituationSieve(data, 6, true), WIDE_STEPS);
            }
            settlement.settle(MANY_DEMANDS, MANY_DEMANDS, MUCH_WORK, true);
        }
        return new DataExploration(sample, settlement.isComplete(), settlement.openSubjects());
    }

    private static boolean isWholeWithin(SituationGraph graph, long steps) {
        graph.explore(steps);
        return graph.isWhole();
    }

    private static SituationGraph sample(DataModel data, boolean wide) {
        var graph = new SituationGraph(data, true, new SituationSieve(data, wide ? 6 : 2, wide));
        // No search follows a wide sample, so it grows with the model.
        long shares = Math.max(1, data.model().transitions().size() / TRANSITIONS_PER_SAMPLE);
        graph.explore(wide ? shares * WIDE_STEPS : SAMPLED_STEPS);
        return graph;
    }

    /** Why something is left open, for a message. */
    String cutShortBy() {
        if (data().symbolic() == null) {
            return "the events have too much data to try it all, and guards in Java cannot be solved";
        }
        return graph.overflow().isEmpty() ? "the search for data reached its limit" : graph.overflow();
    }

    DataModel data() {
        return graph.data();
    }
}
