package org.coverwright.internal.partition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import org.coverwright.internal.design.Assignment;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Infeasible;
import org.coverwright.internal.design.Value;

/**
 * One parameter's choices.
 *
 * @param kind the kind of coverage item that they are
 * @param nominal what the parameter is while another one varies
 * @param finder gives the index of the choice that a value is or belongs to, or -1
 * @param infeasible the choices that the technique asks for and the type cannot hold
 */
record Factor(
        String kind, List<Choice> choices, Value nominal, ToIntFunction<Value> finder, List<Infeasible> infeasible) {

    /** Choices that are single values, and so are known by their keys. */
    static Factor ofValues(String kind, List<Choice> choices, Value nominal) {
        var byKey = new HashMap<String, Integer>();
        choices.forEach(choice -> byKey.put(choice.value().key(), byKey.size()));
        return new Factor(kind, choices, nominal, value -> byKey.getOrDefault(value.key(), -1), List.of());
    }

    /** The factor with a further choice, which is no item, for each of the values that it does not have. */
    Factor with(String parameter, List<Value> values) {
        var all = new ArrayList<>(choices);
        var added = new HashMap<String, Integer>();
        for (Value value : values) {
            if (choices.stream().noneMatch(choice -> choice.value().key().equals(value.key()))) {
                added.put(value.key(), all.size());
                all.add(Choice.of(new Assignment(parameter, value).toString(), value, false));
            }
        }
        return new Factor(kind, all, nominal, value -> added.getOrDefault(value.key(), indexOf(value)), infeasible);
    }

    /** The values that stand for the valid choices. */
    List<Value> validValues() {
        return choices.stream().map(Choice::value).filter(Value::valid).toList();
    }

    /** The valid choices that are no items, other than the nominal value: the middles of further stretches. */
    List<Choice> middles() {
        return choices.stream()
                .filter(each -> !each.counted()
                        && each.value().valid()
                        && !each.value().key().equals(nominal.key()))
                .toList();
    }

    /** The case with each value replaced by the one that stands for its choice. */
    static Case represented(Case testCase, List<Factor> factors) {
        var inputs = new ArrayList<Assignment>();
        for (Assignment input : testCase.inputs()) {
            Factor factor = factors.get(inputs.size());
            int index = factor.indexOf(input.value());
            inputs.add(
                    index < 0
                            ? input
                            : new Assignment(
                                    input.parameter(), factor.choices.get(index).value()));
        }
        return testCase.valid() ? Case.of(inputs) : Case.of(inputs).invalid();
    }

    int indexOf(Value value) {
        return finder.applyAsInt(value);
    }
}
