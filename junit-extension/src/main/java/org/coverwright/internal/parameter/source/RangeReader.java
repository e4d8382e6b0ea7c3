package org.coverwright.internal.parameter.source;

import org.coverwright.Range;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.ValueSlot;

/** Reads {@link Range}. */
public final class RangeReader implements DomainReader<Range> {
    @Override
    public Domain read(Range annotation, ValueSlot slot, DomainContext context) {
        return RangeParser.range(ValueTypes.of(slot.type()), annotation.value(), annotation.step(), slot.place());
    }
}
