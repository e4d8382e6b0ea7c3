package org.coverwright.internal.technique.decision.table;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the targets that an input may meet, without looking at each. A target's <em>window</em> is the bounded stretch
 * or the one value to which its {@link ComparisonApproach} confines a parameter or a calculation.
 */
final class TargetWindows {

    /** The targets without a window. One more bit, past the last target, ends each search. */
    private final BitSet everywhere = new BitSet();

    /** For each end of a window, the targets whose windows hold it or start at it. */
    private final Map<Term, NavigableMap<Rational, IntList>> byEnd = new HashMap<>();

    private final Map<Term, Map<@Nullable Object, IntList>> byValue = new HashMap<>();

    TargetWindows(List<EdgeTarget> targets) {
        var stretches = new TreeMap<Integer, Map.Entry<Term, Interval>>();
        for (int index = 0; index < targets.size(); index++) {
            Term.In window = windowOf(targets.get(index).approach()).orElse(null);
            if (window != null && window.set() instanceof MemberSet members && !members.excluded()) {
                for (Object datum : members.named()) {
                    byValue.computeIfAbsent(window.operand(), subject -> new HashMap<>())
                            .computeIfAbsent(datum, key -> new IntList())
                            .add(index);
                }
            } else if (window != null && window.set() instanceof IntervalSet set && isOneBoundedStretch(set)) {
                stretches.put(index, Map.entry(window.operand(), set.parts().get(0)));
                NavigableMap<Rational, IntList> ends = byEnd.computeIfAbsent(window.operand(), key -> new TreeMap<>());
                set.ends().forEach(end -> ends.computeIfAbsent(end, key -> new IntList()));
            } else {
                everywhere.set(index);
            }
        }
        everywhere.set(targets.size());
        stretches.forEach((index, window) -> requireNonNull(byEnd.get(window.getKey()))
                .subMap(window.getValue().lower(), true, window.getValue().upper(), true)
                .values()
                .forEach(near -> near.add(index)));
    }

    private static boolean isOneBoundedStretch(IntervalSet set) {
        return set.parts().size() == 1
                && set.ends().size() == 2
                && set.offLine().isEmpty();
    }

    private static Optional<Term.In> windowOf(@Nullable ComparisonApproach approach) {
        Term first = approach == null ? null : approach.condition();
        while (first instanceof Term.And all && !all.operands().isEmpty()) {
            first = all.operands().get(0);
        }
        if (first instanceof Term.Comparison line
                && line.relation() == ComparisonOperator.EQUAL
                && line.right() instanceof Term.Constant fixed
                && fixed.datum() instanceof Rational position) {
            return Optional.of(new Term.In(line.left(), IntervalSet.of(Interval.point(position))));
        }
        return first instanceof Term.In in ? Optional.of(in) : Optional.empty();
    }

    /** The targets that the input may meet, and a bit past the last target. The caller must not change them. */
    BitSet near(List<Value> input) {
        if (byEnd.isEmpty() && byValue.isEmpty()) {
            return everywhere;
        }
        var near = (BitSet) everywhere.clone();
        ParameterValuation values = ParameterValuation.of(input);
        byValue.forEach((subject, targets) -> addAll(targets.get(subject.evaluate(values)), near));
        byEnd.forEach((subject, ends) -> {
            Map.Entry<Rational, IntList> below =
                    subject.evaluate(values) instanceof Rational position ? ends.floorEntry(position) : null;
            addAll(below == null ? null : below.getValue(), near);
        });
        return near;
    }

    private static void addAll(@Nullable IntList targets, BitSet near) {
        for (int i = 0; targets != null && i < targets.size(); i++) {
            near.set(targets.get(i));
        }
    }
}
