package org.coverwright.internal.technique.random;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;

/** Random testing's draws, shrinking and text, for a technique whose cases hold many rows of values, as a walk does. */
public final class RandomRows {
    private final RandomInputs draws;

    public RandomRows(NestedModel nested, long seed) {
        this.draws = new RandomInputs(nested, seed);
    }

    /** One value for each parameter. Together they keep the constraints. */
    public List<Value> next() {
        return draws.next().values();
    }

    /** Offers ever simpler rows. Its last trial, which has a finding, only repeats the simplest that failed. */
    public static FailureFollowUp shrinker(NestedModel nested, FailureFollowUp.CaseFailure failure) {
        return new CaseShrinker(nested, failure);
    }

    /** The parameter's valid value that is equal to a value of another parameter, if it has one. */
    public static Optional<Value> valueLike(NestedModel nested, int parameter, Value other) {
        Object instance = other.sample();
        return instance != null && ValueLabels.isPlain(instance)
                ? nested.validValue(parameter, instance)
                : Optional.empty();
    }

    /** The row with another value of one parameter, and with the parts that go with that value. */
    public static List<Value> rowWith(NestedModel nested, List<Value> row, int parameter, Value value) {
        return nested.rowWith(row, parameter, value);
    }

    /** The row as {@link IncludedCaseReader} reads it. */
    public static String text(NestedModel nested, List<Value> values) {
        return IncludedCaseText.write(nested, values);
    }
}
