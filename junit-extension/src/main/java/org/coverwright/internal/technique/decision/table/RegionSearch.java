package org.coverwright.internal.technique.decision.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Finds inputs that lie inside one box and outside a list of others. The search is DPLL over boxes: an avoided box that
 * covers the region on all axes but one is cut away from the region. When none does, the region is split where the
 * split divides the fewest avoided boxes.
 */
final class RegionSearch {

    private static final long HASTY_WORK = 40;
    private static final long WORK = 20_000_000;
    private static final int SOLVER_WORK = 2_000;
    private static final int SAMPLES = 4;

    /** A cut copies the side, so the cuts in a side of more runs than this are gathered and made at once. */
    private static final int MANY_RUNS = 256;

    /** An input that was found, and a box around the input that meets none of the avoided boxes. */
    record RegionWitness(RuleRegion box, List<Value> values) {}

    /** What a search found. It is not {@code decided} if the work ran out or the solver could not answer. */
    record RegionAnswer(List<RegionWitness> witnesses, boolean decided) {
        static final RegionAnswer NONE = new RegionAnswer(List.of(), true);

        boolean isFound() {
            return !witnesses.isEmpty();
        }

        boolean isImpossible() {
            return decided && witnesses.isEmpty();
        }

        RegionWitness first() {
            return witnesses.get(0);
        }
    }

    private record OpenRegion(RuleRegion box, List<RuleRegion> avoided) {}

    private record AxisSplit(int axis, SegmentSet side) {}

    private final TableInputSpace space;
    private final long work;
    private final boolean prunes;

    RegionSearch(TableInputSpace space, DesignOptions options) {
        this.space = space;
        this.prunes = space.hasCellColumns();
        this.work = options.thorough() ? 20 * WORK : WORK;
    }

    RegionAnswer find(RuleRegion box, List<RuleRegion> avoided, @Nullable ComparisonApproach approach) {
        if (box.isEmpty() || (space.isLinked() && space.inputIn(box, null) instanceof SolverAnswer.Impossible)) {
            return RegionAnswer.NONE;
        }
        // Most searches end after a few splits, however badly those are chosen, so try without choosing first.
        RegionAnswer hasty = run(new OpenRegion(box, avoided), approach, 1, false);
        return hasty.isFound() || hasty.decided() ? hasty : run(new OpenRegion(box, avoided), approach, 1, true);
    }

    /**
     * Up to {@code most} witnesses in disjoint boxes, each of which is one stretch on every number line. If a decided
     * result has fewer, they hold every such input.
     */
    RegionAnswer findSeveral(RuleRegion box, List<RuleRegion> avoided, int most) {
        RegionAnswer found = run(new OpenRegion(box, avoided), null, most, true);
        var stretches = new ArrayList<RegionWitness>();
        boolean decided = found.decided();
        for (RegionWitness witness : found.witnesses()) {
            decided &= addStretches(witness, stretches, most);
        }
        return new RegionAnswer(stretches, decided);
    }

    /** Halves a witness's box until no side has a break in it. False if the solver left a part undecided. */
    private boolean addStretches(RegionWitness witness, List<RegionWitness> stretches, int most) {
        RuleRegion box = witness.box();
        int before = stretches.size();
        boolean decided = true;
        for (int axis = 0; axis < box.dimensions() && before < most; axis++) {
            SegmentSet side = box.side(axis);
            List<SegmentSet> runs =
                    side.intersect(space.axes().get(axis).ordered()).runs();
            if (runs.size() > 1) {
                SegmentSet lower = SegmentSet.range(0, runs.get(runs.size() / 2).first());
                for (SegmentSet half : List.of(side.intersect(lower), side.minus(lower))) {
                    RuleRegion part = box.with(axis, half);
                    SolverAnswer answer = space.inputIn(part, null);
                    decided &= answer instanceof SolverAnswer.Found found
                            ? addStretches(new RegionWitness(part, found.values()), stretches, most)
                            : answer instanceof SolverAnswer.Impossible;
                }
                break;
            }
        }
        if (stretches.size() == before && before < most) {
            stretches.add(witness);
        }
        return decided;
    }

