package org.coverwright.internal.junit.session;

import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.junit.classes.PlannedTest;
import org.coverwright.internal.junit.plan.ClassTechniques;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.result.CoverageTally;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;

/**
 * Makes the report's entry for a method that never started and cannot be designed in advance. Its only coverage item is
 * the method itself, so that the report does not show the run as complete.
 */
final class UndesignedMethod extends ListedCriterion<String> {

    private UndesignedMethod(String kind, String item) {
        super(kind);
        enter(item);
    }

    static MethodResult result(PlannedTest test, boolean meantToRun) {
        MethodId id = test.id();
        String noun = id.isClass() ? "class" : "method";
        String kind = (meantToRun ? "" : MethodResult.SKIPPED) + (id.isClass() ? "classes" : "methods");
        AnnotatedElement annotated =
                id.isClass() ? ClassTechniques.annotatedType(test.testClass()).orElseThrow() : test.element();
        Design design = Design.of(List.of(), List.of(new UndesignedMethod(kind, "the whole " + noun)))
                .withNotes(List.of(
                        "The " + noun + " did not start, so its cases are unknown: deriving them runs your code."));
        List<String> techniques = TechniqueAnnotations.on(annotated).stream()
                .map(TechniqueAnnotations::nameOf)
                .toList();
        return new CoverageTally(id, techniques, design, NamedCases.of(List.of())).result();
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {}
}
