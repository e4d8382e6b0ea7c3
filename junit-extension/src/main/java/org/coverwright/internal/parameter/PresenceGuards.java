package org.coverwright.internal.parameter;

import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.edge.TermSubstitution;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;

/**
 * Gives a rule its meaning where a part that it names is missing. A record's own rule says nothing where that record is
 * missing. Any other missing part reads as null, whatever value a technique has chosen for it.
 */
public final class PresenceGuards {
    private final PartNesting nesting;

    public PresenceGuards(List<ModelParameter> parameters) {
        this.nesting = new PartNesting(parameters);
    }

    /** @param within the index of the first parameter inside the rule's record, or {@link PartNesting#NONE} for a test's rule */
    ModelCondition guarded(ModelCondition rule, int within) {
        if (nesting.isFlat()) {
            return rule;
        }
        List<Term> given = within == PartNesting.NONE ? List.of() : nesting.presence(within);
        boolean always = rule.term().variables().stream().allMatch(each -> given.containsAll(nesting.presence(each)));
        Term term = always ? rule.term() : TermSubstitution.replace(rule.term(), test -> readingNull(test, given));
        return new ModelCondition(
                rule.text(), rule.place(), given.isEmpty() ? term : Term.or(new Term.Not(new Term.And(given)), term));
    }

    /** A condition of the test's own, such as a graph's cause. */
    public Term guarded(Term condition) {
        return nesting.isFlat() ? condition : TermSubstitution.replace(condition, test -> readingNull(test, List.of()));
    }

    private Term readingNull(Term test, List<Term> given) {
        BitSet reads = test.variables();
        // Java code that reads a holder too is given the value as it is put together.
        List<Term> needed = reads.stream()
                .filter(each -> !(test instanceof Term.Opaque
                        && nesting.holderOf(each) != PartNesting.NONE
                        && reads.get(nesting.holderOf(each))))
                .mapToObj(nesting::presence)
                .flatMap(List::stream)
                .filter(condition -> !given.contains(condition))
                .distinct()
                .toList();
        if (needed.isEmpty()) {
            return test;
        }
        Term present = new Term.And(needed);
        boolean holdsOfNull = !(test instanceof Term.Opaque) && reads.cardinality() == 1 && test.holds(each -> null);
        return holdsOfNull ? Term.or(new Term.Not(present), test) : Term.and(present, test);
    }
}
