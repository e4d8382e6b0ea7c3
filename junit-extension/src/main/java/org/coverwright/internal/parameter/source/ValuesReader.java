package org.coverwright.internal.parameter.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.ModelException;
import org.coverwright.Values;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.LiteralHints;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.ValueSlot;

/** Reads {@link Values}. */
public final class ValuesReader implements DomainReader<Values> {
    @Override
    public Domain read(Values annotation, ValueSlot slot, DomainContext context) {
        ValueType type = ValueTypes.of(slot.type());
        List<String> valid = List.of(annotation.value());
        List<Value> rejected = Arrays.stream(annotation.invalid())
                .map(text -> entry(text, type, slot).withValidity(false))
                .toList();
        var values = new ArrayList<Value>();
        valid.forEach(text -> values.add(entry(text, type, slot)));
        if (valid.isEmpty()) {
            type.constants().stream()
                    .filter(constant -> rejected.stream().noneMatch(value -> constant.equals(value.sample())))
                    .forEach(constant -> values.add(ValueLabels.constant(constant)));
        }
        if (annotation.withNull()) {
            slot.requireNullable();
            values.add(ValueLabels.constant(null));
        }
        values.addAll(rejected);
        return Domain.Listed.checked(values, slot.place());
    }

    static Value entry(String text, ValueType type, ValueSlot slot) {
        try {
            return type.literal(text, slot.place());
        } catch (ModelException e) {
            throw LiteralHints.inList(text).map(e::withRemedy).orElse(e);
        }
    }
}
