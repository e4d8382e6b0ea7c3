package org.coverwright.internal.junit.launcher;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.junit.session.ReportingSession;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Passes the launcher's events on to other copies of Coverwright. A framework such as Quarkus loads test classes in a
 * class loader of its own, and our jar with them. That copy runs their cases, but the launcher knows only this one.
 */
public final class LibraryCopyListener implements TestExecutionListener {
    private final List<LibraryCopy> copies = new CopyOnWriteArrayList<>();

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        if (!JupiterVersion.isSupported()) {
            return;
        }
        ReportingSession.current().ifPresent(session -> {
            var byLoader = new HashMap<ClassLoader, LibraryCopy>();
            plan.getRoots().forEach(root -> findCopies(root, plan, byLoader));
            for (LibraryCopy copy : byLoader.values()) {
                try {
                    copy.join(session, plan);
                    copies.add(copy);
                } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
                    FaultLog.failure("share its report with its copy in another class loader", e);
                }
            }
        });
    }

    private static void findCopies(TestIdentifier node, TestPlan plan, Map<ClassLoader, LibraryCopy> byLoader) {
        if (node.getSource().orElse(null) instanceof ClassSource source
                && TestNodes.elementOf(source).orElse(null) instanceof Class<?> testClass) {
            Optional<ClassLoader> loader = TestNodes.loaderOfOtherCopy(testClass);
            if (loader.isPresent()) {
                byLoader.computeIfAbsent(loader.get(), key -> new LibraryCopy(key, testClass))
                        .addTestClass(node);
                return;
            }
        }
        for (TestIdentifier child : plan.getChildren(node)) {
            if (child.isContainer()) {
                findCopies(child, plan, byLoader);
            }
        }
    }

    @Override
    public void dynamicTestRegistered(TestIdentifier test) {
        for (LibraryCopy copy : copies) {
            copy.forward(listener -> listener.dynamicTestRegistered(test));
        }
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        for (LibraryCopy copy : copies) {
            copy.forward(listener -> listener.executionStarted(test));
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        for (LibraryCopy copy : copies) {
            copy.forward(listener -> listener.executionSkipped(test, reason));
            copy.ended(test);
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        for (LibraryCopy copy : copies) {
            copy.forward(listener -> listener.executionFinished(test, result));
            copy.ended(test);
        }
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        copies.forEach(LibraryCopy::closeSession);
        copies.clear();
    }
}
