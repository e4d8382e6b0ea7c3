package org.coverwright.internal.model.expression;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.jspecify.annotations.Nullable;

/** The parameters' values by index, as Java objects or as data (see {@code ValueType.datum}). */
@FunctionalInterface
public interface ParameterValuation {
    @Nullable
    Object get(int index);

    static ParameterValuation of(List<Value> values) {
        return index -> values.get(index).sample();
    }

    static ParameterValuation of(Case testCase) {
        return index -> testCase.inputs().get(index).value().sample();
    }
}