    private RegionAnswer run(OpenRegion start, @Nullable ComparisonApproach approach, int most, boolean careful) {
        var witnesses = new ArrayList<RegionWitness>();
        var open = new ArrayDeque<OpenRegion>(List.of(start));
        boolean decided = true;
        var budget = new WorkBudget(careful ? work : HASTY_WORK);
        while (!open.isEmpty() && witnesses.size() < most && !budget.isSpent()) {
            budget.spend(careful ? open.element().avoided().size() + 1 : 1);
            OpenRegion region = propagated(open.pop());
            if (region == null) {
                continue;
            }
            RuleRegion box = region.box();
            if (region.avoided().isEmpty()) {
                SolverAnswer answer = space.inputIn(box, approach);
                answer.solution().ifPresent(values -> witnesses.add(new RegionWitness(box, values)));
                decided &= !(answer instanceof SolverAnswer.Undecided);
                budget.spend(careful && (space.isLinked() || approach != null) ? SOLVER_WORK : 0);
            } else if (careful && prunes && space.inputIn(box, null) instanceof SolverAnswer.Impossible) {
                budget.spend(SOLVER_WORK);
            } else {
                AxisSplit split = careful
                        ? leastDividing(region)
                        : splits(box, region.avoided().get(0)).get(0);
                SegmentSet side = box.side(split.axis());
                open.push(new OpenRegion(box.with(split.axis(), side.intersect(split.side())), region.avoided()));
                open.push(new OpenRegion(box.with(split.axis(), side.minus(split.side())), region.avoided()));
            }
        }
        return new RegionAnswer(witnesses, decided && open.isEmpty());
    }

    /** The region after all cuts that need no split, with the most covering avoided box first; null if none is left. */
    private static @Nullable OpenRegion propagated(OpenRegion region) {
        RuleRegion box = region.box();
        List<RuleRegion> remaining = region.avoided();
        for (boolean shrunk = true; shrunk; ) {
            shrunk = false;
            var kept = new ArrayList<RuleRegion>();
            int fewest = Integer.MAX_VALUE;
            var gathered = new TreeMap<Integer, BitSet>();
            for (RuleRegion other : remaining) {
                if (!other.intersects(box)) {
                    continue;
                }
                int uncovered = 0;
                int last = 0;
                for (int axis = 0; axis < box.dimensions(); axis++) {
                    if (!other.side(axis).containsAll(box.side(axis))) {
                        uncovered++;
                        last = axis;
                    }
                }
                if (uncovered == 0) {
                    return null;
                } else if (uncovered == 1 && box.side(last).runCount() > MANY_RUNS) {
                    BitSet cuts = gathered.computeIfAbsent(last, axis -> new BitSet());
                    other.side(last).runs().forEach(run -> cuts.set(run.first(), run.last() + 1));
                    shrunk = true;
                } else if (uncovered == 1) {
                    box = box.with(last, box.side(last).minus(other.side(last)));
                    shrunk = true;
                } else {
                    kept.add(other);
                    if (uncovered < fewest) {
                        fewest = uncovered;
                        Collections.swap(kept, 0, kept.size() - 1);
                    }
                }
            }
            for (Map.Entry<Integer, BitSet> cuts : gathered.entrySet()) {
                box = box.with(cuts.getKey(), box.side(cuts.getKey()).minus(SegmentSet.of(cuts.getValue())));
            }
            if (!gathered.isEmpty() && box.isEmpty()) {
                return null;
            }
            remaining = kept;
        }
        return new OpenRegion(box, remaining);
    }

    /** The ways to split a box along the sides of another box. */
    private static List<AxisSplit> splits(RuleRegion box, RuleRegion other) {
        var splits = new ArrayList<AxisSplit>();
        for (int axis = 0; axis < box.dimensions(); axis++) {
            SegmentSet side = box.side(axis);
            SegmentSet cell = other.side(axis);
            if (!cell.containsAll(side)) {
                splits.add(new AxisSplit(axis, cell));
                if (side.first() < cell.first() && cell.last() < side.last()) {
                    splits.add(new AxisSplit(axis, SegmentSet.range(0, cell.last() + 1)));
                    splits.add(new AxisSplit(axis, SegmentSet.range(cell.first(), side.last() + 1)));
                }
            }
        }
        return splits;
    }

    private static AxisSplit leastDividing(OpenRegion region) {
        List<RuleRegion> avoided = region.avoided();
        var candidates = new LinkedHashSet<AxisSplit>();
        for (int i = 0; i < avoided.size(); i += Math.max(SAMPLES, avoided.size() / SAMPLES)) {
            candidates.addAll(splits(region.box(), avoided.get(i)));
        }
        AxisSplit best = candidates.iterator().next();
        long leastCost = Long.MAX_VALUE;
        for (AxisSplit split : candidates) {
            SegmentSet side = region.box().side(split.axis());
            SegmentSet within = side.intersect(split.side());
            SegmentSet beyond = side.minus(split.side());
            long first = 0;
            long second = 0;
            for (RuleRegion other : avoided) {
                first += other.side(split.axis()).intersects(within) ? 1 : 0;
                second += other.side(split.axis()).intersects(beyond) ? 1 : 0;
            }
            long cost = (first + second) * avoided.size() + Math.abs(first - second);
            if (cost < leastCost) {
                leastCost = cost;
                best = split;
            }
        }
        return best;
    }
}
