package org.coverwright.internal.model.domain;

import java.util.List;
import java.util.function.Function;

/**
 * How a string, a collection or an array is made of elements that have literals.
 *
 * @param build makes a new instance; a set drops repeated elements
 * @param elements takes an instance apart
 */
public record SequenceType(
        ValueType element, Function<List<Object>, Object> build, Function<Object, List<Object>> elements) {}
