package org.coverwright.internal.jupiter;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.coverage.MethodId;
import org.coverwright.internal.jupiter.structure.Measurement;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Tells the session what the extension cannot see: how much was selected, which methods never started, and when tests without an annotation run. */
public final class PlanListener implements TestExecutionListener {
    private volatile @Nullable TestPlan plan;
    private volatile @Nullable Session planSession;

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
        planSession = Session.current().orElse(null);
        if (planSession != null) {
            planSession.setPicks(SelectionListener.picksOf(started));
        }
        if (planSession != null && !Pit.isRunning()) {
            if (started.containsTests()) {
                planSession.ranTests(new Settings(started.getConfigurationParameters()::get));
            }
            EarlyProbes.beforeTests(started, planSession);
        }
        if (started.getConfigurationParameters()
                .get(Settings.CASE)
                .filter(ids -> !ids.isBlank())
                .isPresent()) {
            // Surefire may give each class a plan of its own, so there the plan alone does not show a selection.
            boolean chosen = !Surefire.isRunning()
                    || namesOneClass(System.getProperty(Surefire.isFailsafe() ? "it.test" : "test"))
                    || Session.current().filter(Session::isNested).isPresent();
            long methods = started.getRoots().stream()
                    .flatMap(root -> methodsUnder(root, started))
                    .distinct()
                    .count();
            Session.current().ifPresent(session -> session.setSelectsOneMethod(chosen && methods == 1));
        }
    }

    /** Whether Surefire's {@code -Dtest} is neither a list nor a pattern of classes. A rerun command has ? for $. */
    static boolean namesOneClass(@Nullable String selection) {
        return selection != null && selection.matches("[^,*!%#]*(#[^,]*)?");
    }

    private @Nullable Measurement structure() {
        Session session = planSession;
        return session == null ? null : session.structure();
    }

    @Override
    public void testPlanExecutionFinished(TestPlan finished) {
        plan = null;
        planSession = null;
    }

    @Override
    public void executionStarted(TestIdentifier identifier) {
        Measurement structure = structure();
        if (structure != null && identifier.isTest()) {
            structure.started(identifier);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier identifier, String reason) {
        enterAsNotRun(identifier);
    }

    @Override
    public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
        Measurement structure = structure();
        if (structure != null) {
            structure.finished(identifier);
        }
        if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
            enterAsNotRun(identifier);
        }
    }

    private void enterAsNotRun(TestIdentifier container) {
        TestPlan current = plan;
        Optional<Session> session = Session.current();
        if (current == null || session.isEmpty() || !container.isContainer()) {
            return;
        }
        var settings = new Settings(current.getConfigurationParameters()::get);
        methodsUnder(container, current)
                .distinct()
                .filter(PlanListener::hasTechnique)
                .forEach(source -> enter(source.getJavaClass(), source.getJavaMethod(), settings, session.get()));
    }

    private static Stream<MethodSource> methodsUnder(TestIdentifier node, TestPlan plan) {
        return node.getSource().orElse(null) instanceof MethodSource method
                ? Stream.of(method)
                : plan.getChildren(node).stream().flatMap(child -> methodsUnder(child, plan));
    }

    private static boolean hasTechnique(MethodSource source) {
        try {
            return !Techniques.on(source.getJavaMethod()).isEmpty();
        } catch (RuntimeException e) {
            return false; // Other engines name methods that no class has.
        }
    }

    private static void enter(Class<?> testClass, Method method, Settings settings, Session session) {
        MethodId id = MethodId.of(testClass, method);
        if (!session.has(id)) {
            try {
                session.plans()
                        .inAdvance(testClass, method, settings)
                        .ifPresentOrElse(
                                plan -> session.add(plan, settings), () -> session.addUndesigned(id, method, settings));
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                session.addError(id, e, settings);
            }
        }
    }
}
