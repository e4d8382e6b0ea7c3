package org.coverwright.internal.parameter.validation;

/**
 * A constraint that a value breaks.
 *
 * @param path where the value lies, as a validator writes it
 */
public record ConstraintBreach(String path, ValueConstraint constraint) {}
