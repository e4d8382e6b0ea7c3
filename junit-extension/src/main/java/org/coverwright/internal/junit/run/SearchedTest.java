package org.coverwright.internal.junit.run;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.junit.plan.BodyExecution;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.structure.SearchedCode;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.structure.model.CodeTarget;
import org.coverwright.internal.structure.model.ComparisonSite;
import org.coverwright.internal.structure.model.EndlessLoopError;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.probe.ProbeData;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.coverwright.internal.structure.trace.TraceRecorder;
import org.coverwright.internal.technique.suite.OutcomeColumn;
import org.coverwright.internal.technique.suite.reader.LastingSuite;

/** A test method as its search runs it. Each run records into data of its own, which no report sees. */
final class SearchedTest implements SearchSubject {
    private final MethodPlan plan;
    private final SearchedCode code;
    private final RepeatedCall call;
    private final List<CodeTarget> targets;
    private final BitSet flagsSet;

    /** @param setUp what the invocation recorded before it came to the test method */
    SearchedTest(MethodPlan plan, SearchedCode code, RepeatedCall call, ProbeData setUp) {
        this.plan = plan;
        this.code = code;
        this.call = call;
        this.targets = code.targets();
        this.flagsSet = code.flagsOf(setUp);
    }

    @Override
    public List<CodeTarget> targets() {
        return targets;
    }

    @Override
    public BitSet flagsSet() {
        return flagsSet;
    }

    @Override
    public List<Object> constants() {
        return code.constants();
    }

    @Override
    public boolean isTarget(ProbedMember member) {
        return code.isTarget(member);
    }

    @Override
    public Optional<Case> completed(Case input) {
        // A reference method may call the measured code, which no case would be credited with.
        Runnable leave = ProbeRecorder.enter(new ProbeData());
        try {
            LastingSuite suite = plan.suite();
            return plan.design()
                    .oracle()
                    .complete(input)
                    .flatMap(each -> suite == null ? Optional.of(each) : suite.asNewRow(each));
        } finally {
            leave.run();
        }
    }

    @Override
    public Optional<TestOutcome> run(Case testCase, long steps, ComparisonSite.ComparisonListener listener) {
        var execution = new BodyExecution(plan) {
            @Override
            public Case testCase() {
                return testCase;
            }

            @Override
            public String toString() {
                return testCase.describe();
            }
        };
        var data = new ProbeData();
        Runnable leave = ProbeRecorder.enter(data);
        var trace = new TraceRecorder.ThreadTrace(steps, listener);
        AutoCloseable values = execution::closeValues;
        Throwable thrown = null;
        try (values) {
            trace.run(() -> execution.run(call.with(execution)));
        } catch (Throwable e) {
            thrown = e;
        } finally {
            leave.run();
        }
        if (Thread.interrupted() || thrown instanceof InterruptedException) {
            throw new CancellationException("The search was stopped at " + testCase.describe());
        } else if (thrown != null && RejectionRule.isAssumption(thrown)) {
            return Optional.empty();
        }
        TestFailure failure = thrown == null || isExcused(testCase, thrown)
                ? null
                : new TestFailure(thrown, FailureSymptom.siteOf(thrown));
        return Optional.of(new TestOutcome(testCase, code.flagsOf(data), trace.steps(), failure));
    }

    /** A known failure is no news, and a test cannot judge an input whose expected value nobody has typed yet. */
    private boolean isExcused(Case testCase, Throwable thrown) {
        LastingSuite suite = plan.suite();
        return suite != null
                && (suite.known().include(testCase)
                        || (OutcomeColumn.isUntypedIn(testCase) && !(thrown instanceof EndlessLoopError)));
    }
}
