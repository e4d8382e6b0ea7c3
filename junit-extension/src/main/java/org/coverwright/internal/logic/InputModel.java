package org.coverwright.internal.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.design.Assignment;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Parameter;

/**
 * A method's inputs and the rules between them, which is all that the techniques over values need.
 *
 * @param constraints a case that breaks one is never generated, whether its values are valid or not
 * @param validWhen a case that breaks one is invalid
 */
public record InputModel(
        Place place, List<Parameter> parameters, List<Condition> constraints, List<Condition> validWhen) {

    public InputModel {
        parameters = List.copyOf(parameters);
        constraints = List.copyOf(constraints);
        validWhen = List.copyOf(validWhen);
    }

    /** The constraints, and then the rules of validity. */
    public List<Condition> rules() {
        return Stream.concat(constraints.stream(), validWhen.stream()).toList();
    }

    /** The term that holds where no constraint is broken. */
    public Term allowed() {
        return Condition.all(constraints);
    }

    /** The term that holds where no rule of either kind is broken. */
    public Term valid() {
        return Condition.all(rules());
    }

    /** Whether no constraint forbids these values, one for each parameter. */
    public boolean allows(List<Value> values) {
        return allHold(constraints, values);
    }

    /** The case with these values, one for each parameter, marked by their validity alone and together. */
    public Case caseOf(List<Value> values) {
        var inputs = new ArrayList<Assignment>(values.size());
        for (int i = 0; i < values.size(); i++) {
            inputs.add(new Assignment(parameters.get(i).name(), values.get(i)));
        }
        Case made = Case.of(inputs);
        return allHold(validWhen, values) ? made : made.invalid();
    }

    private static boolean allHold(List<Condition> conditions, List<Value> values) {
        Valuation valuation = Valuation.of(values);
        return conditions.stream().allMatch(condition -> condition.term().holds(valuation));
    }
}
