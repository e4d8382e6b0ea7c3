package org.coverwright.internal.analysis.side;

import java.lang.annotation.Annotation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.analysis.diagnosis.CaseVariations;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;

/**
 * A test method with its design, for the analyses that follow: measuring it by other criteria, and varying its cases.
 *
 * @param readers the reader of each of the method's technique annotations, in order
 */
public record DesignedMethod(TestMethod method, Map<Annotation, TechniqueReader<Annotation>> readers, Design design) {

    /** For each technique that has a next strength, such as triples after pairs, the criterion of that strength. */
    public List<SideCriterion> nextStrengths() {
        var byKind = new LinkedHashMap<String, SideCriterion>();
        readers.forEach((annotation, reader) -> reader.nextStrength(annotation, method, design)
                .ifPresent(next -> byKind.putIfAbsent(next.kind(), next)));
        byKind.keySet().removeAll(design.kinds());
        return List.copyOf(byKind.values());
    }

    /** The criteria of the other techniques that the parameters' declarations allow. */
    public List<SideCriterion> otherTechniques() {
        boolean declares =
                method.signature().inputs().stream().anyMatch(slot -> ValueDeclarations.isDeclared(slot.element()));
        return declares && fits(method.model()) ? OtherTechniqueCriteria.beyond(design, method.model()) : List.of();
    }

    /** The cases' variations. Empty unless the cases are rows of values that may change within the rules. */
    public Optional<CaseVariations> variations() {
        return readers.entrySet().stream()
                .flatMap(each -> each.getValue().modelOfRows(each.getKey(), method).stream())
                .findFirst()
                .filter(this::fits)
                .map(model -> new CaseVariations(model, design));
    }

    /** The criteria of another method, named after that method and adapted to judge this method's cases. */
    public List<SideCriterion.ComputedCriterion> criteriaOf(TestMethod other, Design itsDesign) {
        return new InputAlignment(method, design, other, itsDesign).criteria();
    }

    private boolean fits(InputModel model) {
        return design.inputNames()
                .equals(Set.of(
                        model.parameters().stream().map(ModelParameter::name).toList()));
    }
}
