package org.coverwright.internal.model.domain;

/**
 * A named class of values that the code under test should treat alike.
 *
 * @param members its values as data, or its lengths if the domain is one of lengths or sizes
 * @param weight its share of random cases, relative to the parameter's other classes
 */
public record EquivalenceClass(String name, ValueSet members, boolean valid, double weight) {}
