package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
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
        }
        outside.set(all.size());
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

    void forEachMet(List<Value> values, TargetConsumer consumer) {
        RuleRegion input = space.locate(values);
        if (input.isEmpty()) {
            return;
        }
        int[] matching = hits.rulesAt(input);
        for (int rule : hits.rulesNear(input)) {
            int miss = hits.box(rule).soleMiss(input);
            EdgeExposure exposure = EdgeExposure.of(hits, rule, miss == RuleRegion.NO_AXIS, matching);
            for (int index = next(firstTarget(rule, miss), miss);
                    index < endOfTargets(rule, miss);
                    index = next(index + 1, miss)) {
                if (all.get(index).isMetBy(input, values)) {
                    consumer.accept(index, exposure);
                }
            }
        }
    }

    private int next(int index, int miss) {
        return miss == RuleRegion.NO_AXIS ? index : outside.nextSetBit(index);
    }

    String describe(int index) {
        EdgeTarget target = all.get(index);
        return hits.rule(target.rule()).name() + ": "
                + target.describe(space.axes().get(target.axis()));
    }
}
