package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangedDomain;

/** Reads one {@link DomainSource} annotation into the values that it declares. It needs no constructor arguments. */
public interface DomainReader<A extends Annotation> {

    Domain read(A annotation, ValueSlot slot, DomainContext context);

    /** What a reader may need beside the annotation and its slot. */
    interface DomainContext {
        /** The test that takes the slot. */
        TestDeclaration method();

        /** The slot's strings, collections, maps or arrays that have the given sizes. */
        RangedDomain sized(ValueSlot slot, IntervalSet valid);
    }
}
