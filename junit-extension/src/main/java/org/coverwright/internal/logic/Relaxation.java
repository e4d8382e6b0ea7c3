package org.coverwright.internal.logic;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.domain.Dimension;
import org.coverwright.internal.domain.Grid;
import org.coverwright.internal.domain.Interval;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Members;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Reads comparisons as linear ones over a box. A parameter is the unknown of its own index. What is not linear, such as
 * a product of two parameters, becomes a further unknown with a negative number, known only by its bounds.
 */
final class Relaxation {
    private final Box box;
    private final Elimination system = new Elimination();
    private final Map<Term, Linear> standIns = new HashMap<>();
    private final Map<Integer, Interval> bounds = new HashMap<>();
    private boolean mayBeUndefined;

    /** A factor of an infinity, or what is divided by a floating zero, if its sign is open: the result follows that. */
    private @Nullable Linear openSign;

    /** Whether a term that is not linear may still differ between the candidates, apart from {@link #openSign}. */
    private boolean varies;

    Relaxation(Box box) {
        this.box = box;
    }

    /** Whether both sides are numbers for all candidates. */
    boolean isDefined(Term.Comparison comparison) {
        return difference(comparison) != null && !mayBeUndefined;
    }

    /** Whether all candidates meet the comparison, or none; null if the bounds do not tell. */
    @Nullable
    Boolean isMet(Goal comparison) {
        Linear difference = difference((Term.Comparison) comparison.term());
        if (difference == null) {
            return null;
        }
        Intervals possible = Intervals.of(boundsOf(difference));
        Intervals wanted = Bounds.satisfying(comparison.relation());
        boolean met = comparison.holdsIfUndefined();
        if (possible.intersect(wanted).isEmpty() && !(mayBeUndefined && met)) {
            return false;
        }
        boolean always = possible.intersect(wanted.complement()).isEmpty() && (!mayBeUndefined || met);
        return always ? Boolean.TRUE : null;
    }

    /** The positions of the comparison's one open parameter that meet it, or null if it is not linear in that. */
    @Nullable
    Intervals solveFor(Goal comparison, int index) {
        Linear difference = difference((Term.Comparison) comparison.term());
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
        Interval shift = Interval.point(difference.constant().negate());
        Rational inverse = Rational.ONE.dividedBy(difference.coefficient(index));
        return new Intervals(
                Bounds.satisfying(comparison.relation()).parts().stream()
                        .map(part -> Bounds.times(Bounds.plus(part, shift), inverse))
                        .toList(),
                Members.NONE);
    }

    /** Solves the comparison separately for the positions at which the sum is negative, zero and positive. */
    private @Nullable Intervals solveBySign(Goal comparison, int index, Linear sum) {
        Rational root = sum.constant().negate().dividedBy(sum.coefficient(index));
        Intervals solutions = Intervals.NONE;
        for (Interval piece : List.of(
                new Interval(null, true, root, true), Interval.point(root), new Interval(root, true, null, true))) {
            Box part = box.copy();
            part.set(index, box.get(index).within(piece));
            if (part.get(index).isEmpty()) {
                continue;
            }
            Intervals meeting = part.get(index).isFixed()
                    ? new Relaxation(part).allOrNone(comparison)
                    : new Relaxation(part).solveFor(comparison, index);
            if (meeting == null) {
                return null;
            }
            solutions = solutions.union(meeting.intersect(Intervals.of(piece)));
        }
        return solutions;
    }

    private Intervals allOrNone(Goal comparison) {
        return comparison.term().holds(box.best(comparison.term())) == comparison.truth()
                ? Intervals.ALL
                : Intervals.NONE;
    }

    /** A box whose best candidates are likely to meet the atoms, or null if it is proved that none do. */
    @Nullable
    Box propose(List<Goal> atoms, Budget budget) {
        for (Goal atom : atoms) {
            Linear difference = atom.term() instanceof Term.Comparison comparison ? difference(comparison) : null;
            if (difference != null
                    && atom.relation() != Relation.UNEQUAL
                    && !(mayBeUndefined && atom.holdsIfUndefined())) {
                system.require(
                        difference, Bounds.satisfying(atom.relation()).parts().get(0));
            }
        }
        Box point = box.copy();
        boolean feasible = system.solve(budget, (unknown, allowed) -> {
            if (unknown < 0) {
                return anyIn(allowed, system.gridOf(unknown));
            }
            Candidates fitting = box.get(unknown).within(allowed);
            if (fitting.isEmpty()) {
                return null;
            }
            Candidates chosen = fitting.isFixed() ? fitting : fitting.split().get(0);
            point.set(unknown, chosen);
            return requireNonNull(chosen.hull()).lower();
        });
        return feasible ? point : null;
    }

