package org.coverwright.internal.model.domain;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Values named one by one, or all values but those.
 *
 * @param named in the order written; may hold null
 */
public record MemberSet(Set<@Nullable Object> named, boolean excluded) implements ValueSet {
    public static final MemberSet NONE = new MemberSet(Set.of(), false);
    public static final MemberSet ALL = NONE.complement();

    public MemberSet {
        named = Collections.unmodifiableSet(new LinkedHashSet<>(named));
    }

    public static MemberSet of(@Nullable Object datum) {
        return new MemberSet(Collections.singleton(datum), false);
    }

    @Override
    public MemberSet offLine() {
        return this;
    }

    @Override
    public boolean contains(@Nullable Object datum) {
        return named.contains(datum) != excluded;
    }

    @Override
    public MemberSet intersect(ValueSet other) {
        var that = (MemberSet) other;
        if (excluded && !that.excluded) {
            return that.intersect(this);
        }
        var result = new LinkedHashSet<>(named);
        if (excluded) {
            result.addAll(that.named);
        } else {
            result.removeIf(datum -> !that.contains(datum));
        }
        return new MemberSet(result, excluded);
    }

    @Override
    public MemberSet union(ValueSet other) {
        return (MemberSet) ValueSet.super.union(other);
    }

    @Override
    public MemberSet complement() {
        return new MemberSet(named, !excluded);
    }

    @Override
    public boolean isEmpty() {
        return !excluded && named.isEmpty();
    }
}
