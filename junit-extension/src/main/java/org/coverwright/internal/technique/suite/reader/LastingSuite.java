package org.coverwright.internal.technique.suite.reader;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.technique.suite.KnownFailures;
import org.coverwright.internal.technique.suite.OutcomeColumn;
import org.jspecify.annotations.Nullable;

/**
 * The cases of a test with a lock, known failures or costly inputs, and what running them needs to know.
 *
 * @param costlyRuns the lengths of the runs of cases that share their most costly value; empty if no input is costly
 * @param typedOutcomes whether only the lock's rows say what to expect
 */
public record LastingSuite(
        Design design,
        KnownFailures known,
        List<Integer> costlyRuns,
        @Nullable LockState lock,
        boolean typedOutcomes) {

    /** Whether an extra run with these inputs, to shrink a failure or confirm its cause, would say anything. */
    public boolean mayTry(Case trial) {
        return !typedOutcomes && !known.include(trial);
    }

    public Map<String, String> notesOf(String caseId) {
        return lock == null ? Map.of() : lock.revised().notes().getOrDefault(caseId, Map.of());
    }

    public void updateLock() {
        if (lock != null) {
            lock.update();
        }
    }

    /** An input that is no row yet, as a search may try it. Empty if it is known to fail. */
    public Optional<Case> asNewRow(Case input) {
        Case row = input;
        for (OutcomeColumn outcome : lock == null ? List.<OutcomeColumn>of() : lock.outcomes()) {
            row = outcome.untypedIn(row);
        }
        return known.include(input) ? Optional.empty() : Optional.of(row);
    }

    /** Adds what a search has found to the lock, if there is one, after {@link #updateLock}. */
    public void lockFoundCases(List<Case> found) {
        if (lock != null && !found.isEmpty()) {
            lock.append(found);
        }
    }

    /**
     * Why the test is to fail when its cases have run. Empty unless its lock is stale or lacks an expected value.
     * A run that rewrites the lock does not fail, since the values of new rows can only be typed afterwards.
     */
    public Optional<String> lockFault(boolean updating, String updateCommand) {
        return lock == null || (updating && lock.revised().isStale()) ? Optional.empty() : lock.fault(updateCommand);
    }
}
