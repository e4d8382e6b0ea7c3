package org.coverwright.internal.technique.combination;

import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Parameters whose values are to be combined at a strength of their own.
 *
 * @param parameters their indexes in the model, which are sorted and freed of repeats
 * @param strength is lowered to the number of parameters if it is higher
 */
public record ParameterGroup(List<Integer> parameters, int strength) {
    public ParameterGroup {
        parameters = List.copyOf(new TreeSet<>(parameters));
        strength = Math.min(strength, parameters.size());
    }

    /** The group of all parameters of a model that has {@code count} of them. */
    public static ParameterGroup ofAll(int count, int strength) {
        return new ParameterGroup(IntStream.range(0, count).boxed().toList(), strength);
    }
}
