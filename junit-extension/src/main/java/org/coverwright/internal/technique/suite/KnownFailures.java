package org.coverwright.internal.technique.suite;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.model.expression.ModelCondition;

/** Says which cases of a {@link RowSpace} are known to fail, and why. */
public record KnownFailures(RowSpace space, List<FailureMark> marks) {

    /** @param when a condition over the space's inputs */
    public record FailureMark(ModelCondition when, String reason) {}

    /** The reasons of all the marks that a case matches. Empty if it matches none. */
    public Optional<String> reasonFor(Case testCase) {
        return marks.stream()
                .filter(mark -> space.meets(testCase, mark.when.term()))
                .map(FailureMark::reason)
                .distinct()
                .reduce((first, second) -> first + "; " + second);
    }

    public boolean include(Case testCase) {
        return !marks.isEmpty() && reasonFor(testCase).isPresent();
    }
}
