package org.coverwright.internal.result;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.TrackedArgument;

/**
 * How a method's cases ran, for the criteria that are applied only afterwards.
 *
 * @param statuses one for each case
 * @param probed the runs that may have gone otherwise than planned, as a walk does that fails half way
 */
public record CaseRuns(List<Case> cases, List<ResultStatus> statuses, List<Probed> probed) {
    /** One run of the case at this index. */
    public record Probed(int index, boolean passed, List<TrackedArgument> probes) {}
}
