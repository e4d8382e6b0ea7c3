package org.coverwright.internal.model.domain;

/**
 * A named class of values that the code under test should treat alike.
 *
 * @param members as data; for a domain of lengths or sizes, those
 * @param weight its share of random cases, relative to the parameter's other classes
 */
public record EquivalenceClass(String name, ValueSet members, boolean valid, double weight) {}
