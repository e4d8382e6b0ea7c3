package org.coverwright.internal.design;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Extra runs that find out more about a failure, as by shrinking it or confirming its cause. Each is an ordinary
 * invocation with the whole lifecycle, chosen by how the earlier ones ended. None counts in the coverage.
 */
public interface FailureFollowUp {

    /** Starts a follow-up for the failures of one method. */
    @FunctionalInterface
    interface FollowUpStarter {
        /** @param failures at least one, in the order in which they ran */
        FailureFollowUp open(List<CaseFailure> failures);
    }

    /**
     * A case that failed, the type of what it threw, and the line that threw it.
     *
     * @param tracked the arguments of that run which recorded what the test did with them
     */
    record CaseFailure(Case testCase, Class<? extends Throwable> thrown, String site, List<TrackedArgument> tracked) {
        public CaseFailure(Case testCase, Class<? extends Throwable> thrown, String site) {
            this(testCase, thrown, site, List.of());
        }

        public boolean isLike(CaseFailure other) {
            return thrown.equals(other.thrown) && site.equals(other.site);
        }
    }

    /**
     * One extra run.
     *
     * @param finding the lines to report if the run fails. It is empty for an experiment, whose failure is only an
     *     answer and is shown as an abort.
     */
    record FollowUpTrial(Case testCase, String finding) {}

    /** The next run, or empty if the follow-up is over. */
    Optional<FollowUpTrial> next();

    /** Is told how the last trial ended: with a failure of this type, or null if it passed. */
    void ended(@Nullable Class<? extends Throwable> thrown);

    /** Is told how the last trial failed. Override it if the line that threw matters too. */
    default void failed(CaseFailure failure) {
        ended(failure.thrown());
    }

    /** Is told that the last trial was aborted or ruled out, and so neither passed nor failed. */
    default void aborted() {
        ended(null);
    }
}
