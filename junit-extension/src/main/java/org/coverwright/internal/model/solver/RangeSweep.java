package org.coverwright.internal.model.solver;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.ListEdits;

/** Tries a condition on every value of one wide range, which is the only way to prove that a rule in Java never holds. */
final class RangeSweep {

    private static final long MOST_TRIED = 5_000_000;

    /** How many more rows all the sweeps for one model may try. */
    private long left = MOST_TRIED;

    /** Undecided at once unless the condition's other parameters have listed values and the rows are few enough. */
    SolverAnswer solve(List<ModelParameter> parameters, Term condition, int swept, List<Value> start) {
        if (!(parameters.get(swept).domain() instanceof RangedDomain range)
                || range.scale().dimension() == ScaleDimension.SIZE
                || !(range.scale().grid() instanceof ValueGrid.Steps steps)) {
            return new SolverAnswer.Undecided();
        }
        double count = 0;
        for (Interval stretch : range.stretches()) {
            if (stretch.lower() == null || stretch.upper() == null) {
                return new SolverAnswer.Undecided();
            }
            count += steps.count(stretch.lower(), stretch.upper()).doubleValue() + 1;
        }
        List<List<Value>> rows = List.of(start);
        for (int index :
                condition.variables().stream().filter(each -> each != swept).toArray()) {
            if (!(parameters.get(index).domain() instanceof Domain.Listed listed)
                    || count * rows.size() * listed.values().size() > left) {
                return new SolverAnswer.Undecided();
            }
            rows = rows.stream()
                    .flatMap(row -> listed.values().stream()
                            .filter(Value::valid)
                            .map(value -> ListEdits.with(row, index, value)))
                    .toList();
        }
        return count > left ? new SolverAnswer.Undecided() : sweep(range, steps.step(), condition, swept, rows);
    }

    private SolverAnswer sweep(RangedDomain range, Rational step, Term condition, int swept, List<List<Value>> rows) {
        for (Interval stretch : range.stretches()) {
            for (Rational at = requireNonNull(stretch.lower()); stretch.contains(at); at = at.plus(step)) {
                Object instance = range.scale().instance().apply(at);
                left -= rows.size();
                for (List<Value> row : rows) {
                    if (condition.holds(
                            index -> index == swept ? instance : row.get(index).sample())) {
                        return new SolverAnswer.Found(ListEdits.with(row, swept, range.valueAt(at)));
                    }
                }
            }
        }
        return new SolverAnswer.Impossible();
    }
}
