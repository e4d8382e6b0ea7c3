package org.coverwright.internal.model.domain;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a type's values lie on the number line.
 *
 * @param limits what the type can hold
 * @param ordinary a typical position, from which an unbounded range takes its nominal value
 * @param position maps a value of the type to its position; not for null, NaN or an infinity
 * @param instance maps a position that is on the grid and within the limits to its value
 * @param sequence for a scale of sizes, how to make other values of one size, if that is known
 */
public record NumberScale(
        ScaleDimension dimension,
        ValueGrid grid,
        Interval limits,
        Rational ordinary,
        Function<Object, Rational> position,
        Function<Rational, Object> instance,
        @Nullable SequenceType sequence) {

    public NumberScale(
            ScaleDimension dimension,
            ValueGrid grid,
            Interval limits,
            Rational ordinary,
            Function<Object, Rational> position,
            Function<Rational, Object> instance) {
        this(dimension, grid, limits, ordinary, position, instance, null);
    }

    public boolean holds(Rational at) {
        return limits.contains(at) && grid.contains(at);
    }

    /** The value at a position that a literal names, which may be outside the scale. */
    Object requireInstance(Rational at) {
        if (!holds(at)) {
            throw new IllegalArgumentException("Outside the type's limits or steps");
        }
        return instance.apply(at);
    }

    public NumberScale withGrid(ValueGrid newGrid) {
        return new NumberScale(dimension, newGrid, limits, ordinary, position, instance, sequence);
    }

    NumberScale withInstance(Function<Rational, Object> newInstance) {
        return new NumberScale(dimension, grid, limits, ordinary, position, newInstance, sequence);
    }

    /** The scale with no value outside the interval. */
    public NumberScale within(Interval narrower) {
        return new NumberScale(dimension, grid, limits.intersect(narrower), ordinary, position, instance, sequence);
    }
}
