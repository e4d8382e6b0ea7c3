package org.coverwright.internal.junit.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.junit.plan.BodyExecution;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.technique.suite.reader.LastingSuite;

/** Collects a method's failures, and provides the extra runs that shrink them or confirm their causes. */
final class FollowUpRuns {

    private final List<FailureFollowUp.FollowUpStarter> openers;
    private final Map<Integer, FailureFollowUp.CaseFailure> failures = new LinkedHashMap<>();
    private final List<SearchSubject.TestFailure> shrunk = new ArrayList<>();

    FollowUpRuns(List<FailureFollowUp.FollowUpStarter> openers) {
        this.openers = openers;
    }

    static FailureFollowUp.CaseFailure failureOf(BodyExecution failed, Throwable thrown) {
        return new FailureFollowUp.CaseFailure(
                failed.testCase(), thrown.getClass(), FailureSymptom.siteOf(thrown), failed.trackedArguments());
    }

    synchronized void add(int index, BodyExecution failed, Throwable thrown) {
        if (!openers.isEmpty()) {
            failures.put(index, failureOf(failed, thrown));
        }
    }

    /** The index of the first case that failed as this run did, which is the one that a follow-up starts from. */
    synchronized int originOf(FailureFollowUp.CaseFailure failure, int otherwise) {
        return failures.entrySet().stream()
                .filter(each -> each.getValue().isLike(failure))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(otherwise);
    }

    /** Notes a failure that a search has reported at its smallest, so that no follow-up shrinks the like again. */
    synchronized void markShrunk(Throwable thrown) {
        shrunk.add(new SearchSubject.TestFailure(thrown, FailureSymptom.siteOf(thrown)));
    }

    private synchronized Map<Integer, FailureFollowUp.CaseFailure> failures(boolean toShrink) {
        var open = new LinkedHashMap<>(failures);
        for (SearchSubject.TestFailure known : toShrink ? shrunk : List.<SearchSubject.TestFailure>of()) {
            open.values().removeIf(failure -> known.isLike(failure.thrown(), failure.site()));
        }
        return open;
    }

    /**
     * The extra runs. The stream is lazy, so that each run can depend on the result of the one before.
     *
     * <p>Jupiter runs each invocation before it asks for the next, unless it runs them concurrently.
     */
    Stream<CaseRun> runs(MethodRun method) {
        return openers.stream().flatMap(opener -> {
            Map<Integer, FailureFollowUp.CaseFailure> failed =
                    failures(method.plan().followUps().contains(opener));
            if (failed.isEmpty()) {
                return Stream.empty();
            }
            FailureFollowUp followUp = opener.open(List.copyOf(failed.values()));
            int origin = failed.keySet().iterator().next();
            return Stream.iterate(
                            next(followUp, method, origin),
                            Optional::isPresent,
                            last -> last.filter(TrialRun::isOver).flatMap(run -> {
                                run.reportTo(followUp);
                                return next(followUp, method, origin);
                            }))
                    .map(Optional::orElseThrow);
        });
    }

    /** The next trial to run. A trial that another model on the method rules out is skipped, and so does not fail. */
    private static Optional<TrialRun> next(FailureFollowUp followUp, MethodRun method, int origin) {
        for (Optional<FailureFollowUp.FollowUpTrial> trial = followUp.next();
                trial.isPresent();
                trial = followUp.next()) {
            Case wanted = trial.get().testCase();
            LastingSuite suite = method.plan().suite();
            Optional<Case> predicted = suite == null || suite.mayTry(wanted)
                    ? method.plan().design().oracle().complete(wanted)
                    : Optional.empty();
            if (predicted.isPresent()) {
                return Optional.of(new TrialRun(
                        method,
                        origin,
                        predicted.get().titled(wanted.title()),
                        trial.get().finding()));
            }
            followUp.aborted();
        }
        return Optional.empty();
    }
}
