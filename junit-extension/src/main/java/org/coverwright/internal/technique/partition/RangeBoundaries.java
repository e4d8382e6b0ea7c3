package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.coverwright.Points;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;

/**
 * The boundary values of one range: at the ends of its stretches and partitions, and at the type's own edges. The
 * middle of each stretch is a choice too, but no coverage item.
 */
final class RangeBoundaries {

    private final ModelParameter parameter;
    private final RangedDomain range;
    private final BoundaryDepth depth;
    private final Rational nominal;
    private final Set<Rational> positions = new TreeSet<>();
    private final Set<Rational> middles = new TreeSet<>();
    private final Set<InfeasibleItem> outsideType = new LinkedHashSet<>();

    RangeBoundaries(ModelParameter parameter, RangedDomain range, BoundaryDepth depth) {
        this.parameter = parameter;
        this.range = range;
        this.depth = depth;
        nominal = range.nominal();
        addStretches(range, range.partitions().isEmpty());
        range.partitions().forEach(each -> addStretches(range.over(each.members()), each.valid()));
        if (depth.innerEdges()) {
            positions.addAll(TypeBoundaries.of(range));
        }
    }

    private void addStretches(RangedDomain part, boolean withMiddles) {
        List<Interval> stretches = part.stretches();
        for (Interval stretch : stretches) {
            addEnd(part, stretch, false);
            addEnd(part, stretch, true);
            if (withMiddles && !stretch.contains(nominal)) {
                middles.add(part.nominalOf(stretch));
            }
        }
    }

    private void addEnd(RangedDomain part, Interval stretch, boolean upper) {
        Rational end = upper ? stretch.upper() : stretch.lower();
        boolean unbounded = part.isUnbounded(stretch, upper);
        if (end == null || (unbounded && !depth.innerEdges())) {
            return;
        }
        positions.add(end);
        Rational inside = range.neighbour(end, !upper);
        if (depth.points() == Points.THREE_VALUE && inside != null && stretch.contains(inside)) {
            positions.add(inside);
        }
        Rational outside = range.neighbour(end, upper);
        if (outside != null) {
            positions.add(outside);
        } else if (!unbounded && depth.invalid()) {
            outsideType.add(new InfeasibleItem(
                    parameter.name() + (upper ? " above " : " below ") + range.label(end),
                    "the type " + parameter.type().name() + " cannot hold it"));
        }
    }

    ParameterChoices toChoices() {
        var all = new TreeSet<>(positions);
        all.add(nominal);
        all.addAll(middles);

        var choices = new ArrayList<ValueChoice>();
        var byPosition = new HashMap<Rational, Integer>();
        for (Rational position : all) {
            if (add(range.valueAt(position), positions.contains(position), choices)) {
                byPosition.put(position, choices.size() - 1);
            }
        }
        range.extras().values().forEach(extra -> add(extra, true, choices));
        ParameterChoices byKey = ParameterChoices.ofValues(ChoiceKinds.BOUNDARIES, choices, range.valueAt(nominal));
        // A value from another technique may lie at a boundary under another key: any string of the greatest length
        // does.
        ToIntFunction<Value> finder = value -> {
            int index = byKey.indexOf(value);
            if (index < 0) {
                index = byPosition.getOrDefault(range.positionOf(value.sample()), -1);
            }
            return index >= 0 && choices.get(index).value().valid() == value.valid() ? index : -1;
        };
        return new ParameterChoices(byKey.kind(), choices, byKey.nominal(), finder, List.copyOf(outsideType));
    }

    private boolean add(Value value, boolean counted, List<ValueChoice> choices) {
        return (value.valid() || depth.invalid()) && choices.add(ValueChoice.named(parameter.name(), value, counted));
    }
}
