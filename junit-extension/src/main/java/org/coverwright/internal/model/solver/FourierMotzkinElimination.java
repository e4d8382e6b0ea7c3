package org.coverwright.internal.model.solver;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Fourier-Motzkin elimination over linear inequalities. An inequality whose unknowns all lie on grids is tightened to
 * the values that it can really take, which refutes most systems that have only fractional solutions.
 */
final class FourierMotzkinElimination {
    private static final int MOST_INEQUALITIES = 2_000;

    private final Map<Integer, ValueGrid.Steps> grids = new HashMap<>();
    // Kept as they come, since most systems are only used for their bounds and are never solved.
    private final List<BoundedSum> given = new ArrayList<>();

    private record BoundedSum(LinearExpression sum, Interval within) {}

    /** {@code sum > 0}, or {@code sum >= 0} unless strict. */
    private record LinearInequality(LinearExpression sum, boolean strict) {}

    private record EliminationStage(int unknown, List<LinearInequality> bounding) {}

    /** Picks an unknown's value within the bounds that the values so far leave it; null if it has none there. */
    interface UnknownChooser {
        @Nullable
        Rational choose(int unknown, Interval allowed);
    }

    void declare(int unknown, Interval within, ValueGrid.@Nullable Steps grid) {
        if (grid != null) {
            grids.put(unknown, grid);
        }
        require(LinearExpression.unknown(unknown), within);
    }

    ValueGrid.@Nullable Steps gridOf(int unknown) {
        return grids.get(unknown);
    }

    void require(LinearExpression sum, Interval within) {
        given.add(new BoundedSum(sum, within));
    }

    private List<LinearInequality> inequalities() {
        var system = new ArrayList<LinearInequality>();
        for (BoundedSum each : given) {
            LinearExpression sum = each.sum();
            Interval within = each.within();
            if (within.lower() != null) {
                system.add(new LinearInequality(
                        sum.withConstant(sum.constant().minus(within.lower())), within.lowerOpen()));
            }
            if (within.upper() != null) {
                system.add(new LinearInequality(
                        sum.negate().withConstant(within.upper().minus(sum.constant())), within.upperOpen()));
            }
        }
        return system;
    }

    /**
     * False if there is provably no solution. Otherwise the chooser has picked values for as many unknowns as it could.
     */
    boolean solve(WorkBudget budget, UnknownChooser chooser) {
        var stages = new ArrayDeque<EliminationStage>();
        List<LinearInequality> system = simplified(inequalities(), 0);
        while (system != null && !system.isEmpty()) {
            int unknown = nextToEliminate(system);
            List<LinearInequality> lower = withSign(system, unknown, 1);
            List<LinearInequality> upper = withSign(system, unknown, -1);
            var rest = new ArrayList<>(withSign(system, unknown, 0));
            int untouched = rest.size();
            stages.push(new EliminationStage(unknown, ListEdits.joined(lower, upper)));
            // Leaving inequalities out only weakens the system, so a refutation still stands.
            for (int i = 0; i < lower.size() && rest.size() < MOST_INEQUALITIES; i++) {
                for (LinearInequality above : upper) {
                    LinearInequality below = lower.get(i);
                    LinearExpression sum = below.sum()
                            .times(above.sum().coefficient(unknown).negate())
                            .plus(above.sum().times(below.sum().coefficient(unknown)));
                    rest.add(new LinearInequality(sum, below.strict() || above.strict()));
                }
            }
            budget.spend(2L * rest.size());
            system = simplified(rest, untouched);
        }
        return system != null && chooseBackward(stages, chooser);
    }

    private static boolean chooseBackward(Deque<EliminationStage> stages, UnknownChooser chooser) {
        var chosen = new HashMap<Integer, Rational>();
        for (EliminationStage stage : stages) {
            Interval allowed = Interval.ALL;
            for (LinearInequality each : stage.bounding()) {
                // An unknown that dropped out without a stage of its own was left free by all that came after.
                for (int other : each.sum().coefficients().keySet()) {
                    if (other != stage.unknown() && !chosen.containsKey(other)) {
                        Rational free = chooser.choose(other, Interval.ALL);
                        chosen.put(other, Objects.requireNonNullElse(free, Rational.ZERO));
                    }
                }
                allowed = allowed.intersect(boundOn(stage.unknown(), each, chosen));
            }
            Rational value = chooser.choose(stage.unknown(), allowed);
            if (value == null) {
                return !chosen.isEmpty(); // With nothing chosen yet, these bounds hold for every solution.
            }
            chosen.put(stage.unknown(), value);
        }
        return true;
    }

