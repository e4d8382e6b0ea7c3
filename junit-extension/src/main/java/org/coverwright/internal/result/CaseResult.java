package org.coverwright.internal.result;

import org.coverwright.internal.design.StepTrace;
import org.jspecify.annotations.Nullable;

/**
 * How one case ended.
 *
 * @param selected false if the run left the case out on purpose: by a filter, a shard or {@code @Disabled}
 * @param flaky whether the case failed on one attempt and passed on another; its status is then FAILED
 * @param knownReason the reason of its mark, if it failed as that says; it then has no verdict, and its status is NOT_RUN
 * @param trace the steps, if the case is a walk that failed or that has data
 */
public record CaseResult(
        String id,
        String name,
        boolean valid,
        boolean selected,
        ResultStatus status,
        boolean flaky,
        @Nullable String knownReason,
        @Nullable StepTrace trace) {

    /** The result of a single attempt, which cannot be flaky. */
    public CaseResult(
            String id,
            String name,
            boolean valid,
            boolean selected,
            ResultStatus status,
            @Nullable String knownReason,
            @Nullable StepTrace trace) {
        this(id, name, valid, selected, status, false, knownReason, trace);
    }

    public boolean isKnownFailure() {
        return knownReason != null && status == ResultStatus.NOT_RUN;
    }

    CaseResult merge(CaseResult other) {
        boolean disagree =
                status != other.status && status != ResultStatus.NOT_RUN && other.status != ResultStatus.NOT_RUN;
        return new CaseResult(
                id,
                name,
                valid,
                selected || other.selected,
                status.merge(other.status),
                flaky || other.flaky || disagree,
                knownReason == null ? other.knownReason : knownReason,
                trace == null || (other.status == ResultStatus.FAILED && status != ResultStatus.FAILED)
                        ? other.trace
                        : trace);
    }
}
