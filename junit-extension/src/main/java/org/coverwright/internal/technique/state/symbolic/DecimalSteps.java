package org.coverwright.internal.technique.state.symbolic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.edge.ComparisonEdges;
import org.coverwright.internal.model.edge.QuantityCheck;
import org.coverwright.internal.model.edge.TermSubstitution;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.util.ListEdits;

/**
 * Gives a step to the decimals of an event, so that each edge of a guard has a nearest value. A float or a double gets one
 * if the model computes with it: the model's sums are exact, and code would round its next value away.
 */
final class DecimalSteps {
    /** Sums of quarters are exact in floating point too. */
    private static final ValueGrid.Steps QUARTERS =
            new ValueGrid.Steps(Rational.ZERO, Rational.ONE.dividedBy(Rational.of(4)));

    private DecimalSteps() {}

    /**
     * @param first the variables' first values
     * @param assigned the values that the event's transitions give to variables
     */
    static List<ModelParameter> of(
            List<ModelParameter> variables, List<?> first, EventType event, List<Term> guards, List<Term> assigned) {
        var all = new ArrayList<>(ListEdits.joined(variables, event.components()));
        boolean continuous = false;
        for (int i = variables.size(); i < all.size(); i++) {
            if (!(all.get(i).domain() instanceof RangedDomain range)) {
                continue;
            }
            ValueGrid grid = range.scale().grid();
            if (grid instanceof ValueGrid.Floating && isComputedWith(i, guards, assigned)) {
                grid = keepsToQuarters(range, first, guards) ? QUARTERS : new ValueGrid.Continuous();
                all.set(i, all.get(i).with(range.withScale(range.scale().withGrid(grid))));
            }
            continuous |= grid instanceof ValueGrid.Continuous;
        }
        return List.copyOf(
                (continuous ? ComparisonEdges.stepped(guards, all) : all).subList(variables.size(), all.size()));
    }

    private static boolean isComputedWith(int parameter, List<Term> guards, List<Term> assigned) {
        return assigned.stream().anyMatch(value -> value.variables().get(parameter))
                || TermSubstitution.testsOf(new Term.And(guards)).stream()
                        .map(Term::variables)
                        .anyMatch(read -> read.get(parameter) && read.cardinality() > 1);
    }

    private static boolean keepsToQuarters(RangedDomain range, List<?> first, List<Term> guards) {
        return first.stream()
                        .allMatch(value ->
                                !(value instanceof BigDecimal number) || QUARTERS.contains(Rational.of(number)))
                && Stream.concat(
                                range.valid().ends().stream(),
                                TermSubstitution.testsOf(new Term.And(guards)).stream()
                                        .flatMap(test -> QuantityCheck.of(test).stream())
                                        .flatMap(check -> check.accepted().ends().stream()))
                        .allMatch(QUARTERS::contains);
    }
}