    private static @Nullable Rational anyIn(Interval allowed, Grid.@Nullable Steps grid) {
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

    private @Nullable Linear difference(Term.Comparison comparison) {
        mayBeUndefined = false;
        Linear left = linear(comparison.left());
        Linear right = linear(comparison.right());
        return left == null || right == null ? null : left.minus(right);
    }

    /** Null if the term is no number, or may be none for a reason other than a division by zero. */
    private @Nullable Linear linear(Term term) {
        int[] open = box.open(term);
        if (open.length == 0) {
            return term.evaluate(box.best(term)) instanceof Rational value ? Linear.of(value) : null;
        }
        if (term instanceof Term.Arithmetic arithmetic) {
            Linear left = linear(arithmetic.left());
            Linear right = linear(arithmetic.right());
            return left == null || right == null
                    ? besideNonNumber(arithmetic, left, right)
                    : combine(arithmetic, left, right);
        }
        Candidates candidates = box.get(open[0]);
        boolean sized = candidates instanceof Candidates.Stretches stretches
                && stretches.domain().scale().dimension() == Dimension.SIZE;
        Interval hull = term instanceof Term.Variable || sized ? candidates.hull() : null;
        if (hull == null) {
            return null;
        }
        return declare(
                open[0],
                hull,
                candidates instanceof Candidates.Stretches stretches
                                && stretches.domain().scale().grid() instanceof Grid.Steps steps
                        ? steps
                        : null);
    }

    /** Arithmetic in which an operand is null, NaN or infinite. */
    private @Nullable Linear besideNonNumber(Term.Arithmetic term, @Nullable Linear left, @Nullable Linear right) {
        Operator operator = term.operator();
        if (!term.floating() || operator == Operator.PLUS || operator == Operator.MINUS) {
            return null;
        }
        if (operator.divides() && left != null) {
            boolean fixed = box.open(term.right()).length == 0;
            if (fixed && term.right().evaluate(box.best(term)) instanceof Double divisor && divisor.isInfinite()) {
                return operator == Operator.REMAINDER ? left : Linear.of(Rational.ZERO);
            }
            varies |= !fixed;
        } else if (left != null || right != null) {
            noteSignOf(left == null ? requireNonNull(right) : left);
        }
        return null;
    }

    private void noteSignOf(Linear operand) {
        if (!operand.isConstant() && boundsOf(operand).contains(Rational.ZERO)) {
            openSign = operand;
        }
    }

    private @Nullable Linear combine(Term.Arithmetic term, Linear left, Linear right) {
        Operator operator = term.operator();
        if (operator == Operator.PLUS || operator == Operator.MINUS) {
            return operator == Operator.PLUS ? left.plus(right) : left.minus(right);
        }
        if (operator == Operator.TIMES && (left.isConstant() || right.isConstant())) {
            return left.isConstant() ? right.times(left.constant()) : left.times(right.constant());
        }
        if (right.isConstant()) {
            Rational divisor = right.constant();
            if (divisor.signum() == 0) {
                if (term.floating()) {
                    noteSignOf(left);
                    varies |= box.open(term.right()).length > 0;
                }
                return null;
            }
            if (operator == Operator.DIVIDE) {
                return left.times(Rational.ONE.dividedBy(divisor));
            }
            Linear quotient = quotient(term, left, divisor);
            return operator == Operator.QUOTIENT ? quotient : left.minus(quotient.times(divisor));
        }
        mayBeUndefined |= operator.divides() && boundsOf(right).contains(Rational.ZERO);
        // A floating quotient by zero is an infinity, whose sign follows that of the zero.
        Interval result = term.floating()
                        && operator == Operator.DIVIDE
                        && boundsOf(right).contains(Rational.ZERO)
                ? Interval.ALL
                : Bounds.of(operator, boundsOf(left), boundsOf(right));
        if (operator == Operator.TIMES && left.equals(right)) {
            result = result.intersect(Interval.closed(Rational.ZERO, null));
        }
        return standIn(
                term,
                result.isEmpty() ? Interval.ALL : result,
                operator == Operator.QUOTIENT ? Grid.Steps.WHOLE : null);
    }

    /** A whole unknown q such that the remainder, dividend - q * divisor, is small and has the dividend's sign. */
    private Linear quotient(Term.Arithmetic term, Linear dividend, Rational divisor) {
        Interval size = boundsOf(dividend);
        Linear quotient = standIn(
                new Term.Arithmetic(Operator.QUOTIENT, term.left(), term.right()),
                Bounds.of(Operator.QUOTIENT, size, Interval.point(divisor)),
                Grid.Steps.WHOLE);
        system.require(
                dividend.minus(quotient.times(divisor)),
                Bounds.signed(size, new Interval(divisor.abs().negate(), true, divisor.abs(), true)));
        return quotient;
    }

    private Linear standIn(Term term, Interval within, Grid.@Nullable Steps grid) {
        Linear known = standIns.get(term);
        if (known == null) {
            known = declare(-1 - standIns.size(), within, grid);
            standIns.put(term, known);
        }
        return known;
    }

    private Linear declare(int unknown, Interval within, Grid.@Nullable Steps grid) {
        if (bounds.put(unknown, within) == null) {
            system.declare(unknown, within, grid);
        }
        return Linear.unknown(unknown);
    }

    private Interval boundsOf(Linear linear) {
        Interval sum = Interval.point(linear.constant());
        for (Map.Entry<Integer, Rational> part : linear.coefficients().entrySet()) {
            sum = Bounds.plus(sum, Bounds.times(requireNonNull(bounds.get(part.getKey())), part.getValue()));
        }
        return sum;
    }
}
