package org.coverwright.internal.technique.combination.pict;

import java.util.List;
import org.coverwright.internal.design.ModelLocation;

/**
 * A parameter as a PICT file declares it.
 *
 * @param order the strength at which it is combined with parameters of that order or a higher one
 */
record PictParameter(String name, int order, List<PictValue> values, ModelLocation place) {
    /** Whether the parameter holds a case's expected result rather than an input. */
    boolean isResult() {
        return name.startsWith("$");
    }

    /** Whether constraints compare the values as numbers, which they do if every value reads as a number. */
    boolean isNumeric() {
        return values.stream().allMatch(value -> PictValue.number(value.name()) != null);
    }
}
