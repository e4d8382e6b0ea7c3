package org.coverwright.internal.technique.combination;

import java.util.stream.IntStream;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * Parameters whose values are to be combined at a strength of their own.
 *
 * @param parameters their indexes in the model; kept in order, each once
 * @param strength lowered to their number if it is more
 */
public record ParameterGroup(List<Integer> parameters, int strength) {
    public ParameterGroup {
        parameters = List.copyOf(new TreeSet<>(parameters));
        strength = Math.min(strength, parameters.size());
    }

    /** All the parameters of a model that has so many. */
    public static ParameterGroup ofAll(int count, int strength) {
        return new ParameterGroup(IntStream.range(0, count).boxed().toList(), strength);
    }
}
