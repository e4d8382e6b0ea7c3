package org.coverwright.internal.model.edge;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/**
 * A comparison of a <em>subject</em> with one fixed value. The subject is a {@linkplain QuantityCheck quantity}, or a
 * parameter whose values have no order.
 *
 * @param accepted the numbers for which it holds; null if the subject has no order
 */
record SubjectComparison(
        Term subject,
        ComparisonOperator relation,
        @Nullable Object datum,
        @Nullable IntervalSet accepted) {

    /** What a quantity is where it is no number. */
    private static final IntervalSet OFF_LINE = new IntervalSet(List.of(), MemberSet.ALL);

    static Optional<SubjectComparison> of(Term test) {
        if (!(test instanceof Term.Comparison comparison)) {
            return Optional.empty();
        }
        boolean fixedRight = comparison.right() instanceof Term.Constant;
        if (!((fixedRight ? comparison.right() : comparison.left()) instanceof Term.Constant fixed)) {
            return Optional.empty();
        }
        if ((fixedRight ? comparison.left() : comparison.right()) instanceof Term.Variable variable
                && variable.type().scale() == null
                && !comparison.relation().needsOrder()) {
            return Optional.of(new SubjectComparison(variable, comparison.relation(), fixed.datum(), null));
        }
        // A parameter that cancels out of the quantity can still make the comparison undefined.
        return QuantityCheck.of(test)
                .filter(check -> check.quantity().variables().equals(test.variables()))
                .map(check -> new SubjectComparison(
                        check.quantity(),
                        comparison.relation(),
                        check.accepted().ends().get(0),
                        check.accepted()));
    }

    /** The set of just the fixed value. */
    ValueSet named() {
        return datum instanceof Rational cut ? IntervalSet.of(Interval.point(cut)) : MemberSet.of(datum);
    }

    /** Whether it holds for all these values of the subject, or for none; null if that depends. */
    @Nullable
    Boolean verdictFor(ValueSet values) {
        boolean elsewhere = relation == ComparisonOperator.UNEQUAL;
        if (accepted == null) {
            if (!(values instanceof MemberSet members)) {
                return null;
            } else if (!members.contains(datum)) {
                return elsewhere;
            }
            return (!members.excluded() && members.named().size() == 1) ? !elsewhere : null;
        }
        if (values.equals(OFF_LINE)) {
            return elsewhere;
        }
        if (!(values instanceof IntervalSet set && datum instanceof Rational cut)
                || set.parts().isEmpty()
                || !set.offLine().isEmpty()) {
            return null;
        }
        Interval first = set.parts().get(0);
        Interval last = set.parts().get(set.parts().size() - 1);
        var hull = new Interval(first.lower(), first.lowerOpen(), last.upper(), last.upperOpen());
        if (hull.contains(cut)) {
            return hull.isPoint() ? accepted.contains(cut) : null;
        }
        boolean above = hull.lower() != null && hull.lower().compareTo(cut) >= 0;
        return accepted.contains(above ? cut.plus(Rational.ONE) : cut.minus(Rational.ONE));
    }
}
