package org.coverwright.internal.technique.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;

/**
 * A method's constraints, which are rules about the values that a tree's classes stand for.
 *
 * @param parameters each with the values of all its classes, and all of those marked valid
 * @param patterns by index, the declared domains of the parameters whose listed values are only samples
 * @param choices for each parameter, the classes that give it a value
 */
public record ValueConstraints(
        List<ModelParameter> parameters,
        List<List<ClassChoice>> choices,
        List<ModelCondition> conditions,
        Map<Integer, Domain> patterns) {

    public static final ValueConstraints NONE = new ValueConstraints(List.of(), List.of(), List.of(), Map.of());

    /** A class of a parameter, with the term that holds when the parameter's value belongs to the class. */
    public record ClassChoice(TreeNode node, Term holds) {}

    /**
     * The nominal inputs, with the values that the conditions read replaced where the conditions require it.
     *
     * @param solution finds values that satisfy the conditions, given the preferred ones
     */
    List<ParameterValue> moved(List<ParameterValue> nominal, Function<Map<Integer, Value>, List<Value>> solution) {
        BitSet read = ModelCondition.all(conditions).variables();
        var indexes = new HashMap<String, Integer>();
        read.stream().forEach(index -> indexes.put(parameters.get(index).name(), index));
        var preferred = new HashMap<Integer, Value>();
        for (ParameterValue input : nominal) {
            if (indexes.containsKey(input.parameter())) {
                preferred.put(indexes.get(input.parameter()), input.value().withValidity(true));
            }
        }
        List<Value> found = solution.apply(preferred);
        var moved = new ArrayList<ParameterValue>();
        for (ParameterValue input : nominal) {
            Integer index = indexes.get(input.parameter());
            Value value = index == null ? input.value() : found.get(index);
            boolean same = value.key().equals(input.value().key());
            moved.add(
                    same
                            ? input
                            : new ParameterValue(
                                    input.parameter(),
                                    value.withValidity(input.value().valid())));
        }
        return moved;
    }
}
