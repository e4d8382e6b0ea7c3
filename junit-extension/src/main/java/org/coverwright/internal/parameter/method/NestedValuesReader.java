package org.coverwright.internal.parameter.method;

import java.lang.annotation.Annotation;
import java.util.Optional;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.model.expression.InputModel;

/** A technique's reader whose designs also account for {@link NestedValues}. */
public record NestedValuesReader(TechniqueReader<Annotation> reader) implements TechniqueReader<Annotation> {

    @Override
    public Design design(Annotation annotation, TestMethod method, DesignOptions options) {
        return NestedValues.addedTo(reader.design(annotation, method, options), method, annotation);
    }

    @Override
    public Optional<SideCriterion> nextStrength(Annotation annotation, TestMethod method, Design design) {
        return reader.nextStrength(annotation, method, design);
    }

    @Override
    public Optional<InputModel> modelOfRows(Annotation annotation, TestMethod method) {
        return reader.modelOfRows(annotation, method);
    }

    @Override
    public boolean statesRules() {
        return reader.statesRules();
    }
}
