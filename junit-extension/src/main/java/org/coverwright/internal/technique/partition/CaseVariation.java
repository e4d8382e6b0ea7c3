package org.coverwright.internal.technique.partition;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.VariedInputs;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.VariedList;

/** Makes the cases that vary a model's base values, each at a cost that follows what it varies. */
final class CaseVariation {
    // Beyond so many inputs, a name is cut before it comes to the last of them.
    private static final int NAMED_IN_FULL = 8;

    private final InputModel model;
    private final List<Value> base;
    private final List<Value> maskedBase;
    private final VariedInputs.BaseInputs baseInputs;
    private final Term validWhen;

    /** @param base a valid value for each parameter */
    CaseVariation(InputModel model, List<Value> base) {
        this.model = model;
        this.base = base;
        this.validWhen = ModelCondition.all(model.validWhen());
        Case baseCase = model.caseOf(base);
        this.maskedBase = baseCase.values();
        boolean nested = !model.nesting().isFlat()
                || model.parameters().stream().anyMatch(each -> !each.path().equals(each.name()));
        this.baseInputs = new VariedInputs.BaseInputs(baseCase.inputs(), nested || base.size() > NAMED_IN_FULL);
    }

    /** The same case as {@link InputModel#caseOf} gives. */
    Case caseOf(List<Value> values) {
        PartNesting nesting = model.nesting();
        var changes = new HashMap<Integer, Value>();
        List<Value> masked = new VariedList<>(maskedBase, changes);
        List<Integer> varied =
                VariedList.changedIn(values, base).stream().sorted().toList();
        for (int parameter : varied) {
            for (int i = parameter, end = nesting.endOfParts(parameter); i < end; i++) {
                changes.put(i, nesting.exists(i, masked) ? values.get(i) : Value.ABSENT);
            }
        }
        // An invalid value is what a case is about; otherwise the innermost part is, for whose sake its holders
        // changed.
        var inputs = new LinkedHashMap<Integer, ParameterValue>();
        changes.keySet().stream()
                .filter(i -> !masked.get(i).equals(maskedBase.get(i)))
                .sorted(Comparator.comparing((Integer i) -> masked.get(i).valid())
                        .thenComparing(
                                i -> values.get(i).key().equals(base.get(i).key()))
                        .thenComparing(i -> nesting.endOfParts(i) > i + 1)
                        .thenComparing(i -> i))
                .forEachOrdered(
                        i -> inputs.put(i, new ParameterValue(baseInputs.names().get(i), masked.get(i))));
        boolean valid =
                changes.values().stream().allMatch(Value::valid) && validWhen.holds(ParameterValuation.of(masked));
        return new Case(new VariedInputs(baseInputs, inputs), valid, List.of(), null, "");
    }
}
