package org.coverwright.internal.technique.state.symbolic;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PickedFrom;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.edge.QuantityCheck;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.state.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * The evenly spaced values that each variable keeps to, by congruence analysis: under {@code total += 10 * qty}, a total
 * that starts at 0 is never 99, so the last one below 100 is 90.
 */
final class VariableGrids {
    private static final int MOST_ROUNDS = 40;

    /** The origin plus any multiple of the step. A step of zero is the origin alone. */
    private record Congruence(Rational origin, Rational step) {
        static final Congruence WHOLE = new Congruence(Rational.ZERO, Rational.ONE);

        Congruence join(Congruence other) {
            return new Congruence(origin, gcd(gcd(step, other.step), origin.minus(other.origin)));
        }

        Congruence plus(Congruence other) {
            return new Congruence(origin.plus(other.origin), gcd(step, other.step));
        }

        Congruence times(Congruence other) {
            return new Congruence(
                    origin.times(other.origin),
                    gcd(step.times(other.step), gcd(origin.times(other.step), other.origin.times(step))));
        }

        private static Rational gcd(Rational first, Rational second) {
            return first.signum() == 0
                    ? second.abs()
                    : second.signum() == 0 ? first.abs() : first.abs().gcd(second.abs());
        }
    }

    private final List<ModelParameter> variables;
    // A variable that has no entry is no number, or may have any value of its type.
    private final Map<Integer, Congruence> known = new HashMap<>();

    private VariableGrids(List<ModelParameter> variables) {
        this.variables = variables;
    }

    /** The variables, each with the narrowest grid that all walks keep to. */
    static List<ModelParameter> of(SymbolicModel model, Function<EventType, List<ModelParameter>> components) {
        var grids = new VariableGrids(model.variables());
        for (SymbolicModel.KnownSituation start : model.starts()) {
            for (int i = 0; i < grids.variables.size(); i++) {
                if (grids.variables.get(i).type().datum(start.variables().get(i)) instanceof Rational first) {
                    grids.known.merge(i, new Congruence(first, Rational.ZERO), Congruence::join);
                }
            }
        }
        boolean changed = true;
        for (int round = 0; changed; round++) {
            changed = false;
            for (SymbolicStep step : model.steps()) {
                Map<Term, Congruence> guarded = remaindersIn(step.guard());
                for (Map.Entry<Integer, Term> each : step.assigned().entrySet()) {
                    Congruence value = round < MOST_ROUNDS
                            ? grids.of(each.getValue(), components.apply(step.event()), guarded)
                            : null;
                    changed |= grids.widen(each.getKey(), value);
                }
            }
        }
        return IntStream.range(0, grids.variables.size())
                .mapToObj(grids::narrowed)
                .toList();
    }

    /** What a guard such as {@code amount % 20 == 0} says of each term whose remainder it fixes. */
    private static Map<Term, Congruence> remaindersIn(Term guard) {
        var fixed = new HashMap<Term, Congruence>();
        for (Term test : guard.conjuncts()) {
            QuantityCheck check = QuantityCheck.of(test).orElse(null);
            List<Interval> accepted =
                    check == null ? List.of() : check.accepted().parts();
            if (check != null
                    && accepted.size() == 1
                    && accepted.get(0).isPoint()
                    && check.quantity() instanceof Term.Arithmetic division
                    && division.operator() == ArithmeticOperator.REMAINDER
                    && division.right() instanceof Term.Constant divisor
                    && divisor.datum() instanceof Rational step) {
                fixed.put(
                        division.left(),
                        new Congruence(requireNonNull(accepted.get(0).lower()), step.abs()));
            }
        }
        return fixed;
    }

    private boolean widen(int variable, @Nullable Congruence value) {
        Congruence before = known.get(variable);
        if (before == null) {
            return false;
        }
        boolean whole = Set.of(Integer.class, Long.class)
                .contains(variables.get(variable).type().javaType());
        if (value == null && !whole) {
            known.remove(variable);
            return true;
        }
        Congruence after = before.join(value == null ? Congruence.WHOLE : value);
        known.put(variable, after);
        return !after.equals(before);
    }

    private @Nullable Congruence of(Term term, List<ModelParameter> components, Map<Term, Congruence> guarded) {
        Congruence own = byStructure(term, components, guarded);
        Congruence required = guarded.get(term);
        // Both hold, and the coarser says more.
        return required != null
                        && (own == null
                                || (own.step().signum() > 0 && own.step().compareTo(required.step()) < 0))
                ? required
                : own;
    }

    private @Nullable Congruence byStructure(
            Term term, List<ModelParameter> components, Map<Term, Congruence> guarded) {
        if (term instanceof Term.Constant constant && constant.datum() instanceof Rational number) {
            return new Congruence(number, Rational.ZERO);
        } else if (term instanceof Term.Variable variable) {
            return variable.index() < variables.size()
                    ? known.get(variable.index())
                    : of(components.get(variable.index() - variables.size()));
        } else if (!(term instanceof Term.Arithmetic)) {
            return term instanceof Term.LengthOf ? Congruence.WHOLE : null;
        }
        Congruence left = of(term.children().get(0), components, guarded);
        Congruence right = of(term.children().get(1), components, guarded);
        if (left == null || right == null) {
            return null;
        }
        return switch (((Term.Arithmetic) term).operator()) {
            case PLUS -> left.plus(right);
            case MINUS -> left.plus(new Congruence(right.origin().negate(), right.step()));
            case TIMES -> left.times(right);
            default -> null;
        };
    }

    private static @Nullable Congruence of(ModelParameter component) {
        Domain domain = PickedFrom.declared(component).domain();
        Congruence all = null;
        List<Value> listed = List.of();
        if (domain instanceof RangedDomain range && range.scale().grid() instanceof ValueGrid.Steps steps) {
            all = new Congruence(steps.origin(), steps.step());
            listed = range.extras().values();
        } else if (domain instanceof Domain.Listed values && values.others().equals(ValidityTest.NONE)) {
            listed = values.values();
        }
        for (Value value : listed) {
            if (value.valid() && component.type().datum(value.sample()) instanceof Rational number) {
                var point = new Congruence(number, Rational.ZERO);
                all = all == null ? point : all.join(point);
            }
        }
        return all;
    }

    private ModelParameter narrowed(int index) {
        ModelParameter variable = variables.get(index);
        Congruence values = known.get(index);
        if (values == null || !(variable.domain() instanceof RangedDomain range)) {
            return variable;
        }
        return variable.with(
                values.step().signum() == 0
                        ? range.over(IntervalSet.of(Interval.point(values.origin())))
                        : range.withScale(range.scale().withGrid(new ValueGrid.Steps(values.origin(), values.step()))));
    }
}
