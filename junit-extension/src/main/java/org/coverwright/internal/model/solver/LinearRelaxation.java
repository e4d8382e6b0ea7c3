package org.coverwright.internal.model.solver;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Reads comparisons as linear inequalities over the candidate values. A parameter is the unknown with its own index. A
 * non-linear term, such as a product of two parameters, becomes an unknown with a negative number, known by its bounds.
 */
final class LinearRelaxation {
    private final VariableDomains domains;
    private final FourierMotzkinElimination system = new FourierMotzkinElimination();
    private final Map<Term, LinearExpression> standIns = new HashMap<>();
    private final Map<Integer, Interval> bounds = new HashMap<>();
    private boolean mayBeUndefined;

    /**
     * An operand of undecided sign that is multiplied by an infinity or divided by a floating zero, if there is one.
     */
    private @Nullable LinearExpression openSign;

    /** Whether a term that is not linear may still differ between the candidates, apart from {@link #openSign}. */
    private boolean varies;

    LinearRelaxation(VariableDomains domains) {
        this.domains = domains;
    }

    /** Whether both sides are numbers for all candidates. */
    boolean isDefined(Term.Comparison comparison) {
        return difference(comparison) != null && !mayBeUndefined;
    }

    /** Whether all candidates meet the comparison, or none; null if the bounds do not tell. */
    @Nullable
    Boolean isMet(SignedTerm comparison) {
        LinearExpression difference = difference((Term.Comparison) comparison.term());
        if (difference == null) {
            return null;
        }
        IntervalSet possible = IntervalSet.of(boundsOf(difference));
        IntervalSet wanted = IntervalArithmetic.satisfying(comparison.relation());
        boolean met = comparison.holdsIfUndefined();
        if (possible.intersect(wanted).isEmpty() && !(mayBeUndefined && met)) {
            return false;
        }
        boolean always = possible.intersect(wanted.complement()).isEmpty() && (!mayBeUndefined || met);
        return always ? Boolean.TRUE : null;
    }

    /** The positions of the comparison's one open parameter that meet it, or null if it is not linear in that. */
    @Nullable
    IntervalSet solveFor(SignedTerm comparison, int index) {
        LinearExpression difference = difference((Term.Comparison) comparison.term());
        if (openSign != null && openSign.coefficients().keySet().equals(Set.of(index))) {
            return solveBySign(comparison, index, openSign);
        }
        if (difference == null && standIns.isEmpty() && openSign == null && !varies) {
            // A side is null, infinite or undefined whatever this parameter is, so one candidate speaks for all.
            return allOrNone(comparison);
        }
        if (difference == null
                || mayBeUndefined
                || !difference.coefficients().keySet().equals(Set.of(index))) {
            return null;
        }
        return IntervalArithmetic.solveLinear(
                difference.coefficient(index),
                difference.constant(),
                IntervalArithmetic.satisfying(comparison.relation()));
    }

    /** Solves the comparison separately for the positions at which the sum is negative, zero and positive. */
    private @Nullable IntervalSet solveBySign(SignedTerm comparison, int index, LinearExpression sum) {
        Rational root = sum.constant().negate().dividedBy(sum.coefficient(index));
        IntervalSet solutions = IntervalSet.NONE;
        for (Interval piece : List.of(
                new Interval(null, true, root, true), Interval.point(root), new Interval(root, true, null, true))) {
            VariableDomains part = domains.copy();
            part.set(index, domains.get(index).within(piece));
            if (part.get(index).isEmpty()) {
                continue;
            }
            IntervalSet meeting = part.get(index).isFixed()
                    ? new LinearRelaxation(part).allOrNone(comparison)
                    : new LinearRelaxation(part).solveFor(comparison, index);
            if (meeting == null) {
                return null;
            }
            solutions = solutions.union(meeting.intersect(IntervalSet.of(piece)));
        }
        return solutions;
    }

    private IntervalSet allOrNone(SignedTerm comparison) {
        return comparison.term().holds(domains.best(comparison.term())) == comparison.truth()
                ? IntervalSet.ALL
                : IntervalSet.NONE;
    }

