package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;

/**
 * The cases that a design needs for their nominal values, which are no items. In a locked suite, a row with other
 * ordinary values serves as well, such as the nominal case from before a range was narrowed.
 */
final class NominalCases {
    private final List<ModelParameter> parameters;
    private final List<ParameterChoices> parameterChoices;

    /** By a case's id, each group of parameters for whose values the case is needed. */
    private final Map<String, List<List<Integer>>> purposes = new HashMap<>();

    NominalCases(List<ModelParameter> parameters, List<ParameterChoices> parameterChoices) {
        this.parameters = parameters;
        this.parameterChoices = parameterChoices;
    }

    /** Adds a case that is needed for all its values together. */
    void addWhole(Case nominal) {
        add(nominal, IntStream.range(0, parameters.size()).boxed().toList());
    }

    void add(Case nominal, List<Integer> forParameters) {
        purposes.computeIfAbsent(nominal.id(), id -> new ArrayList<>()).add(forParameters);
    }

    /** Whether the case has a purpose that none of the others serves. */
    boolean isNeeded(Case testCase, List<Case> others) {
        return !purposes.isEmpty()
                && purposes.getOrDefault(testCase.id(), List.of()).stream()
                        .anyMatch(group -> others.stream()
                                .noneMatch(other -> other.valid()
                                        && group.stream()
                                                .allMatch(index -> servesAs(
                                                        index,
                                                        other.inputs()
                                                                .get(index)
                                                                .value(),
                                                        testCase.inputs()
                                                                .get(index)
                                                                .value()))));
    }

    /** Whether the two values are the same choice, or lie between the same two boundaries. */
    private boolean servesAs(int index, Value other, Value nominal) {
        ParameterChoices choices = parameterChoices.get(index);
        int choice = choices.indexOf(other);
        if (other.key().equals(nominal.key()) || (choice >= 0 && choice == choices.indexOf(nominal))) {
            return true;
        }
        if (other.isAbsent() || nominal.isAbsent() || !(parameters.get(index).domain() instanceof RangedDomain range)) {
            return false;
        }
        Rational from = range.positionOf(other.sample());
        Rational to = range.positionOf(nominal.sample());
        return from != null
                && to != null
                && choices.choices().stream()
                        .filter(each -> each.counted() && !each.value().key().equals(nominal.key()))
                        .map(each -> range.positionOf(each.value().sample()))
                        .filter(Objects::nonNull)
                        .allMatch(boundary -> boundary.compareTo(from) * boundary.compareTo(to) > 0);
    }
}
