package org.coverwright.internal.analysis.gap;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;

/** What a test's hand-written rows are meant to cover. */
public interface RowTargets {

    /** The inputs by which a row is read. */
    InputModel model();

    List<Criterion> criteria();

    /** The design of the measured rows, with the warnings and the figures that belong to these targets. */
    Design described(Design measured);

    /** The rows to add to those that ran, so that no item is left. */
    ClosingRows closing(List<Case> ran);

    /** The value as the criteria know it, given how the input's declaration reads it. */
    default Value known(int input, Value declared) {
        return declared;
    }

    /** Why a row that obeys the model covers nothing all the same, as it would follow "These rows". */
    default Optional<RowObjection> objectionTo(Case row) {
        return Optional.empty();
    }

    /**
     * @param reason what is wrong with all such rows
     * @param detail what to show after the row, or empty
     */
    record RowObjection(String reason, String detail) {}
}
