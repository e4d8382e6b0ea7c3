package org.coverwright.internal.junit.launcher;

import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.function.BiConsumer;
import org.coverwright.internal.junit.build.PitDetection;
import org.coverwright.internal.junit.classes.ClassFailure;
import org.coverwright.internal.junit.classes.TestPlaces;
import org.coverwright.internal.junit.discovery.SelectionListener;
import org.coverwright.internal.junit.plan.EarlyProbes;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.session.UnstartedTests.StopCause;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Tells the session what extensions cannot see: how much was selected, which methods never started, how the invocations
 * of a class end, and when tests without our annotations run.
 */
public final class PlanListener implements TestExecutionListener {
    private volatile @Nullable RunningPlan running;

    private record RunningPlan(TestPlan plan, ReportingSession session) {}

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        ReportingSession session =
                JupiterVersion.isSupported() ? ReportingSession.current().orElse(null) : null;
        if (session == null) {
            return;
        }
        running = new RunningPlan(plan, session);
        RunSettings settings = RunSettings.of(plan.getConfigurationParameters());
        session.setPicks(SelectionListener.picksOf(plan));
        if (!PitDetection.isRunning()) {
            if (plan.containsTests()) {
                session.beforeTests(settings, ReportedMethods.namesIn(plan, session.classRuns()));
            }
            addProbes(plan, session, settings);
        }
        if (settings.hasCaseIds()) {
            session.caseIds().planStarted(plan);
        }
    }

    /** This comes before any test, since an unmeasured test may initialise a measured class, or run beside a measured test. */
    private static void addProbes(TestPlan plan, ReportingSession session, RunSettings settings) {
        if (!session.isNested()) {
            EarlyProbes.prepareForLaterClasses(plan, settings);
        }
        List<AnnotatedElement> annotated = EarlyProbes.annotatedIn(plan);
        if (!annotated.isEmpty() || settings.measuresPackages()) {
            SessionMeasurement measurement = session.startStructure(settings);
            measurement.begin(plan);
            measurement.prepare(annotated);
        }
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        running = null;
    }

    private void ifRunning(BiConsumer<TestPlan, ReportingSession> action) {
        RunningPlan current = running;
        if (current != null) {
            action.accept(current.plan(), current.session());
        }
    }

    @Override
    public void dynamicTestRegistered(TestIdentifier node) {
        ifRunning((plan, session) -> session.classRuns().registered(node));
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        ifRunning((plan, session) -> {
            SessionMeasurement structure = session.structure();
            if (!node.isTest()) {
                session.classRuns().started(node);
            } else if (structure != null) {
                structure.started(node, TestPlaces.classesAround(node, plan, session.classRuns()));
            }
        });
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        ifRunning((plan, session) -> {
            session.caseIds().finished(node);
            session.unstarted().enterAllUnder(node, plan, StopCause.SKIPPED);
        });
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        ifRunning((plan, session) -> {
            session.caseIds().finished(node);
            SessionMeasurement structure = session.structure();
            if (structure != null) {
                structure.finished(node);
            }
            boolean failed = result.getStatus() == TestExecutionResult.Status.FAILED;
            if (failed) {
                result.getThrowable()
                        .flatMap(thrown -> ClassFailure.of(node, thrown, plan, session.classRuns()))
                        .ifPresent(session::classFailed);
            }
            session.classRuns().finished(node, result);
            if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
                session.unstarted().enterAllUnder(node, plan, failed ? StopCause.FAILURE : StopCause.ASSUMPTION);
            }
        });
    }
}
