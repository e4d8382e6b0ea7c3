package org.coverwright.internal.junit.launcher;

import java.util.Optional;
import org.coverwright.internal.junit.build.PitDetection;
import org.coverwright.internal.junit.classes.ClassFailure;
import org.coverwright.internal.junit.classes.TestPlaces;
import org.coverwright.internal.junit.discovery.SelectionListener;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.session.UnstartedTests.Cause;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.structure.EarlyProbes;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Tells the session what the extension cannot see: how much was selected, which methods never started, how the invocations of a class end, and when tests without an annotation run. */
public final class PlanListener implements TestExecutionListener {
    private volatile @Nullable TestPlan plan;
    private volatile @Nullable ReportingSession planSession;

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        if (!JupiterVersion.isSupported()) {
            return;
        }
        plan = started;
        planSession = ReportingSession.current().orElse(null);
        if (planSession != null) {
            planSession.setPicks(SelectionListener.picksOf(started));
        }
        if (planSession != null && !PitDetection.isRunning()) {
            if (started.containsTests()) {
                planSession.startsTests(
                        new RunSettings(started.getConfigurationParameters()::get),
                        ReportedMethods.namesIn(started, planSession.classRuns()));
            }
            EarlyProbes.beforeTests(started, planSession);
        }
        if (planSession != null
                && new RunSettings(started.getConfigurationParameters()::get)
                        .get(RunSettings.CASE)
                        .isPresent()) {
            planSession.caseIds().planStarted(started);
        }
    }

    @Override
    public void testPlanExecutionFinished(TestPlan finished) {
        plan = null;
        planSession = null;
    }

    @Override
    public void dynamicTestRegistered(TestIdentifier identifier) {
        ReportingSession session = planSession;
        if (session != null) {
            session.classRuns().registered(identifier);
        }
    }

    @Override
    public void executionStarted(TestIdentifier identifier) {
        TestPlan current = plan;
        ReportingSession session = planSession;
        if (current == null || session == null) {
            return;
        }
        SessionMeasurement structure = session.structure();
        if (!identifier.isTest()) {
            session.classRuns().started(identifier);
        } else if (structure != null) {
            structure.started(identifier, TestPlaces.classesAround(identifier, current, session.classRuns()));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier identifier, String reason) {
        Optional.ofNullable(planSession).ifPresent(session -> session.caseIds().finished(identifier));
        enterUnstarted(identifier, Cause.SKIPPED);
    }

    @Override
    public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
        ReportingSession session = planSession;
        if (session == null) {
            return;
        }
        session.caseIds().finished(identifier);
        SessionMeasurement structure = session.structure();
        if (structure != null) {
            structure.finished(identifier);
        }
        TestPlan current = plan;
        if (current != null && result.getStatus() == TestExecutionResult.Status.FAILED) {
            result.getThrowable()
                    .flatMap(thrown -> ClassFailure.of(identifier, thrown, current, session.classRuns()))
                    .ifPresent(session::classFailed);
        }
        session.classRuns().finished(identifier, result);
        if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
            enterUnstarted(
                    identifier,
                    result.getStatus() == TestExecutionResult.Status.ABORTED ? Cause.ASSUMPTION : Cause.FAILURE);
        }
    }

    private void enterUnstarted(TestIdentifier node, Cause cause) {
        TestPlan current = plan;
        ReportingSession session = planSession;
        if (current != null && session != null) {
            session.unstarted().enterAllUnder(node, current, cause);
        }
    }
}
