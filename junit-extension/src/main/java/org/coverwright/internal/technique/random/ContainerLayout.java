package org.coverwright.internal.technique.random;

import java.util.List;
import org.coverwright.internal.design.Value;
import org.jspecify.annotations.Nullable;

/**
 * How a collection, an array or a map whose elements all vary stands in a flat model, which has parameters for its first and
 * last element only.
 *
 * @param index that of the parameter that is the container itself
 * @param first the first element, or the key and the value of the first entry. Empty if the model does not have it.
 * @param position the parameter that says which end of a set or a map the model has, if there is one
 */
public record ContainerLayout(
        int index,
        List<ElementLayout> first,
        List<ElementLayout> last,
        @Nullable PositionParameter position) {

    public record PositionParameter(int index, Value atFirst, Value atLast) {}

    /** The end whose domains and rules hold for every element. */
    List<ElementLayout> template() {
        return first.isEmpty() ? last : first;
    }

    static List<Integer> partsOf(List<ElementLayout> end) {
        return end.stream().flatMap(side -> side.parts().stream()).toList();
    }
}