    /** Narrowed domains whose best candidates are likely to meet the atoms, or null if provably none do. */
    @Nullable
    VariableDomains propose(List<SignedTerm> atoms, WorkBudget budget) {
        for (SignedTerm atom : atoms) {
            LinearExpression difference =
                    atom.term() instanceof Term.Comparison comparison ? difference(comparison) : null;
            if (difference != null
                    && atom.relation() != ComparisonOperator.UNEQUAL
                    && !(mayBeUndefined && atom.holdsIfUndefined())) {
                system.require(
                        difference,
                        IntervalArithmetic.satisfying(atom.relation()).parts().get(0));
            }
        }
        VariableDomains point = domains.copy();
        boolean feasible = system.solve(budget, (unknown, allowed) -> {
            if (unknown < 0) {
                return anyIn(allowed, system.gridOf(unknown));
            }
            CandidateValues fitting = domains.get(unknown).within(allowed);
            if (fitting.isEmpty()) {
                return null;
            }
            CandidateValues chosen =
                    fitting.isFixed() ? fitting : fitting.split().get(0);
            point.set(unknown, chosen);
            return requireNonNull(chosen.hull()).lower();
        });
        return feasible ? point : null;
    }

    private static @Nullable Rational anyIn(Interval allowed, ValueGrid.@Nullable Steps grid) {
        Interval usable = grid == null ? allowed : grid.snap(allowed);
        if (usable == null || usable.isEmpty()) {
            return null;
        }
        Rational lower = usable.lower();
        Rational upper = usable.upper();
        Rational middle;
        if (usable.contains(Rational.ZERO)) {
            middle = Rational.ZERO;
        } else if (lower != null && upper != null) {
            middle = lower.midpoint(upper);
        } else {
            middle = lower != null
                    ? lower.plus(Rational.ONE)
                    : requireNonNull(upper).minus(Rational.ONE);
        }
        return grid == null ? middle : grid.floor(middle, false);
    }

    private @Nullable LinearExpression difference(Term.Comparison comparison) {
        mayBeUndefined = false;
        LinearExpression left = linear(comparison.left());
        LinearExpression right = linear(comparison.right());
        return left == null || right == null ? null : left.minus(right);
    }

    /** Null if the term is no number, or may be none for a reason other than a division by zero. */
    private @Nullable LinearExpression linear(Term term) {
        int[] open = domains.unfixedIn(term);
        if (open.length == 0) {
            return term.evaluate(domains.best(term)) instanceof Rational value ? LinearExpression.of(value) : null;
        }
        if (term instanceof Term.Arithmetic arithmetic) {
            LinearExpression left = linear(arithmetic.left());
            LinearExpression right = linear(arithmetic.right());
            return left == null || right == null
                    ? besideNonNumber(arithmetic, left, right)
                    : combine(arithmetic, left, right);
        }
        CandidateValues candidates = domains.get(open[0]);
        boolean sized = candidates instanceof CandidateValues.RangeCandidates stretches
                && stretches.domain().scale().dimension() == ScaleDimension.SIZE;
        Interval hull = term instanceof Term.Variable || sized ? candidates.hull() : null;
        if (hull == null) {
            return null;
        }
        return declare(
                open[0],
                hull,
                candidates instanceof CandidateValues.RangeCandidates stretches
                                && stretches.domain().scale().grid() instanceof ValueGrid.Steps steps
                        ? steps
                        : null);
    }

    /** Arithmetic in which an operand is null, NaN or infinite. */
    private @Nullable LinearExpression besideNonNumber(
            Term.Arithmetic term, @Nullable LinearExpression left, @Nullable LinearExpression right) {
        ArithmeticOperator operator = term.operator();
        if (!term.floating() || operator == ArithmeticOperator.PLUS || operator == ArithmeticOperator.MINUS) {
            return null;
        }
        if (operator.divides() && left != null) {
            boolean fixed = domains.unfixedIn(term.right()).length == 0;
            if (fixed && term.right().evaluate(domains.best(term)) instanceof Double divisor && divisor.isInfinite()) {
                return operator == ArithmeticOperator.REMAINDER ? left : LinearExpression.of(Rational.ZERO);
            }
            varies |= !fixed;
        } else if (left != null || right != null) {
            noteSignOf(left == null ? requireNonNull(right) : left);
        }
        return null;
    }

