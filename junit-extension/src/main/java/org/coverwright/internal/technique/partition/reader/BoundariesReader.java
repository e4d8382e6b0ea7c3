package org.coverwright.internal.technique.partition.reader;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.Boundaries;
import org.coverwright.Points;
import org.coverwright.internal.analysis.side.OtherTechniqueCriteria;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.partition.BoundaryAnalysis;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.internal.technique.partition.OutputCriteria;
import org.coverwright.internal.technique.partition.ReferenceFunction;

/** Reads {@link Boundaries}. */
public final class BoundariesReader implements TechniqueReader<Boundaries> {

    @Override
    public Design design(Boundaries annotation, TestMethod method, DesignOptions options) {
        var depth = new BoundaryDepth(annotation.points(), annotation.invalid(), annotation.innerEdges());
        InputModel model = method.model();
        if (annotation.reference().isBlank()) {
            return BoundaryAnalysis.design(model, depth, annotation.combine(), null, options);
        }
        var reference = new ReferenceMethod(annotation.reference(), model, method);
        Optional<OutputCriteria> outcomes =
                method.outputs().stream().findFirst().map(OutputCriteria::new);
        Function<List<Value>, String> classOf = inputs -> {
            ReferenceFunction.ReferenceResult result = reference.apply(inputs);
            return result.thrown() != null
                    ? result.thrown().getSimpleName()
                    : outcomes.map(declared -> declared.classOf(result.value()))
                            .or(() -> ValueLabels.of(result.value()))
                            .orElseGet(() -> ValueLabels.typeOf(result.value()));
        };
        outcomes.ifPresent(
                declared -> reference.requireResultFor(method.outputs().get(0)));
        return reference.predict(BoundaryAnalysis.design(model, depth, annotation.combine(), classOf, options));
    }

    @Override
    public Optional<InputModel> modelOfRows(Boundaries annotation, TestMethod method) {
        return Optional.of(method.model());
    }

    @Override
    public Optional<SideCriterion> nextStrength(Boundaries annotation, TestMethod method, Design design) {
        return annotation.points() == Points.THREE_VALUE
                ? Optional.empty()
                : Optional.of(OtherTechniqueCriteria.threeValueBoundaries(
                        method.model(), annotation.invalid(), annotation.innerEdges()));
    }
}