    private static Interval boundOn(int unknown, LinearInequality inequality, Map<Integer, Rational> chosen) {
        Rational rest = inequality.sum().constant();
        for (Map.Entry<Integer, Rational> part : inequality.sum().coefficients().entrySet()) {
            if (part.getKey() != unknown) {
                rest = rest.plus(part.getValue().times(requireNonNull(chosen.get(part.getKey()))));
            }
        }
        Rational factor = inequality.sum().coefficient(unknown);
        Rational end = rest.negate().dividedBy(factor);
        return factor.signum() > 0
                ? new Interval(end, inequality.strict(), null, true)
                : new Interval(null, true, end, inequality.strict());
    }

    private static List<LinearInequality> withSign(List<LinearInequality> system, int unknown, int sign) {
        return system.stream()
                .filter(each -> each.sum().coefficient(unknown).signum() == sign)
                .toList();
    }

    /** The unknown to eliminate next: one that loses no precision, then by fewest new inequalities, then the last. */
    private int nextToEliminate(List<LinearInequality> system) {
        var costs = new TreeMap<Integer, long[]>(Comparator.reverseOrder());
        for (LinearInequality each : system) {
            each.sum().coefficients().forEach((unknown, factor) -> {
                long[] cost = costs.computeIfAbsent(unknown, key -> new long[3]);
                cost[factor.signum() > 0 ? 0 : 1]++;
                ValueGrid.Steps grid = grids.get(unknown);
                boolean lossless =
                        grid == null || factor.times(grid.step()).abs().equals(Rational.ONE);
                cost[2] |= lossless ? 0 : 1;
            });
        }
        return Collections.min(
                        costs.entrySet(),
                        Comparator.<Map.Entry<Integer, long[]>>comparingLong(entry -> entry.getValue()[2])
                                .thenComparingLong(entry -> entry.getValue()[0] * entry.getValue()[1]))
                .getKey();
    }

    /**
     * The tightest inequality in each direction, or null if one is false.
     *
     * @param normalAlready how many at the start of the system have been normalised before
     */
    private @Nullable List<LinearInequality> simplified(List<LinearInequality> system, int normalAlready) {
        var tightest = new LinkedHashMap<Map<Integer, Rational>, LinearInequality>();
        for (int i = 0; i < system.size(); i++) {
            LinearInequality each = system.get(i);
            if (!each.sum().isConstant()) {
                LinearInequality normal = i < normalAlready ? each : normalised(each);
                tightest.merge(normal.sum().coefficients(), normal, FourierMotzkinElimination::tighter);
            } else if (each.sum().constant().signum() < (each.strict() ? 1 : 0)) {
                return null;
            }
        }
        return List.copyOf(tightest.values());
    }

    private static LinearInequality tighter(LinearInequality first, LinearInequality second) {
        int order = first.sum().constant().compareTo(second.sum().constant());
        return order < 0 || (order == 0 && first.strict()) ? first : second;
    }

    private LinearInequality normalised(LinearInequality inequality) {
        Rational unit = Rational.ZERO;
        Rational offset = Rational.ZERO;
        for (Map.Entry<Integer, Rational> part : inequality.sum().coefficients().entrySet()) {
            ValueGrid.Steps grid = grids.get(part.getKey());
            if (grid == null) {
                Rational scale = Rational.ONE.dividedBy(part.getValue().abs());
                return new LinearInequality(inequality.sum().times(scale), inequality.strict());
            }
            unit = unit.gcd(part.getValue().times(grid.step()));
            offset = offset.plus(part.getValue().times(grid.origin()));
        }
        Rational least = new ValueGrid.Steps(offset, unit)
                .ceiling(inequality.sum().constant().negate(), inequality.strict());
        return new LinearInequality(
                inequality.sum().withConstant(least.negate()).times(Rational.ONE.dividedBy(unit)), false);
    }
}
