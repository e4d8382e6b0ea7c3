package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.design.Value;

/** The {@link EdgeTarget}s of all rules of a table, numbered, and which of them an input meets. */
final class EdgeTargets {

    @FunctionalInterface
    interface TargetConsumer {
        void accept(int target, EdgeExposure exposure);
    }

    private final TableInputSpace space;
    private final RuleHits hits;
    private final List<EdgeTarget> all = new ArrayList<>();

    /** The targets that lie outside their rule. One more bit, past the last target, ends each search. */
    private final BitSet outside = new BitSet();

    /** The number of each cell's first target, rule by rule and axis by axis. */
    private final int[] starts;

    /** Each rule's box, widened on each axis to hold the rule's targets. */
    private final RegionIndex reach;

    private final TargetWindows windows;

    /** The targets that have no approach, and a bit past the last target. */
    private final BitSet plain = new BitSet();

    /** @param deciding the rules that decide some input. The others get only optional targets, outside them. */
    EdgeTargets(TableInputSpace space, RuleHits hits, Set<Integer> deciding) {
        this.space = space;
        this.hits = hits;
        int axes = space.axes().size();
        this.starts = new int[hits.size() * axes + 1];
        List<List<ComparisonApproach>> approaches = space.axes().stream()
                .map(ColumnAxis::column)
                .map(column -> column.isCondition() && column.isComputed()
                        ? ComparisonApproach.to(column.subject(), space.parameters())
                        : List.<ComparisonApproach>of())
                .toList();
        for (int rule = 0; rule < hits.size(); rule++) {
            for (int axis = 0; axis < axes; axis++) {
                for (EdgeTarget target : EdgeTarget.of(
                        rule,
                        axis,
                        space.axes().get(axis),
                        hits.box(rule).side(axis),
                        space.namedBy(hits.rule(rule), axis),
                        approaches.get(axis))) {
                    if (!space.isSureOfParts(hits.box(rule), axis, target.inside())) {
                        continue;
                    }
                    if (deciding.contains(rule)) {
                        all.add(target);
                    } else if (!target.inside() && !hits.isImpossible(rule)) {
                        all.add(target.optional());
                    }
                }
                starts[rule * axes + axis + 1] = all.size();
            }
        }
        for (int index = 0; index < all.size(); index++) {
            outside.set(index, !all.get(index).inside());
            plain.set(index, all.get(index).approach() == null);
        }
        outside.set(all.size());
        plain.set(all.size());
        this.windows = new TargetWindows(all);
        var widened = new ArrayList<>(hits.boxes());
        for (EdgeTarget target : all) {
            RuleRegion box = widened.get(target.rule());
            if (!target.inside()) {
                widened.set(
                        target.rule(),
                        box.with(target.axis(), box.side(target.axis()).union(target.side())));
            }
        }
        this.reach = new RegionIndex(space.whole(), widened);
    }

    /** In order, the rules that may have a target in the box, but for those left out. */
    int[] rulesNear(RuleRegion box, BitSet leftOut) {
        BitSet candidates = reach.candidates(box, false);
        candidates.andNot(leftOut);
        candidates.and(hits.rulesBeside(box));
        return reach.find(box, candidates);
    }

    /** A number of cases that the targets are sure to need, found without making any. */
    long leastCases(Set<Integer> deciding) {
        long total = 0;
        for (int rule : deciding) {
            var points = new int[space.axes().size()];
            for (EdgeTarget target :
                    all.subList(firstTarget(rule, RuleRegion.NO_AXIS), endOfTargets(rule, RuleRegion.NO_AXIS))) {
                points[target.axis()] +=
                        target.essential() && target.inside() && target.side().size() == 1 ? 1 : 0;
            }
            boolean alone = !space.isLinked() && hits.rulesAt(hits.box(rule)).length == 1;
            total += alone
                    ? Arrays.stream(points).reduce(1, Math::max)
                    : !hits.accumulates() && !hits.isUnordered() ? 1 : 0;
        }
        return total;
    }

    int size() {
        return all.size();
    }

    EdgeTarget get(int index) {
        return all.get(index);
    }

    void replace(int index, EdgeTarget narrower) {
        all.set(index, narrower);
    }

    /** The first target of a rule that an input can meet, given their {@link RuleRegion#soleMiss}. */
    int firstTarget(int rule, int miss) {
        return starts[rule * space.axes().size() + (miss == RuleRegion.NO_AXIS ? 0 : miss)];
    }

    /** The number after the last of the targets that start at {@link #firstTarget}. */
    int endOfTargets(int rule, int miss) {
        return miss == RuleRegion.NO_AXIS ? firstTarget(rule + 1, miss) : firstTarget(rule, miss + 1);
    }

    /** Passes over the rules that match the input and are hidden by the first, since the input exposes nothing of them. */
    void forEachMet(List<Value> values, TargetConsumer consumer) {
        RuleRegion input = space.locate(values);
        if (input.isEmpty()) {
            return;
        }
        int[] matching = hits.rulesAt(input);
        BitSet near = windows.near(values);
        for (int rule : rulesNear(input, hits.hiddenAmong(matching))) {
            int miss = hits.box(rule).soleMiss(input);
            if (miss == RuleRegion.SEVERAL_AXES) {
                continue;
            }
            EdgeExposure exposure = EdgeExposure.of(hits, rule, miss == RuleRegion.NO_AXIS, matching);
            for (int index = next(firstTarget(rule, miss), miss, near);
                    index < endOfTargets(rule, miss);
                    index = next(index + 1, miss, near)) {
                if (all.get(index).isMetBy(input, values)) {
                    consumer.accept(index, exposure);
                }
            }
        }
    }

    private int next(int from, int miss, BitSet near) {
        int index = near.nextSetBit(from);
        while (miss != RuleRegion.NO_AXIS && !outside.get(index)) {
            index = near.nextSetBit(outside.nextSetBit(index));
        }
        return index;
    }

    /** The first target from this number on that has no approach, or the number of targets. */
    int nextPlain(int from) {
        return plain.nextSetBit(from);
    }

    String describe(int index) {
        EdgeTarget target = all.get(index);
        return hits.rule(target.rule()).name() + ": "
                + target.describe(space.axes().get(target.axis()));
    }
}
