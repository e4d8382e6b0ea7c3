package org.coverwright.internal.parameter.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.util.DisplayText;

/** Keeps a record that is made whole, as an element or as a sealed type's subtype, within its own rules. */
final class RuledSamples {
    private final ValueSlot whole;
    private final List<ModelParameter> leaves = new ArrayList<>();
    private final Map<Integer, Value> preferred = new HashMap<>();
    private final List<ModelCondition> constraints;
    private final List<ModelCondition> validWhen;
    private final DomainSolver solver;

    /** @param nominal a value for each of the record's leaves, which the solver leaves only where it must */
    RuledSamples(ValueSlot whole, List<Value> nominal, SampleValues samples) {
        this.whole = whole;
        for (ValueSlot leaf : whole.leaves().toList()) {
            Value own = nominal.get(leaves.size());
            ValueType type = ValueTypes.of(leaf.type());
            preferred.put(leaves.size(), own);
            leaves.add(leaf.with(DomainResolver.declared(leaf.withValidated(true), samples)
                    .orElseGet(() -> SizedDomains.isText(leaf.type())
                            ? samples.sized(leaf, IntervalSet.of(Interval.ALL))
                            : type.scale() == null ? new Domain.Listed(List.of(own)) : Domain.of(type))));
        }
        this.constraints = RuleAnnotations.constraintsWithin(whole, samples.method(), leaves);
        this.validWhen = RuleAnnotations.validWhenWithin(whole, samples.method(), leaves);
        this.solver = new DomainSolver(leaves);
    }

    /** Values for the record's leaves that obey all its rules. */
    List<Value> nearest() {
        return solver.solve(ModelCondition.all(allRules()), Map.of(), preferred)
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

    /** Such values, of which the leaf at this index has the one given. */
    Optional<List<Value>> nearestWith(int leaf, Value value) {
        return solver.solve(ModelCondition.all(allRules()), Map.of(leaf, DomainSolver.among(List.of(value))), preferred)
                .solution();
    }

    private List<ModelCondition> allRules() {
        return Stream.concat(constraints.stream(), validWhen.stream()).toList();
    }
}