    private void noteSignOf(LinearExpression operand) {
        if (!operand.isConstant() && boundsOf(operand).contains(Rational.ZERO)) {
            openSign = operand;
        }
    }

    private @Nullable LinearExpression combine(Term.Arithmetic term, LinearExpression left, LinearExpression right) {
        ArithmeticOperator operator = term.operator();
        if (operator == ArithmeticOperator.PLUS || operator == ArithmeticOperator.MINUS) {
            return operator == ArithmeticOperator.PLUS ? left.plus(right) : left.minus(right);
        }
        if (operator == ArithmeticOperator.TIMES && (left.isConstant() || right.isConstant())) {
            return left.isConstant() ? right.times(left.constant()) : left.times(right.constant());
        }
        if (right.isConstant()) {
            Rational divisor = right.constant();
            if (divisor.signum() == 0) {
                if (term.floating()) {
                    noteSignOf(left);
                    varies |= domains.unfixedIn(term.right()).length > 0;
                }
                return null;
            }
            if (operator == ArithmeticOperator.DIVIDE) {
                return left.times(Rational.ONE.dividedBy(divisor));
            }
            LinearExpression quotient = quotient(term, left, divisor);
            return operator == ArithmeticOperator.QUOTIENT ? quotient : left.minus(quotient.times(divisor));
        }
        mayBeUndefined |= operator.divides() && boundsOf(right).contains(Rational.ZERO);
        // A floating quotient by zero is an infinity, whose sign follows that of the zero.
        Interval result = term.floating()
                        && operator == ArithmeticOperator.DIVIDE
                        && boundsOf(right).contains(Rational.ZERO)
                ? Interval.ALL
                : IntervalArithmetic.of(operator, boundsOf(left), boundsOf(right));
        if (operator == ArithmeticOperator.TIMES && left.equals(right)) {
            result = result.intersect(Interval.closed(Rational.ZERO, null));
        }
        return standIn(
                term,
                result.isEmpty() ? Interval.ALL : result,
                operator == ArithmeticOperator.QUOTIENT ? ValueGrid.Steps.WHOLE : null);
    }

    /** A whole unknown q such that the remainder, dividend - q * divisor, is small and has the dividend's sign. */
    private LinearExpression quotient(Term.Arithmetic term, LinearExpression dividend, Rational divisor) {
        Interval size = boundsOf(dividend);
        LinearExpression quotient = standIn(
                new Term.Arithmetic(ArithmeticOperator.QUOTIENT, term.left(), term.right()),
                IntervalArithmetic.of(ArithmeticOperator.QUOTIENT, size, Interval.point(divisor)),
                ValueGrid.Steps.WHOLE);
        system.require(
                dividend.minus(quotient.times(divisor)),
                IntervalArithmetic.signed(size, new Interval(divisor.abs().negate(), true, divisor.abs(), true)));
        return quotient;
    }

    private LinearExpression standIn(Term term, Interval within, ValueGrid.@Nullable Steps grid) {
        LinearExpression known = standIns.get(term);
        if (known == null) {
            known = declare(-1 - standIns.size(), within, grid);
            standIns.put(term, known);
        }
        return known;
    }

    private LinearExpression declare(int unknown, Interval within, ValueGrid.@Nullable Steps grid) {
        if (bounds.put(unknown, within) == null) {
            system.declare(unknown, within, grid);
        }
        return LinearExpression.unknown(unknown);
    }

    private Interval boundsOf(LinearExpression linear) {
        Interval sum = Interval.point(linear.constant());
        for (Map.Entry<Integer, Rational> part : linear.coefficients().entrySet()) {
            sum = IntervalArithmetic.plus(
                    sum, IntervalArithmetic.times(requireNonNull(bounds.get(part.getKey())), part.getValue()));
        }
        return sum;
    }
}
