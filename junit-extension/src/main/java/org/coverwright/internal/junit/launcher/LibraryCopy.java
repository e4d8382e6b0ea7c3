package org.coverwright.internal.junit.launcher;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.coverwright.internal.junit.discovery.ClassTemplateMembers;
import org.coverwright.internal.junit.discovery.SelectionListener;
import org.coverwright.internal.junit.session.ReportingSession;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * A copy of Coverwright in another class loader, as the launcher's copy sees it. It gets a session of its own in the
 * same run, so that both add to one report, as forks do. Only the JDK's and JUnit's types pass between the two.
 */
public final class LibraryCopy {

    private final ClassLoader loader;
    private final @Nullable ClassLoader testsLoader;
    private final Set<TestIdentifier> unfinished = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable JoinedSession> joined = new AtomicReference<>();

    private record JoinedSession(
            TestExecutionListener listener,
            Supplier<List<String>> closeSession,
            ReportingSession host,
            TestPlan plan) {}

    LibraryCopy(ClassLoader loader, Class<?> testClass) {
        this.loader = loader;
        this.testsLoader = testClass.getClassLoader();
    }

    /** Notes a test class of the plan whose annotations come from the other copy. */
    void addTestClass(TestIdentifier testClass) {
        unfinished.add(testClass);
    }

    @SuppressWarnings("unchecked") // The cast is to openSession's return type.
    void join(ReportingSession host, TestPlan plan) throws ReflectiveOperationException {
        var opened = (Map.Entry<TestExecutionListener, Supplier<List<String>>>)
                Class.forName(LibraryCopy.class.getName(), true, loader)
                        .getMethod("openSession", String.class, boolean.class, TestPlan.class, List.class, Map.class)
                        .invoke(
                                null,
                                host.runId(),
                                host.isNested(),
                                plan,
                                SelectionListener.picksOf(plan).selectors(),
                                ClassTemplateMembers.exportAll());
        joined.set(new JoinedSession(opened.getKey(), opened.getValue(), host, plan));
        forward(each -> each.testPlanExecutionStarted(plan));
    }

    /**
     * Called in the other copy, with what the launcher's copy has learnt at discovery.
     *
     * @return the new session's listener, and what closes the session and gives the minimums that unstarted tests missed
     */
    public static Map.Entry<TestExecutionListener, Supplier<List<String>>> openSession(
            String runId,
            boolean nested,
            TestPlan plan,
            List<DiscoverySelector> selectors,
            Map<List<UniqueId.Segment>, List<?>> classTemplateMembers) {
        SelectionListener.remember(plan.getConfigurationParameters(), selectors);
        ClassTemplateMembers.importAll(classTemplateMembers);
        ReportingSession session = ReportingSession.join(runId, nested);
        return Map.entry(new PlanListener(), () -> {
            List<String> shortfalls = session.unstarted().takeShortfalls();
            session.close();
            return shortfalls;
        });
    }

    void forward(Consumer<TestExecutionListener> event) {
        JoinedSession current = joined.get();
        if (current != null) {
            withTestsLoader(() -> event.accept(current.listener()));
        }
    }

    /** Closes the copy's session as soon as its last class has ended, since the framework may then close its loader. */
    void ended(TestIdentifier node) {
        if (unfinished.remove(node) && unfinished.isEmpty()) {
            closeSession();
        }
    }

    void closeSession() {
        JoinedSession last = joined.getAndSet(null);
        if (last != null) {
            withTestsLoader(() -> {
                last.listener().testPlanExecutionFinished(last.plan());
                last.closeSession().get().forEach(last.host().unstarted()::addShortfall);
            });
        }
    }

    // The copy searches packages and finds services through the thread's context class loader.
    private void withTestsLoader(Runnable action) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(testsLoader);
        try {
            action.run();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
