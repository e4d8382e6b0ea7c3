package org.coverwright.internal.logic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Grid;
import org.coverwright.internal.domain.Interval;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.search.Budget;

/**
 * Finds valid values that satisfy a condition, or proves that there are none, without enumerating the inputs. Linear
 * arithmetic, with division and remainder by constants, is decided over whole ranges at once. The rest is searched
 * within a budget of counted work, and is undecided beyond it.
 */
public final class Solver {
    static final long STEPS = 1_000_000;
    private static final int MOST_REFINEMENTS = 200;

    private final List<Parameter> parameters;

    public Solver(List<Parameter> parameters) {
        this.parameters = List.copyOf(parameters);
    }

    public Answer solve(Term condition) {
        return solve(condition, Map.of());
    }

    /** @param preferred by parameter index: values to keep, or to stay near. Other parameters stay near their nominal. */
    public Answer solve(Term condition, Map<Integer, Value> preferred) {
        return solve(condition, preferred, new Budget(STEPS));
    }

    Answer solve(Term condition, Map<Integer, Value> preferred, Budget budget) {
        return new Search(new Box(parameters, condition, preferred), condition, budget).run();
    }

    /**
     * A solution in which the two sides of the line are as near each other as the condition lets them be. Where floating
     * or continuous values leave no nearest, it is one whose next step toward the line would break the condition, or one
     * decimal place short of it.
     */
    public Answer closest(Term condition, Term.Comparison line, Map<Integer, Value> preferred) {
        Term onLine = new Term.Comparison(Relation.EQUAL, line.left(), line.right());
        Answer exact = solve(Term.and(condition, onLine), preferred);
        if (exact instanceof Answer.Found) {
            return exact;
        }
        var near = new HashMap<>(preferred);
        solve(onLine, preferred)
                .solution()
                .ifPresent(values -> line.variables().stream().forEach(index -> near.put(index, values.get(index))));
        Answer first = solve(condition, near);
        return first.solution()
                .filter(values -> line.variables().stream().allMatch(this::isDiscrete))
                .<Answer>map(values -> new Answer.Found(refined(values, condition, line, near)))
                .orElse(first);
    }

    private boolean isDiscrete(int index) {
        return !(parameters.get(index).domain() instanceof Ranged ranged)
                || ranged.scale().grid() instanceof Grid.Steps;
    }

    /** Bisects the distance between the sides, and stops as soon as no solution is any nearer. */
    private List<Value> refined(List<Value> start, Term condition, Term.Comparison line, Map<Integer, Value> near) {
        Term difference = new Term.Arithmetic(Operator.MINUS, line.left(), line.right());
        List<Value> best = start;
        Rational tooNear = Rational.ZERO;
        for (int round = 0; round < MOST_REFINEMENTS; round++) {
            if (!(difference.evaluate(Valuation.of(best)) instanceof Rational distance)) {
                break;
            }
            boolean bisect = round % 2 == 1;
            Rational limit = bisect ? tooNear.midpoint(distance.abs()) : distance.abs();
            Term within = new Term.In(difference, Intervals.of(new Interval(limit.negate(), true, limit, true)));
            Optional<List<Value>> nearer =
                    solve(Term.and(condition, within), near).solution();
            if (nearer.isEmpty() && !bisect) {
                break;
            }
            best = nearer.orElse(best);
            tooNear = nearer.isEmpty() ? limit : tooNear;
        }
        return best;
    }
}
