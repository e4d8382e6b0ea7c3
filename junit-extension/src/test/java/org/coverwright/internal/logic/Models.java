package org.coverwright.internal.logic;

import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.ModelParameter;
import org.coverwright.internal.domain.RangeParser;
import org.coverwright.internal.domain.ValueLabels;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.domain.ValueTypes;

/** Short ways to declare parameters in tests. */
final class Models {
    static final ModelLocation PLACE = new ModelLocation("test");

    private Models() {}

    static ModelParameter ranged(String name, Class<?> javaType, String range) {
        return stepped(name, javaType, range, "");
    }

    static ModelParameter stepped(String name, Class<?> javaType, String range, String step) {
        ValueType type = ValueTypes.of(javaType);
        return new ModelParameter(name, type, RangeParser.range(type, range, step, PLACE));
    }

    static ModelParameter any(String name, Class<?> javaType) {
        return new ModelParameter(name, ValueTypes.of(javaType), Domain.of(ValueTypes.of(javaType)));
    }

    static ModelParameter listed(String name, Class<?> javaType, Object... values) {
        return new ModelParameter(
                name,
                ValueTypes.of(javaType),
                new Domain.Listed(Arrays.stream(values).map(ValueLabels::constant).toList()));
    }

    static Term term(String text, List<ModelParameter> parameters) {
        return new ExpressionScope(parameters).condition(text, PLACE).term();
    }
}
