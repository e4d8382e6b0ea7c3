package org.coverwright.internal.technique.combination;

import java.util.SortedMap;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;

/**
 * A case, whole or partial, that a design must hold.
 *
 * @param values by their parameter's index; those of a required pin join the values that are combined
 * @param text as the user wrote it
 * @param required whether it is an error, rather than a warning, if no case can have the values
 */
public record PinnedCase(SortedMap<Integer, Value> values, String text, ModelLocation place, boolean required) {

    /** Whether the case has all the pinned values. */
    public boolean isIn(Case testCase) {
        return values.entrySet().stream()
                .allMatch(cell -> testCase.inputs()
                        .get(cell.getKey())
                        .value()
                        .key()
                        .equals(cell.getValue().key()));
    }
}
