package org.coverwright.internal.analysis.diagnosis;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.FollowUpFinding;
import org.coverwright.internal.design.ParameterValue;
import org.jspecify.annotations.Nullable;

/**
 * Isolates a cause for each failure that no cause found earlier explains. The failing case is run again, to see that it
 * fails reliably. No other case runs twice.
 */
public final class CauseConfirmation implements FailureFollowUp {

    private static final int MOST_FAILURES = 10;
    private static final int MOST_RUNS = 100;
    private static final String TITLE = "diagnosis";

    private final CaseVariations variations;
    private final Deque<CaseFailure> waiting;
    private final Consumer<FollowUpFinding> findings;
    private final Set<String> passed = new HashSet<>();
    private final Set<String> aborted = new HashSet<>();
    private final Map<String, CaseFailure> failed = new HashMap<>();
    private String running = "";
    private int runs;
    private int examined;

    /** @param passing the cases that are known to pass */
    public CauseConfirmation(
            CaseVariations variations,
            List<CaseFailure> failures,
            List<Case> passing,
            Consumer<FollowUpFinding> findings) {
        this.variations = variations;
        this.waiting = new ArrayDeque<>(failures);
        this.findings = findings;
        passing.forEach(each -> passed.add(each.id()));
        failures.forEach(each -> failed.put(each.testCase().id(), each));
    }

    @Override
    public Optional<FollowUpTrial> next() {
        while (!waiting.isEmpty() && examined < MOST_FAILURES) {
            CaseFailure failure = waiting.getFirst();
            var isolation = new CauseIsolation(variations, failure.testCase(), trial -> outcome(trial, failure));
            CauseIsolation.IsolationProgress progress = progress(failure, isolation);
            if (progress instanceof CauseIsolation.TrialNeeded needs) {
                runs++;
                running = needs.trial().id();
                return Optional.of(new FollowUpTrial(needs.trial().titled(TITLE), ""));
            }
            waiting.removeFirst();
            if (progress instanceof CauseIsolation.CauseFound found) {
                conclude(failure, isolation.base(), found.parameters());
            } else {
                findings.accept(new FollowUpFinding(
                        failure.testCase(), List.of(), runs, ((CauseIsolation.NoCauseFound) progress).reason()));
            }
            runs = 0;
            examined++;
        }
        return Optional.empty();
    }

    private CauseIsolation.IsolationProgress progress(CaseFailure failure, CauseIsolation isolation) {
        if (runs == 0) {
            return new CauseIsolation.TrialNeeded(failure.testCase());
        }
        if (outcome(failure.testCase(), failure).orElseThrow() != CauseIsolation.TrialOutcome.SAME) {
            return new CauseIsolation.NoCauseFound("it did not fail in the same way when it was run again");
        }
        CauseIsolation.IsolationProgress progress = isolation.replay();
        return progress instanceof CauseIsolation.TrialNeeded && runs == MOST_RUNS
                ? new CauseIsolation.NoCauseFound("it needs more than " + MOST_RUNS + " extra runs")
                : progress;
    }

    private void conclude(CaseFailure failure, Case base, BitSet parameters) {
        List<ParameterValue> cause =
                parameters.stream().mapToObj(base.inputs()::get).toList();
        findings.accept(new FollowUpFinding(failure.testCase(), cause, runs, ""));
        waiting.removeIf(other -> other.isLike(failure)
                && parameters.stream().allMatch(i -> keyOf(other.testCase(), i).equals(keyOf(base, i))));
    }

    private static String keyOf(Case testCase, int parameter) {
        return testCase.inputs().get(parameter).value().key();
    }

    private Optional<CauseIsolation.TrialOutcome> outcome(Case trial, CaseFailure failure) {
        String id = trial.id();
        if (passed.contains(id)) {
            return Optional.of(CauseIsolation.TrialOutcome.PASSED);
        } else if (aborted.contains(id)) {
            return Optional.of(CauseIsolation.TrialOutcome.UNCLEAR);
        }
        return Optional.ofNullable(failed.get(id))
                .map(other ->
                        other.isLike(failure) ? CauseIsolation.TrialOutcome.SAME : CauseIsolation.TrialOutcome.UNCLEAR);
    }

    @Override
    public void ended(@Nullable Class<? extends Throwable> thrown) {
        (thrown == null ? passed : aborted).add(running);
    }

    @Override
    public void failed(CaseFailure failure) {
        failed.put(running, failure);
    }

    @Override
    public void aborted() {
        aborted.add(running);
    }
}
