package org.coverwright.internal.technique.combination.reader;

import java.lang.annotation.Annotation;
import java.util.Optional;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.combination.NextStrengthMeasure;

/** Reads a technique that combines the values of the method's parameters, or those of a PICT file. */
interface CombiningReader<A extends Annotation> extends TechniqueReader<A> {
    CombinationInputs inputs(A annotation, TestMethod method, int strength);

    @Override
    default Optional<InputModel> modelOfRows(A annotation, TestMethod method) {
        return Optional.of(inputs(annotation, method, 1).model());
    }

    @Override
    default Optional<SideCriterion> nextStrength(A annotation, TestMethod method, Design design) {
        Optional<SideCriterion> tooMany = NextStrengthMeasure.leftOutFor(design);
        if (tooMany.isPresent()) {
            return tooMany;
        }
        return modelOfRows(annotation, method)
                .filter(model -> design.cases().get(0).inputs().size()
                        == model.parameters().size())
                .flatMap(model -> NextStrengthMeasure.beyond(
                        design.kinds(), model, design.cases().size()));
    }
}
