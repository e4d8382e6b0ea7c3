package org.coverwright.internal.result;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.TrackedArgument;

/**
 * How a method's cases ran, for the criteria that are applied only afterwards.
 *
 * @param statuses one for each case
 * @param trackedRuns the runs that may have departed from their plan, such as a walk that failed half way
 */
public record CaseRuns(List<Case> cases, List<ResultStatus> statuses, List<TrackedRun> trackedRuns) {
    /** One run of the case at {@code index}, with the arguments that tracked what the run did. */
    public record TrackedRun(int index, boolean passed, List<TrackedArgument> probes) {}
}
