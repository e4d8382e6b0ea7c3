package org.coverwright.internal.parameter.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.ConditionSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.ValueSlot;

/** Keeps a record that is made whole, as an element or as a sealed type's subtype, within its own rules. */
final class RuledSamples {
    private final ValueSlot whole;
    private final List<ModelParameter> leaves = new ArrayList<>();
    private final Map<Integer, Value> preferred = new HashMap<>();
    private final List<ModelCondition> constraints;
    private final List<ModelCondition> validWhen;

    /** @param nominal a value for each of the record's leaves, which the solver leaves only where it must */
    RuledSamples(ValueSlot whole, List<Value> nominal, SampleValues samples) {
        this.whole = whole;
        for (ValueSlot leaf : whole.withValidated(true).leaves().toList()) {
            Value own = nominal.get(leaves.size());
            ValueType type = ValueTypes.of(leaf.type());
            preferred.put(leaves.size(), own);
            leaves.add(leaf.with(DomainResolver.declared(leaf, samples)
                    .orElseGet(() -> type.scale() == null ? new Domain.Listed(List.of(own)) : Domain.of(type))));
        }
        this.constraints = RuleAnnotations.constraintsWithin(whole, samples.method(), leaves);
        this.validWhen = RuleAnnotations.validWhenWithin(whole, leaves);
    }

    List<ModelCondition> validWhen() {
        return validWhen;
    }

    /** Values for the record's leaves that obey all its rules. */
    List<Value> nearest() {
        return solve(leaves, preferred, ModelCondition.all(allRules()))
                .solution()
                .orElseThrow(
                        () -> whole.place()
                                .error(
                                        "no " + whole.type().getSimpleName() + " was found that obeys "
                                                + DisplayText.list(allRules().stream()
                                                        .map(rule -> DisplayText.quote(rule.text()))
                                                        .toList()),
                                        "Declare values for its components that can, or supply the parameter's with @ValuesFrom."));
    }

    /** The leaves' values, with this one at its index and all others valid, such that no rule is broken. */
    SolverAnswer around(int leaf, Value value) {
        var fixed = new ArrayList<>(leaves);
        fixed.set(leaf, leaves.get(leaf).with(new Domain.Listed(List.of(value.withValidity(true)))));
        var others = new HashMap<>(preferred);
        others.remove(leaf);
        return solve(fixed, others, ModelCondition.all(allRules()));
    }

    /** Valid values for the leaves that break this {@code @ValidWhen} and no other rule. */
    SolverAnswer breaking(ModelCondition rule) {
        List<ModelCondition> others =
                allRules().stream().filter(each -> !each.equals(rule)).toList();
        return solve(leaves, preferred, new Term.And(List.of(ModelCondition.all(others), new Term.Not(rule.term()))));
    }

    List<ModelCondition> allRules() {
        return Stream.concat(constraints.stream(), validWhen.stream()).toList();
    }

    private static SolverAnswer solve(List<ModelParameter> parameters, Map<Integer, Value> near, Term condition) {
        return new ConditionSolver(parameters).solve(condition, near);
    }
}
