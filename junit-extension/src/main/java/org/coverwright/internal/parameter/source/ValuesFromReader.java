package org.coverwright.internal.parameter.source;

import org.coverwright.ValuesFrom;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.ValueSlot;

/** Reads {@link ValuesFrom}. */
public final class ValuesFromReader implements DomainReader<ValuesFrom> {
    @Override
    public Domain read(ValuesFrom annotation, ValueSlot slot, DomainContext context) {
        return ProvidedValues.of(annotation, slot, context.method());
    }
}
