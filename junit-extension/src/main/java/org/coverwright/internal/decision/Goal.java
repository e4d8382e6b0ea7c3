package org.coverwright.internal.decision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Members;
import org.coverwright.internal.logic.Valuation;
import org.jspecify.annotations.Nullable;

/**
 * A place where a rule is to be tested: all its other cells hold, and one column's value is in given segments.
 *
 * @param inside whether the rule matches there
 * @param essential whether it deserves a case even where a slip in the rule would not change the outcome
 */
record Goal(
        int rule,
        int axis,
        Segments side,
        boolean inside,
        boolean essential,
        @Nullable Approach approach) {

    /** Up to so many values are each tried where a cell does not name them. */
    private static final int FEW = 8;

    /**
     * The goals of one cell.
     *
     * @param named the values that the cell lists, or lists as left out
     * @param approaches those to the column's heading, if that is a condition
     */
    static List<Goal> of(int rule, int index, Axis axis, Segments cell, Segments named, List<Approach> approaches) {
        var essential = new LinkedHashSet<Segments>();
        var further = new LinkedHashSet<Segments>();
        Segments outside = axis.all().minus(cell);
        Segments members = cell.intersect(axis.listed());
        addEach(outside.isEmpty() && members.size() > FEW ? Segments.NONE : members, essential);
        addEach(named, essential);
        if (cell.isEmpty()) {
            further.add(outside);
        } else if (outside.isEmpty()) {
            essential.add(Segments.only(cell.first()));
            essential.add(Segments.only(cell.last()));
        }
        List<Segments> runs = cell.intersect(axis.ordered()).runs();
        for (int i = 0; i < runs.size(); i++) {
            Segments run = runs.get(i);
            essential.add(Segments.only(run.first()));
            essential.add(Segments.only(run.last()));
            essential.add(Segments.only(run.first() - 1).intersect(outside));
            essential.add(Segments.only(run.last() + 1).intersect(outside));
            if (!outside.isEmpty()) {
                // With these, each comparison is seen below, at and above its limit, whichever operator the code uses.
                further.add(run.minus(Segments.only(run.first())));
                further.add(run.minus(Segments.only(run.last())));
                // They look past a few other runs at most, so that a long list does not cost its length squared.
                int from = i < FEW ? 0 : runs.get(i - FEW).last();
                int to = i + FEW < runs.size()
                        ? runs.get(i + FEW).first()
                        : axis.ordered().size();
                further.add(Segments.range(from, run.first() - 1).intersect(outside));
                further.add(Segments.range(run.last() + 2, to).intersect(outside));
            }
        }
        Segments excluded = outside.minus(axis.ordered()).minus(named);
        if (excluded.size() <= Math.max(FEW, members.size())) {
            addEach(excluded, essential);
        } else {
            essential.add(excluded);
        }
        further.removeAll(essential);
        var goals = new ArrayList<Goal>();
        for (Segments side : Stream.concat(essential.stream(), further.stream()).toList()) {
            if (!side.isEmpty()) {
                goals.add(new Goal(rule, index, side, side.intersects(cell), essential.contains(side), null));
            }
        }
        for (Approach approach : outside.isEmpty() ? List.<Approach>of() : approaches) {
            Segments side = axis.segmentsOf(Members.of(approach.inside()));
            goals.add(new Goal(rule, index, side, side.intersects(cell), false, approach));
        }
        return goals;
    }

    private static void addEach(Segments values, Set<Segments> sides) {
        Arrays.stream(values.toArray()).forEach(segment -> sides.add(Segments.only(segment)));
    }

    Goal optional() {
        return new Goal(rule, axis, side, inside, false, approach);
    }

    Goal with(Approach narrower) {
        return new Goal(rule, axis, side, inside, essential, narrower);
    }

    /** For an input that is known to meet the rule's other cells. */
    boolean isMetBy(Box input, List<Value> values) {
        return side.intersects(input.side(axis))
                && (approach == null || approach.condition().holds(Valuation.of(values)));
    }

    String describe(Axis column) {
        String first = column.value(side.first()).label();
        String value = side.size() == 1
                ? "=" + first
                : " among " + first + " ... " + column.value(side.last()).label();
        String name = column.column().isComputed()
                ? "(" + column.column().name() + ")"
                : column.column().name();
        return (inside ? "inside, " : "outside, ") + name + value + (approach == null ? "" : ", " + approach.text());
    }
}
