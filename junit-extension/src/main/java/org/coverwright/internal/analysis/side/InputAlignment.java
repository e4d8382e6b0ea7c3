package org.coverwright.internal.analysis.side;

import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.partition.OutputCriteria;
import org.coverwright.internal.util.DisplayText;

/** Lets the criteria of one method judge the cases of another, which may order its inputs and declare them otherwise. */
final class InputAlignment {

    private final Design other;
    private final String otherName;
    private final ModelLocation place;
    private final List<String> ownInputs;
    private final List<String> otherInputs;
    private final Map<String, ModelParameter> declared = new HashMap<>();

    InputAlignment(TestMethod measured, Design design, TestMethod against, Design other) {
        this.other = other;
        this.otherName = against.method().getName();
        this.place = measured.place().then("@MeasuredAgainst");
        this.ownInputs = inputsOf(design, place);
        this.otherInputs = inputsOf(other, place);
        if (!Set.copyOf(ownInputs).equals(Set.copyOf(otherInputs))) {
            throw place.error(
                    DisplayText.quote(otherName) + " takes " + DisplayText.list(otherInputs)
                            + ", and this method takes " + DisplayText.list(ownInputs),
                    "Give both the same inputs.");
        }
        for (ValueSlot slot : against.signature().parts()) {
            if (otherInputs.contains(slot.name())) {
                measured.signature().parts().stream()
                        .filter(each -> each.name().equals(slot.name()))
                        .forEach(each -> requireSameType(each, slot));
                DomainResolver.declared(slot, against)
                        .ifPresent(domain -> declared.put(slot.name(), slot.with(domain)));
            }
        }
        Case sample = reordered(design.cases().get(0), ownInputs, otherInputs);
        if (!other.criteria().stream().allMatch(criterion -> criterion.judges(sample))) {
            throw place.error(
                    DisplayText.quote(otherName)
                            + " follows another diagram or use case, in which this method's paths mean nothing",
                    "Give both the same model.");
        }
    }

    private static List<String> inputsOf(Design design, ModelLocation place) {
        Set<List<String>> lists = design.inputNames();
        if (lists.size() > 1) {
            throw place.error(
                    "some inputs are absent from some cases",
                    "Remove it: it needs the same inputs in every case of both methods.");
        }
        return lists.iterator().next();
    }

    private void requireSameType(ValueSlot slot, ValueSlot namesake) {
        if (!MethodType.methodType(slot.type())
                .wrap()
                .equals(MethodType.methodType(namesake.type()).wrap())) {
            throw place.error(
                    DisplayText.quote(slot.name()) + " has the type "
                            + namesake.type().getSimpleName() + " in " + DisplayText.quote(otherName) + ", and "
                            + slot.type().getSimpleName() + " here",
                    "Give it one type in both.");
        }
    }

    /** The other method's criteria, except those of its results, which only its own runs observe. */
    List<SideCriterion.ComputedCriterion> criteria() {
        List<Case> examples = other.cases().stream()
                .map(each -> reordered(each, otherInputs, ownInputs))
                .toList();
        return other.criteria().stream()
                .filter(criterion -> !OutputCriteria.countsResults(criterion))
                .map(criterion -> new MappedCriterion(
                        criterion.kind() + " of " + otherName,
                        criterion,
                        each -> withDeclaredValidity(reordered(each, ownInputs, otherInputs))))
                .map(criterion -> new SideCriterion.ComputedCriterion(criterion, examples))
                .toList();
    }

    private static Case reordered(Case testCase, List<String> from, List<String> to) {
        List<ParameterValue> inputs = to.stream()
                .map(input -> testCase.inputs().get(from.indexOf(input)))
                .toList();
        return new Case(inputs, testCase.valid(), List.of(), null, "");
    }

    /** The case with each value valid or not as the other method declares it. */
    private Case withDeclaredValidity(Case testCase) {
        List<ParameterValue> inputs = testCase.inputs().stream()
                .map(input -> asDeclared(input)
                        .filter(value -> value.valid() != input.value().valid())
                        .map(value -> new ParameterValue(input.parameter(), value))
                        .orElse(input))
                .toList();
        return inputs.equals(testCase.inputs()) ? testCase : Case.of(inputs);
    }

    private Optional<Value> asDeclared(ParameterValue input) {
        ModelParameter parameter = input.value().isAbsent() ? null : declared.get(input.parameter());
        if (parameter != null && parameter.domain() instanceof RangedDomain range) {
            return Optional.of(range.valueOf(input.value().sample()));
        } else if (parameter != null && parameter.domain() instanceof Domain.Listed listed) {
            return listed.find(input.value().sample(), parameter.type());
        }
        return Optional.empty();
    }
}
