package org.coverwright.internal.model.domain;

import org.jspecify.annotations.Nullable;

/** A stretch of the number line. A null end is unbounded, and is always open. */
public record Interval(
        @Nullable Rational lower,
        boolean lowerOpen,
        @Nullable Rational upper,
        boolean upperOpen) {
    public static final Interval ALL = new Interval(null, true, null, true);

    public Interval {
        lowerOpen |= lower == null;
        upperOpen |= upper == null;
    }

    public static Interval closed(@Nullable Rational lower, @Nullable Rational upper) {
        return new Interval(lower, false, upper, false);
    }

    public static Interval point(Rational position) {
        return closed(position, position);
    }

    public boolean isEmpty() {
        return lower != null && upper != null && lower.compareTo(upper) >= (lowerOpen || upperOpen ? 0 : 1);
    }

    public boolean isPoint() {
        return lower != null && lower.equals(upper) && !isEmpty();
    }

    public boolean contains(Rational position) {
        return (lower == null || position.compareTo(lower) >= (lowerOpen ? 1 : 0))
                && (upper == null || upper.compareTo(position) >= (upperOpen ? 1 : 0));
    }

    /** The part that both intervals hold, which may be empty. */
    public Interval intersect(Interval other) {
        Interval later = compareLower(other) >= 0 ? this : other;
        Interval earlier = compareUpper(other) <= 0 ? this : other;
        return new Interval(later.lower, later.lowerOpen, earlier.upper, earlier.upperOpen);
    }

    /** Negative if this starts before the other. */
    public int compareLower(Interval other) {
        if (lower == null || other.lower == null) {
            return Boolean.compare(lower != null, other.lower != null);
        }
        int order = lower.compareTo(other.lower);
        return order != 0 ? order : Boolean.compare(lowerOpen, other.lowerOpen);
    }

    /** Negative if this ends before the other. */
    public int compareUpper(Interval other) {
        if (upper == null || other.upper == null) {
            return Boolean.compare(upper == null, other.upper == null);
        }
        int order = upper.compareTo(other.upper);
        return order != 0 ? order : Boolean.compare(other.upperOpen, upperOpen);
    }
}
