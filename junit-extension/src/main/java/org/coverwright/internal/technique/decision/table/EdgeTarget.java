package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * A place to test a rule: the value on one axis is in the given segments, and all the rule's other cells hold.
 *
 * @param inside whether the rule matches there
 * @param essential whether the target deserves a case even if a fault in the rule would not change the outcome
 */
record EdgeTarget(
        int rule,
        int axis,
        SegmentSet side,
        boolean inside,
        boolean essential,
        @Nullable ComparisonApproach approach) {

    /** Up to this many values that a cell does not name get a target each. More of them share one. */
    private static final int MOST_TRIED_SINGLY = 8;

    /** On an axis of more segments than this, a target outside a cell stays {@link #nearby near} that cell. */
    private static final int LONG_AXIS = 512;

    private static final int REACH = 32;

    /**
     * The targets of one cell.
     *
     * @param named the values that the cell lists, or lists as left out
     * @param approaches the places to test the column's heading, if the heading is a condition
     */
    static List<EdgeTarget> of(
            int rule,
            int index,
            ColumnAxis axis,
            SegmentSet cell,
            SegmentSet named,
            List<ComparisonApproach> approaches) {
        var essential = new LinkedHashSet<SegmentSet>();
        var further = new LinkedHashSet<SegmentSet>();
        SegmentSet outside = axis.all().minus(cell);
        if (outside.isEmpty() && axis.column().cell() != null) {
            return List.of(); // The column stands for another rule's cell.
        }
        SegmentSet members = cell.intersect(axis.listed());
        addEach(outside.isEmpty() && members.size() > MOST_TRIED_SINGLY ? SegmentSet.NONE : members, essential);
        addEach(named, essential);
        if (cell.isEmpty()) {
            further.add(outside);
        } else if (outside.isEmpty()) {
            essential.add(SegmentSet.only(cell.first()));
            essential.add(SegmentSet.only(cell.last()));
        }
        List<SegmentSet> runs = cell.intersect(axis.ordered()).runs();
        for (int i = 0; i < runs.size(); i++) {
            SegmentSet run = runs.get(i);
            essential.add(SegmentSet.only(run.first()));
            essential.add(SegmentSet.only(run.last()));
            essential.add(SegmentSet.only(run.first() - 1).intersect(outside));
            essential.add(SegmentSet.only(run.last() + 1).intersect(outside));
            if (!outside.isEmpty()) {
                // These targets test each comparison below, at and above its limit, whichever operator the code uses.
                further.add(run.minus(SegmentSet.only(run.first())));
                further.add(run.minus(SegmentSet.only(run.last())));
                // Look past only a few other runs, so that a long list does not cost its length squared.
                int from = i < MOST_TRIED_SINGLY
                        ? 0
                        : runs.get(i - MOST_TRIED_SINGLY).last();
                int to = i + MOST_TRIED_SINGLY < runs.size()
                        ? runs.get(i + MOST_TRIED_SINGLY).first()
                        : axis.ordered().size();
                further.add(nearby(SegmentSet.range(from, run.first() - 1).intersect(outside), run, axis));
                further.add(nearby(SegmentSet.range(run.last() + 2, to).intersect(outside), run, axis));
            }
        }
        SegmentSet excluded = outside.minus(axis.ordered()).minus(named);
        if (excluded.size() <= Math.max(MOST_TRIED_SINGLY, members.size())) {
            addEach(excluded, essential);
        } else {
            essential.add(nearby(excluded, cell, axis));
        }
        further.removeAll(essential);
        var targets = new ArrayList<EdgeTarget>();
        for (SegmentSet side : ListEdits.joined(essential, further)) {
            if (!side.isEmpty()) {
                targets.add(new EdgeTarget(rule, index, side, side.intersects(cell), essential.contains(side), null));
            }
        }
        for (ComparisonApproach approach : outside.isEmpty() ? List.<ComparisonApproach>of() : approaches) {
            SegmentSet side = axis.segmentsOf(MemberSet.of(approach.inside()));
            targets.add(new EdgeTarget(rule, index, side, side.intersects(cell), false, approach));
        }
        return targets;
    }

    /** Otherwise each of thousands of bands would have a target that nearly every case meets, at a quadratic cost. */
    private static SegmentSet nearby(SegmentSet side, SegmentSet cell, ColumnAxis axis) {
        SegmentSet near = side.intersect(SegmentSet.range(Math.max(0, cell.first() - REACH), cell.last() + REACH));
        return axis.all().size() <= LONG_AXIS || near.isEmpty() ? side : near;
    }

    private static void addEach(SegmentSet values, Set<SegmentSet> sides) {
        Arrays.stream(values.toArray()).forEach(segment -> sides.add(SegmentSet.only(segment)));
    }

    EdgeTarget optional() {
        return new EdgeTarget(rule, axis, side, inside, false, approach);
    }

    EdgeTarget with(ComparisonApproach narrower) {
        return new EdgeTarget(rule, axis, side, inside, essential, narrower);
    }

    /** Whether an input meets this target, given that the input meets the rule's other cells. */
    boolean isMetBy(RuleRegion input, List<Value> values) {
        return side.intersects(input.side(axis))
                && (approach == null || approach.condition().holds(ParameterValuation.of(values)));
    }

    String describe(ColumnAxis column) {
        String name = column.column().isComputed()
                ? "(" + column.column().name() + ")"
                : column.column().name();
        return (inside ? "inside, " : "outside, ")
                + name
                + column.describe(side)
                + (approach == null ? "" : ", " + approach.text());
    }
}
