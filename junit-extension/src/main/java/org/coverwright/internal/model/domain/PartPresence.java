package org.coverwright.internal.model.domain;

/**
 * Says where a parameter exists that is a part of another parameter's value: an element where the list is long enough, a
 * subtype's component where the value is of that subtype, an object's component where the object is not null.
 *
 * @param holder the path of that other parameter
 * @param where the holder's values, or its sizes, that have the part
 * @param bySize whether {@code where} holds sizes
 */
public record PartPresence(String holder, ValueSet where, boolean bySize) {}
