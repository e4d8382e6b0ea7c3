package org.coverwright.internal.technique.search.reader;

import java.util.List;
import org.coverwright.LockedCases;
import org.coverwright.StructuralCases;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.technique.random.reader.ContainerLayoutReader;
import org.coverwright.internal.technique.search.SearchDesigner;

/** Reads {@link StructuralCases}. The classes and methods that it names are read when measuring begins. */
public final class StructuralCasesReader implements TechniqueReader<StructuralCases> {
    private static final ModelLocation PLACE = new ModelLocation("@StructuralCases");

    @Override
    public Design design(StructuralCases annotation, TestMethod method, DesignOptions options) {
        if (annotation.runs() < 1 || annotation.steps() < 1) {
            throw PLACE.error(
                    "runs is " + annotation.runs() + " and steps is " + annotation.steps(),
                    "Write at least 1 for each.");
        } else if (method.isClass()) {
            throw PLACE.error("a search cannot run on a class", "Move the technique to a test method.");
        } else if (TechniqueAnnotations.feedsParameterizedTest(method.method())) {
            throw PLACE.error("a search cannot run under @ParameterizedTest", "Remove one of them.");
        } else if (TechniqueAnnotations.on(method.annotated()).stream()
                        .filter(StructuralCases.class::isInstance)
                        .count()
                > 1) {
            throw PLACE.error("the method has it twice", "Name all the classes and methods in one.");
        }
        InputModel declared = method.modelOfWholeTypes();
        // Only valid inputs are searched, so a rule of validity must be kept, and solved for, as a constraint is.
        var model = new InputModel(declared.place(), declared.parameters(), declared.rules(), List.of());
        var nested = new NestedModel(model, ContainerLayoutReader.read(model, method));
        return new SearchDesigner(nested, annotation.runs(), annotation.steps(), options.seed())
                .design(method.find(LockedCases.class).isPresent());
    }
}
