package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.coverwright.internal.model.edge.TermSubstitution;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * Checks a case against a model's rules once, for all {@link RuleItem}s. Each item demands that nearly all the rules
 * hold, so checking them item by item would cost the square of their number for every case.
 */
final class RuleChecklist {
    private static final int NONE = -1;

    private final List<Term> checks = new ArrayList<>();
    private final Map<Term, Integer> numberByCheck = new HashMap<>();

    /** @param firstBroken the number of the first check that the values fail, or {@link #NONE} */
    record CheckedValues(ParameterValuation values, int firstBroken) implements ParameterValuation {
        @Override
        public @Nullable Object get(int index) {
            return values.get(index);
        }
    }

    /** @param valid the conjunction of the rules. Those in Java are left to the items, which know when to call them. */
    RuleChecklist(Term valid) {
        // The region of an edge repeats the rules in the form that substitution gives them.
        Term substituted = TermSubstitution.replace(valid, test -> test);
        for (Term check : ListEdits.joined(valid.conjuncts(), substituted.conjuncts())) {
            if (!RuleBoundaries.isInJava(check) && numberByCheck.putIfAbsent(check, checks.size()) == null) {
                checks.add(check);
            }
        }
    }

    CheckedValues check(ParameterValuation values) {
        for (int number = 0; number < checks.size(); number++) {
            if (!checks.get(number).holds(values)) {
                return new CheckedValues(values, number);
            }
        }
        return new CheckedValues(values, NONE);
    }

    /** A test that agrees with the condition, and does not repeat what {@link #check} has found. */
    Predicate<CheckedValues> testOf(Term condition) {
        var demanded = new BitSet();
        var others = new ArrayList<Term>();
        for (Term conjunct : condition.conjuncts()) {
            Integer number = numberByCheck.get(conjunct);
            if (number == null) {
                others.add(conjunct);
            } else {
                demanded.set(number);
            }
        }
        Term rest = new Term.And(others);
        return checked -> checked.firstBroken() == NONE
                ? rest.holds(checked.values())
                : !demanded.get(checked.firstBroken()) && condition.holds(checked.values());
    }
}
