package org.coverwright.internal.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.Solver;
import org.coverwright.internal.logic.Term;

/** Keeps a record that is made whole, as an element or as a sealed type's subtype, within its own rules. */
final class RuledSamples {
    private final Slot whole;
    private final List<Parameter> leaves = new ArrayList<>();
    private final Map<Integer, Value> preferred = new HashMap<>();
    private final List<Condition> constraints;
    private final List<Condition> validWhen;

    /** @param nominal a value for each of the record's leaves, which the solver leaves only where it must */
    RuledSamples(Slot whole, List<Value> nominal, Samples samples) {
        this.whole = whole;
        for (Slot leaf : whole.withValidated(true).leaves().toList()) {
            Value own = nominal.get(leaves.size());
            ValueType type = ValueTypes.of(leaf.type());
            preferred.put(leaves.size(), own);
            leaves.add(leaf.with(Domains.declared(leaf, samples)
                    .orElseGet(() -> type.scale() == null ? new Domain.Listed(List.of(own)) : Domain.of(type))));
        }
        this.constraints = Conditions.constraintsWithin(whole, samples.method(), leaves);
        this.validWhen = Conditions.validWhenWithin(whole, leaves);
    }

    List<Condition> validWhen() {
        return validWhen;
    }

    /** Values for the record's leaves that obey all its rules. */
    List<Value> nearest() {
        return solve(leaves, preferred, Condition.all(allRules()))
                .solution()
                .orElseThrow(
                        () -> whole.place()
                                .error(
                                        "no " + whole.type().getSimpleName() + " was found that obeys "
                                                + Text.list(allRules().stream()
                                                        .map(rule -> Text.quote(rule.text()))
                                                        .toList()),
                                        "Declare values for its components that can, or supply the parameter's with @ValuesFrom."));
    }

    /** The leaves' values, with this one at its index and all others valid, such that no rule is broken. */
    Answer around(int leaf, Value value) {
        var fixed = new ArrayList<>(leaves);
        fixed.set(leaf, leaves.get(leaf).with(new Domain.Listed(List.of(value.withValidity(true)))));
        var others = new HashMap<>(preferred);
        others.remove(leaf);
        return solve(fixed, others, Condition.all(allRules()));
    }

    /** Valid values for the leaves that break this {@code @ValidWhen} and no other rule. */
    Answer breaking(Condition rule) {
        List<Condition> others =
                allRules().stream().filter(each -> !each.equals(rule)).toList();
        return solve(leaves, preferred, new Term.And(List.of(Condition.all(others), new Term.Not(rule.term()))));
    }

    List<Condition> allRules() {
        return Stream.concat(constraints.stream(), validWhen.stream()).toList();
    }

    private static Answer solve(List<Parameter> parameters, Map<Integer, Value> near, Term condition) {
        return new Solver(parameters).solve(condition, near);
    }
}
