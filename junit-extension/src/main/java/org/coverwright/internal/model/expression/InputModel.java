package org.coverwright.internal.model.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;

/**
 * A method's inputs and the rules between them, which is all that the techniques over values need.
 *
 * @param constraints a case that breaks one is never generated, whether its values are valid or not
 * @param validWhen a case that breaks one is invalid
 * @param nesting follows from the parameters
 */
public record InputModel(
        ModelLocation place,
        List<ModelParameter> parameters,
        List<ModelCondition> constraints,
        List<ModelCondition> validWhen,
        PartNesting nesting) {

    public InputModel(
            ModelLocation place,
            List<ModelParameter> parameters,
            List<ModelCondition> constraints,
            List<ModelCondition> validWhen) {
        this(place, parameters, constraints, validWhen, new PartNesting(parameters));
    }

    public InputModel {
        parameters = List.copyOf(parameters);
        constraints = List.copyOf(constraints);
        validWhen = List.copyOf(validWhen);
    }

    /** The constraints, and then the {@code @ValidWhen} rules. */
    public List<ModelCondition> rules() {
        return Stream.concat(constraints.stream(), validWhen.stream()).toList();
    }

    /** The term that holds where no constraint is broken. */
    public Term allowed() {
        return ModelCondition.all(constraints);
    }

    /** The term that holds where no rule of either kind is broken. */
    public Term valid() {
        return ModelCondition.all(rules());
    }

    /** Whether no constraint forbids these values, one for each parameter. */
    public boolean allows(List<Value> values) {
        return allHold(constraints, values);
    }

    /**
     * The case with these values, one for each parameter, less the parts that they do not have. It is invalid if a value is,
     * or if it breaks a rule.
     */
    public Case caseOf(List<Value> chosen) {
        List<Value> values = nesting.masked(chosen);
        var inputs = new ArrayList<ParameterValue>(values.size());
        for (int i = 0; i < values.size(); i++) {
            inputs.add(new ParameterValue(parameters.get(i).name(), values.get(i)));
        }
        Case made = Case.of(inputs);
        return allHold(validWhen, values) ? made : made.invalid();
    }

    /** The values, with a nominal one for each absent part, so that a holder can change to one that has the part. */
    public List<Value> unmasked(List<Value> values) {
        if (values.stream().noneMatch(Value::isAbsent)) {
            return values;
        }
        var filled = new ArrayList<>(values);
        for (int i = 0; i < filled.size(); i++) {
            if (filled.get(i).isAbsent()) {
                ModelParameter part = parameters.get(i);
                filled.set(
                        i,
                        part.domain() instanceof Domain.Unrestricted
                                ? ValueLabels.constant(part.type().javaType() == String.class ? "" : null)
                                : part.domain().nominalValue());
            }
        }
        return filled;
    }

    private static boolean allHold(List<ModelCondition> conditions, List<Value> values) {
        if (conditions.isEmpty()) {
            return true;
        }
        ParameterValuation valuation = ParameterValuation.of(values);
        return conditions.stream().allMatch(condition -> condition.term().holds(valuation));
    }
}
