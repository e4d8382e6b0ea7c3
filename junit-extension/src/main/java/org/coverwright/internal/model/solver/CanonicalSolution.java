package org.coverwright.internal.model.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/**
 * Picks one of a condition's solutions by what the condition means, so that every spelling of it gives the same values.
 * Each parameter in turn takes the first of its favourite values that it can. Parameters that can take none then go as
 * near to their nominal value as they can, and below it where two values are equally near.
 */
public final class CanonicalSolution {

    private static final int MOST_HALVINGS = 160;

    private final DomainSolver solver;
    private final Term condition;
    private final Map<Integer, Domain> narrowed = new TreeMap<>();
    private final Map<Integer, Value> preferred = new TreeMap<>();
    private List<Value> best = List.of();

    private CanonicalSolution(DomainSolver solver, Term condition) {
        this.solver = solver;
        this.condition = condition;
    }

    /**
     * @param fixed by parameter index, the values that the solution must have, valid or not
     * @param favourites for each parameter, valid values in the order of preference; there may be none
     */
    public static SolverAnswer of(
            DomainSolver solver, Term condition, Map<Integer, Value> fixed, List<List<Value>> favourites) {
        return new CanonicalSolution(solver, condition).find(fixed, favourites);
    }

    private SolverAnswer find(Map<Integer, Value> fixed, List<List<Value>> favourites) {
        for (int index = 0; index < favourites.size(); index++) {
            if (!favourites.get(index).isEmpty()) {
                preferred.put(index, favourites.get(index).get(0));
            }
        }
        fixed.forEach((index, value) -> narrowed.put(index, DomainSolver.among(List.of(value))));
        List<Integer> free = condition.variables().stream()
                .filter(index -> !fixed.containsKey(index))
                .boxed()
                .toList();
        var allFavourite = new TreeMap<Integer, Domain>();
        free.stream()
                .filter(index -> !favourites.get(index).isEmpty())
                .forEach(index -> allFavourite.put(index, DomainSolver.among(favourites.get(index))));
        if (allFavourite.isEmpty() || !narrow(allFavourite)) {
            SolverAnswer any = solver.solve(condition, narrowed, preferred);
            if (!(any instanceof SolverAnswer.Found found)) {
                return any;
            }
            best = found.values();
        }
        var others = new ArrayList<Integer>();
        for (int index : free) {
            if (favourites.get(index).stream().noneMatch(value -> fix(index, value))) {
                others.add(index);
            }
        }
        for (int index : others) {
            moveTowardNominal(index);
            fix(index, best.get(index));
        }
        var values = new ArrayList<>(best);
        fixed.forEach(values::set);
        return new SolverAnswer.Found(values);
    }

    /** Keeps the parameter at the value from now on, if some solution has it. */
    private boolean fix(int index, Value value) {
        Domain only = DomainSolver.among(List.of(value));
        if (best.get(index).key().equals(value.key())) {
            narrowed.put(index, only);
            return true;
        }
        return narrow(Map.of(index, only));
    }

    private boolean narrow(Map<Integer, Domain> domains) {
        var tried = new TreeMap<>(narrowed);
        tried.putAll(domains);
        Optional<List<Value>> solution =
                solver.solve(condition, tried, preferred).solution();
        solution.ifPresent(values -> {
            best = values;
            narrowed.putAll(domains);
        });
        return solution.isPresent();
    }

    /** Asks by turns for any nearer position and for one at half the distance. Skips parameters of rules in Java. */
    private void moveTowardNominal(int index) {
        if (!(solver.stepped().get(index).domain() instanceof RangedDomain range)
                || DomainSolver.readInJava(condition).get(index)) {
            return;
        }
        Rational nominal = range.nominal();
        Rational tooNear = Rational.ZERO;
        for (int round = 0; round < MOST_HALVINGS; round++) {
            Rational at = positionOnGrid(range, best.get(index));
            if (at == null) {
                return;
            }
            Rational distance = at.minus(nominal).abs();
            boolean halving = round % 2 == 1;
            Rational limit = halving ? tooNear.midpoint(distance) : distance;
            if (!moveInto(index, range, new Interval(nominal.minus(limit), true, nominal.plus(limit), true))) {
                if (!halving) {
                    moveInto(index, range, Interval.point(nominal.minus(distance)));
                    return;
                }
                tooNear = limit;
            }
        }
    }

    private boolean moveInto(int index, RangedDomain range, Interval bounds) {
        var part = new RangedDomain(
                range.scale(), range.valid().intersect(IntervalSet.of(bounds)), range.partitions(), range.extras());
        if (part.stretches().isEmpty()) {
            return false;
        }
        var tried = new TreeMap<>(narrowed);
        tried.put(index, part);
        Optional<List<Value>> solution = solver.solve(condition, tried, preferred)
                .solution()
                .filter(values -> positionOnGrid(range, values.get(index)) != null);
        solution.ifPresent(values -> best = values);
        return solution.isPresent();
    }

    private static @Nullable Rational positionOnGrid(RangedDomain range, Value value) {
        Rational at = range.positionOf(value.sample());
        return at != null && range.scale().holds(at) ? at : null;
    }
}
