package org.coverwright.internal.model.domain;

import org.jspecify.annotations.Nullable;

/**
 * An exact set of one type's values, as {@linkplain ValueType#datum data}: {@link IntervalSet} for an ordered type and
 * {@link MemberSet} for any other. The operations take two sets of the same type.
 */
public sealed interface ValueSet permits IntervalSet, MemberSet {

    boolean contains(@Nullable Object datum);

    ValueSet intersect(ValueSet other);

    ValueSet complement();

    /** Whether it is empty as a set. One that is not may still hold no value of a particular {@link Domain}. */
    boolean isEmpty();

    /** The members that have no place on a number line, which for an unordered type are all of them. */
    MemberSet offLine();

    default ValueSet union(ValueSet other) {
        return complement().intersect(other.complement()).complement();
    }
}
