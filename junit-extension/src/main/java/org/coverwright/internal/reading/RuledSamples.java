package org.coverwright.internal.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.Solver;
import org.coverwright.internal.logic.Term;

/** Keeps a record that is made whole, as an element or as a sealed type's subtype, within its own rules. */
final class RuledSamples {
    private RuledSamples() {}

    /** Values for the record's leaves that obey its rules, as near the nominal ones as the solver finds them. */
    static List<Value> nearest(Slot whole, List<Value> nominal, Samples samples) {
        var leaves = new ArrayList<Parameter>();
        var preferred = new HashMap<Integer, Value>();
        for (Slot leaf : whole.leaves().toList()) {
            Value own = nominal.get(leaves.size());
            ValueType type = ValueTypes.of(leaf.type());
            preferred.put(leaves.size(), own);
            leaves.add(leaf.with(Domains.declared(leaf, samples)
                    .orElseGet(() -> type.scale() == null ? new Domain.Listed(List.of(own)) : Domain.of(type))));
        }
        List<Condition> rules = Conditions.ofValid(whole, samples.method(), leaves);
        return new Solver(leaves)
                .solve(new Term.And(rules.stream().map(Condition::term).toList()), preferred)
                .solution()
                .orElseThrow(
                        () -> whole.place()
                                .error(
                                        "no " + whole.type().getSimpleName() + " was found that obeys "
                                                + Text.list(rules.stream()
                                                        .map(rule -> Text.quote(rule.text()))
                                                        .toList()),
                                        "Declare values for its components that can, or supply the parameter's with @ValuesFrom."));
    }
}
