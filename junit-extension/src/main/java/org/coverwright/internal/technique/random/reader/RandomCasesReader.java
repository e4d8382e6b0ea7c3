package org.coverwright.internal.technique.random.reader;

import java.util.Arrays;
import java.util.List;
import org.coverwright.RandomCases;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.OptionalCriterion;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.SuiteRules;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.partition.reader.ReferenceMethod;
import org.coverwright.internal.technique.random.IncludedCaseReader;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.technique.random.RandomDesigner;

/** Reads {@link RandomCases}. */
public final class RandomCasesReader implements TechniqueReader<RandomCases> {

    private static final ModelLocation PLACE = new ModelLocation("@RandomCases");

    public static void requireCounts(RandomCases annotation) {
        if (annotation.count() < 1 || annotation.soak() < 0) {
            throw PLACE.error(
                    "count is " + annotation.count() + " and soak is " + annotation.soak(),
                    "Write a count of at least 1, and a soak of at least 0.");
        }
    }

    @Override
    public Design design(RandomCases annotation, TestMethod method, DesignOptions options) {
        requireCounts(annotation);
        InputModel model = method.modelOfWholeTypes();
        var nested = new NestedModel(model, ContainerLayoutReader.read(model, method));
        List<Case> pinned = Arrays.stream(annotation.include())
                .map(text -> IncludedCaseReader.read(nested, text, PLACE.then("include")))
                .toList();
        var designer = new RandomDesigner(nested, options);
        Design design = designer.design(pinned, annotation.count());
        design = design.withSuiteRules(new SuiteRules(
                pinned.stream().map(Case::inputs).toList(), design.cases().size(), Oracle.NONE));
        if (!annotation.reference().isBlank()) {
            if (method.signature().outcomes().isEmpty()) {
                throw PLACE.error(
                        "no parameter takes what the reference returns",
                        "Add one marked @Expected, and compare it with the real result.");
            }
            design = new ReferenceMethod(annotation.reference(), model, method).predict(design);
        }
        // Random cases aim at no item, so no minimum applies to their criteria.
        List<Criterion> optional = design.criteria().stream()
                .<Criterion>map(OptionalCriterion::new)
                .toList();
        return designer.withExtraRuns(design.withCriteria(optional), annotation.soak());
    }
}
