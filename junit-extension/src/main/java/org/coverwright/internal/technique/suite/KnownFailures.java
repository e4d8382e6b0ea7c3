package org.coverwright.internal.technique.suite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;

/** Says which cases of a {@link RowSpace} are known to fail, and why. */
public record KnownFailures(RowSpace space, List<FailureMark> marks) {

    /** @param when a condition over the space's inputs */
    public record FailureMark(ModelCondition when, String reason) {}

    /** The reasons of all the marks that a case matches. Empty if it matches none. */
    public Optional<String> reasonFor(Case testCase) {
        return matching(testCase).map(FailureMark::reason).distinct().reduce((first, second) -> first + "; " + second);
    }

    public boolean include(Case testCase) {
        return !marks.isEmpty() && matching(testCase).findAny().isPresent();
    }

    private Stream<FailureMark> matching(Case testCase) {
        ParameterValuation values = ParameterValuation.of(space.rowOf(testCase));
        return marks.stream().filter(mark -> mark.when.term().holds(values));
    }
}
