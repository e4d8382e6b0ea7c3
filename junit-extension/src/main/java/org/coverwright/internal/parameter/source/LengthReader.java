package org.coverwright.internal.parameter.source;

import org.coverwright.Length;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.ValueSlot;

/** Reads {@link Length}. */
public final class LengthReader implements DomainReader<Length> {
    @Override
    public Domain read(Length annotation, ValueSlot slot, DomainContext context) {
        if (!SizedDomains.isSized(slot.type())) {
            throw slot.place()
                    .error(
                            "@Length needs a String, a collection, a map or an array, not "
                                    + slot.type().getSimpleName(),
                            "Use @Range for numbers, dates and times.");
        }
        return context.sized(slot, SizedDomains.parse(annotation.value(), slot.place()));
    }
}
