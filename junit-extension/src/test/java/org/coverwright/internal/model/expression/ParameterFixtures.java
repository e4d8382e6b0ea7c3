package org.coverwright.internal.model.expression;

import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;

/** Short ways to declare parameters in tests. */
public final class ParameterFixtures {
    static final ModelLocation PLACE = new ModelLocation("test");

    private ParameterFixtures() {}

    public static ModelParameter ranged(String name, Class<?> javaType, String range) {
        return stepped(name, javaType, range, "");
    }

    public static ModelParameter stepped(String name, Class<?> javaType, String range, String step) {
        ValueType type = ValueTypes.of(javaType);
        return new ModelParameter(name, type, RangeParser.range(type, range, step, PLACE));
    }

    public static ModelParameter any(String name, Class<?> javaType) {
        return new ModelParameter(name, ValueTypes.of(javaType), Domain.of(ValueTypes.of(javaType)));
    }

    public static ModelParameter listed(String name, Class<?> javaType, Object... values) {
        return new ModelParameter(
                name,
                ValueTypes.of(javaType),
                new Domain.Listed(
                        Arrays.stream(values).map(ValueLabels::constant).toList()));
    }

    public static Term term(String text, List<ModelParameter> parameters) {
        return new ExpressionScope(parameters).condition(text, PLACE).term();
    }
}
