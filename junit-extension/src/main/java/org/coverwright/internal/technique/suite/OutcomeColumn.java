package org.coverwright.internal.technique.suite;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * The column of a lock in which the user types what an {@code @Expected} parameter gets.
 *
 * @param zero what the parameter gets from a case that has no value for it
 * @param predicted whether the model predicts the outcome, so that its column is optional
 */
public record OutcomeColumn(
        ModelParameter parameter,
        boolean nullable,
        @Nullable Object zero,
        boolean predicted) {
    private static final String UNTYPED = "untyped";

    String name() {
        return parameter.name();
    }

    /** Stands for the value of a cell that the user has yet to fill in. */
    Value untyped() {
        return Value.constant(UNTYPED, "?", zero);
    }

    boolean mustBeTypedFor(Case testCase) {
        return !predicted && testCase.valid() && testCase.thrown() == null;
    }

    /** The case with a stand-in for this outcome, if the user must type it. */
    public Case untypedIn(Case testCase) {
        return !mustBeTypedFor(testCase)
                ? testCase
                : testCase.expecting(
                        ListEdits.joined(testCase.expected(), List.of(new ParameterValue(name(), untyped()))));
    }

    /** Whether the case lacks an outcome that the user has yet to type, and so cannot run. */
    public static boolean isUntypedIn(Case testCase) {
        return testCase.expected().stream().anyMatch(each -> each.value().key().equals(UNTYPED));
    }

    Value read(String cell, boolean decimalCommas, ModelLocation place) {
        ValueType type = parameter.type();
        if (cell.equals(LockCells.NULL)) {
            if (!nullable) {
                throw place.error("'" + name() + "' cannot be null", "Declare it as " + type.name() + ".");
            }
            return ValueLabels.constant(null);
        }
        return type.literal(SpreadsheetForms.restored(cell, type, decimalCommas, place), place);
    }
}
