package org.coverwright.internal.model.domain;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.Value;

/** Marks a list of values as picked from a larger domain, in which a solver may look for other values. */
public record PickedFrom(ModelParameter whole) implements ValidityTest {

    /** The parameter with only these values listed, as samples of its domain. */
    public static ModelParameter listing(ModelParameter parameter, List<Value> values) {
        return parameter.with(new Domain.Listed(values).standingFor(new PickedFrom(declared(parameter))));
    }

    /** The parameter with the domain that its values were picked from, or as it is if they were not. */
    public static ModelParameter declared(ModelParameter parameter) {
        return parameter.domain() instanceof Domain.Listed listed && listed.others() instanceof PickedFrom picked
                ? picked.whole
                : parameter;
    }

    @Override
    public Optional<Boolean> admits(Object instance) {
        if (whole.domain() instanceof Domain.Listed listed) {
            return listed.find(instance, whole.type())
                    .map(Value::valid)
                    .or(() -> listed.others().admits(instance));
        }
        return Optional.of(whole.domain() instanceof RangedDomain range
                && range.valueOf(instance).valid());
    }
}
