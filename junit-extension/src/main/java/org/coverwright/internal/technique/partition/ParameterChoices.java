package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;

/**
 * The values or classes that a technique wants one parameter to take.
 *
 * @param kind the kind of coverage item that the choices are
 * @param nominal the parameter's value while another parameter varies
 * @param finder gives the index of the choice that a value is or belongs to, or -1
 * @param infeasible the choices that the technique asks for and the type cannot hold
 */
record ParameterChoices(
        String kind,
        List<ValueChoice> choices,
        Value nominal,
        ToIntFunction<Value> finder,
        List<InfeasibleItem> infeasible) {

    /** Choices that are single values, which are recognised by their keys. */
    static ParameterChoices ofValues(String kind, List<ValueChoice> choices, Value nominal) {
        var byKey = new HashMap<String, Integer>();
        choices.forEach(choice -> byKey.put(choice.value().key(), byKey.size()));
        return new ParameterChoices(kind, choices, nominal, value -> byKey.getOrDefault(value.key(), -1), List.of());
    }

    /**
     * A copy with a further choice for each of the values that is not yet among them. The added choices are no items.
     */
    ParameterChoices with(String parameter, List<Value> values) {
        var all = new ArrayList<>(choices);
        var added = new HashMap<String, Integer>();
        for (Value value : values) {
            if (choices.stream().noneMatch(choice -> choice.value().key().equals(value.key()))) {
                added.put(value.key(), all.size());
                all.add(ValueChoice.named(parameter, value, false));
            }
        }
        return new ParameterChoices(
                kind, all, nominal, value -> added.getOrDefault(value.key(), indexOf(value)), infeasible);
    }

    /** The values that stand for the valid choices. */
    List<Value> validValues() {
        return choices.stream().map(ValueChoice::value).filter(Value::valid).toList();
    }

    /**
     * The middle values of a range's further stretches: the valid choices that are neither items nor the nominal value.
     */
    List<ValueChoice> middles() {
        return choices.stream()
                .filter(each -> !each.counted()
                        && each.value().valid()
                        && !each.value().key().equals(nominal.key()))
                .toList();
    }

    /** The case with each value replaced by the one that stands for its choice. */
    static Case withRepresentatives(Case testCase, List<ParameterChoices> parameterChoices) {
        var inputs = new ArrayList<ParameterValue>();
        for (ParameterValue input : testCase.inputs()) {
            ParameterChoices ofParameter = parameterChoices.get(inputs.size());
            int index = ofParameter.indexOf(input.value());
            inputs.add(
                    index < 0
                            ? input
                            : new ParameterValue(
                                    input.parameter(),
                                    ofParameter.choices.get(index).value()));
        }
        return testCase.valid() ? Case.of(inputs) : Case.of(inputs).invalid();
    }

    int indexOf(Value value) {
        return value.isAbsent() ? -1 : finder.applyAsInt(value);
    }
}
