package org.coverwright.internal.model.domain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A set of an ordered type's values.
 *
 * @param parts sorted, not empty, and merged wherever they touch on the continuous line, so that {@code 1..5, 6..9}
 *     stays two parts
 * @param offLine the values that have no position: null, NaN and the infinities. An infinity that it does not name is
 *     in the set if a part is unbounded on that side.
 */
public record IntervalSet(List<Interval> parts, MemberSet offLine) implements ValueSet {
    public static final IntervalSet NONE = new IntervalSet(List.of(), MemberSet.NONE);
    public static final IntervalSet ALL = NONE.complement();

    public IntervalSet {
        parts = merged(parts);
    }

    public static IntervalSet of(Interval part) {
        return new IntervalSet(List.of(part), MemberSet.NONE);
    }

    /** The ends of its parts that are not unbounded, in order. */
    public List<Rational> ends() {
        return parts.stream()
                .flatMap(part -> Stream.of(part.lower(), part.upper()))
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<Interval> merged(List<Interval> parts) {
        if (parts.size() == 1) {
            return parts.get(0).isEmpty() ? List.of() : List.of(parts.get(0));
        }
        var sorted = new ArrayList<>(parts);
        sorted.removeIf(Interval::isEmpty);
        sorted.sort(Interval::compareLower);
        var merged = new ArrayList<Interval>();
        for (Interval next : sorted) {
            Interval last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            if (last == null || !between(last, next).isEmpty()) {
                merged.add(next);
            } else if (last.compareUpper(next) < 0) {
                merged.set(
                        merged.size() - 1,
                        new Interval(last.lower(), last.lowerOpen(), next.upper(), next.upperOpen()));
            }
        }
        return List.copyOf(merged);
    }

    private static Interval between(Interval first, Interval second) {
        if (first.upper() == null || second.lower() == null) {
            return Interval.closed(Rational.ONE, Rational.ZERO);
        }
        return new Interval(
                /* lower= */ first.upper(), !first.upperOpen(), /* upper= */ second.lower(), !second.lowerOpen());
    }

    @Override
    public boolean contains(@Nullable Object datum) {
        if (!(datum instanceof Rational position)) {
            if (datum instanceof Double special
                    && special.isInfinite()
                    && !offLine.named().contains(datum)) {
                return isUnbounded(special > 0);
            }
            return offLine.contains(datum);
        }
        int candidate = lastStartingBy(Interval.point(position));
        return candidate >= 0 && parts.get(candidate).contains(position);
    }

    /** The index of the last part that starts no later than the interval does, or -1. */
    private int lastStartingBy(Interval interval) {
        int found = Collections.binarySearch(parts, interval, Interval::compareLower);
        return found >= 0 ? found : -found - 2;
    }

    /** Whether the set holds the position and none around it, or all around it and not the position itself. */
    public boolean singlesOut(Rational position) {
        int at = Collections.binarySearch(parts, Interval.point(position), Interval::compareLower);
        if (at >= 0) {
            return parts.get(at).isPoint();
        }
        int after = -at - 1;
        return after > 0
                && after < parts.size()
                && position.equals(parts.get(after - 1).upper())
                && position.equals(parts.get(after).lower());
    }

    private boolean isUnbounded(boolean above) {
        return !parts.isEmpty()
                && (above ? parts.get(parts.size() - 1).upper() : parts.get(0).lower()) == null;
    }

    @Override
    public IntervalSet intersect(ValueSet other) {
        var that = (IntervalSet) other;
        var common = new ArrayList<Interval>();
        int mine = that.parts.isEmpty() ? 0 : Math.max(0, lastStartingBy(that.parts.get(0)));
        int theirs = parts.isEmpty() ? 0 : Math.max(0, that.lastStartingBy(parts.get(0)));
        while (mine < parts.size() && theirs < that.parts.size()) {
            common.add(parts.get(mine).intersect(that.parts.get(theirs)));
            if (parts.get(mine).compareUpper(that.parts.get(theirs)) < 0) {
                mine++;
            } else {
                theirs++;
            }
        }
        return new IntervalSet(common, offLine.intersect(that.offLine));
    }

    @Override
    public IntervalSet union(ValueSet other) {
        return (IntervalSet) ValueSet.super.union(other);
    }

    @Override
    public IntervalSet complement() {
        var gaps = new ArrayList<Interval>();
        Rational from = null;
        boolean fromOpen = true;
        for (Interval part : parts) {
            if (part.lower() != null) {
                gaps.add(new Interval(from, fromOpen, part.lower(), !part.lowerOpen()));
            }
            from = part.upper();
            fromOpen = !part.upperOpen();
        }
        if (parts.isEmpty() || from != null) {
            gaps.add(new Interval(from, fromOpen, null, true));
        }
        return new IntervalSet(gaps, offLine.complement());
    }

    @Override
    public boolean isEmpty() {
        return parts.isEmpty() && offLine.isEmpty();
    }
}
