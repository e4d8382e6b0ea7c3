package org.coverwright.internal.parameter.method;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.coverwright.Constraint;
import org.coverwright.ErrorGuessing;
import org.coverwright.RandomCases;
import org.coverwright.ValidWhen;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.ValueSlot;

/** Decides which parts that declare nothing are in a model: those that a rule reads, or that a technique's text names. */
final class UndeclaredParts {
    private UndeclaredParts() {}

    /**
     * The parameters of a method's model, at any depth.
     *
     * @param named each keeps its name and its domain; one that no parameter takes comes last
     */
    static List<ModelParameter> parameters(TestMethod method, List<ModelParameter> named) {
        Set<String> read = readByRules(method, named);
        // Stacked techniques must supply the same inputs, and these two vary every part.
        boolean padded = method.find(ErrorGuessing.class).isPresent()
                || method.find(RandomCases.class).isPresent();
        return withNamed(
                method,
                named,
                slot -> !(padded || read.contains(slot.path()))
                        ? Optional.empty()
                        : method.domainOf(slot).map(whole -> read.contains(slot.path()) ? whole : onlyNominal(whole)));
    }

    private static List<ModelParameter> withNamed(
            TestMethod method, List<ModelParameter> named, Function<ValueSlot, Optional<Domain>> ofUnnamedPart) {
        var byPath = new LinkedHashMap<String, ModelParameter>();
        named.forEach(parameter -> byPath.put(parameter.path(), parameter));
        var parameters = new ArrayList<ModelParameter>();
        for (ModelParameter read : InputModelReader.read(
                method,
                slot -> Optional.ofNullable(byPath.get(slot.path()))
                        .map(ModelParameter::domain)
                        .or(() -> slot.isParameter() ? Optional.empty() : ofUnnamedPart.apply(slot)))) {
            ModelParameter own = Objects.requireNonNullElse(byPath.remove(read.path()), read);
            parameters.add(new ModelParameter(own.name(), read.path(), own.type(), own.domain(), read.presence()));
        }
        parameters.addAll(byPath.values());
        return parameters;
    }

    private static Domain onlyNominal(Domain whole) {
        return new Domain.Listed(List.of(whole.nominalValue())).standingFor(any -> Optional.of(true));
    }

    private static Set<String> readByRules(TestMethod method, List<ModelParameter> named) {
        boolean ruled = !method.findAll(Constraint.class).isEmpty()
                || !method.findAll(ValidWhen.class).isEmpty()
                || method.signature().fillable().stream()
                        .flatMap(ValueSlot::deepTree)
                        .anyMatch(RuleAnnotations::hasRules);
        if (!ruled || method.signature().parts().stream().allMatch(slot -> slot.isParameter() || slot.varies())) {
            return Set.of();
        }
        InputModel all = method.modelOver(withNamed(method, named, method::domainOf));
        return all.valid().variables().stream()
                .mapToObj(index -> all.parameters().get(index).path())
                .collect(Collectors.toSet());
    }
}
