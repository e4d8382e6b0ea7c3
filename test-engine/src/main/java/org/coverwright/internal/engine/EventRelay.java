package org.coverwright.internal.engine;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.failure.CaseNote;
import org.coverwright.internal.junit.launcher.MinimumCheck;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.reporting.FileEntry;
import org.junit.platform.engine.reporting.ReportEntry;

/**
 * Passes Jupiter's events to the launcher. Those of Jupiter's root become ours, and a case that was listed is not
 * registered a second time. A listed case fails if Jupiter never runs it, or runs something else under its id.
 */
final class EventRelay implements EngineExecutionListener {
    private final TestDescriptor ourRoot;
    private final TestDescriptor jupiterRoot;
    private final EngineExecutionListener launcher;
    private final Map<UniqueId, ExpandedMethod> methods = new ConcurrentHashMap<>();
    private final Map<UniqueId, CaseDescriptor> awaited = new ConcurrentHashMap<>();
    private final Map<UniqueId, CaseDescriptor> displaced = new ConcurrentHashMap<>();

    EventRelay(
            TestDescriptor ourRoot,
            TestDescriptor jupiterRoot,
            List<ExpandedMethod> expanded,
            EngineExecutionListener launcher) {
        this.ourRoot = ourRoot;
        this.jupiterRoot = jupiterRoot;
        this.launcher = launcher;
        for (ExpandedMethod method : expanded) {
            methods.put(method.getUniqueId(), method);
            method.cases().forEach(listed -> awaited.put(listed.getUniqueId(), listed));
        }
    }

    private TestDescriptor asShownToLauncher(TestDescriptor node) {
        return node.equals(jupiterRoot) ? ourRoot : node;
    }

    @Override
    public void dynamicTestRegistered(TestDescriptor node) {
        CaseDescriptor listed = awaited.remove(node.getUniqueId());
        if (listed == null) {
            launcher.dynamicTestRegistered(node);
        } else if (!listed.getDisplayName().equals(node.getDisplayName())) {
            displaced.put(node.getUniqueId(), listed);
        }
    }

    @Override
    public void executionStarted(TestDescriptor node) {
        launcher.executionStarted(asShownToLauncher(node));
    }

    @Override
    public void executionSkipped(TestDescriptor node, String reason) {
        launcher.executionSkipped(asShownToLauncher(node), reason);
    }

    @Override
    public void executionFinished(TestDescriptor node, TestExecutionResult result) {
        if (node.equals(jupiterRoot)) {
            launcher.executionFinished(ourRoot, withMinimums(result));
            return;
        }
        ExpandedMethod method = methods.remove(node.getUniqueId());
        if (method != null && result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
            method.cases().stream()
                    .filter(listed -> awaited.remove(listed.getUniqueId()) != null)
                    .forEach(missed -> {
                        launcher.executionStarted(missed);
                        launcher.executionFinished(missed, failure(missed, "Jupiter never ran it."));
                    });
        }
        CaseDescriptor listed = displaced.remove(node.getUniqueId());
        launcher.executionFinished(
                node,
                listed == null
                        ? withItsCase(result, node)
                        : failure(
                                listed,
                                "Jupiter ran '" + node.getDisplayName() + "' in its place, because another extension"
                                        + " adds invocations to the method. Register that one with @ExtendWith."));
    }

    /** The result of the whole run, which fails if tests that never started have missed a minimum. */
    private static TestExecutionResult withMinimums(TestExecutionResult result) {
        return MinimumCheck.failure()
                .filter(failure -> result.getStatus() != TestExecutionResult.Status.FAILED)
                .map(TestExecutionResult::failed)
                .orElse(result);
    }

    private static TestExecutionResult withItsCase(TestExecutionResult result, TestDescriptor node) {
        return result.getThrowable()
                .filter(failure -> result.getStatus() == TestExecutionResult.Status.FAILED)
                .map(failure -> TestExecutionResult.failed(
                        CaseNote.applied(failure, node.getUniqueId().toString())))
                .orElse(result);
    }

    private static TestExecutionResult failure(CaseDescriptor listed, String what) {
        return TestExecutionResult.failed(new IllegalStateException(
                listed.getDisplayName() + "\nThis case was listed at discovery, and " + what));
    }

    @Override
    public void reportingEntryPublished(TestDescriptor node, ReportEntry entry) {
        launcher.reportingEntryPublished(asShownToLauncher(node), entry);
    }

    @Override
    public void fileEntryPublished(TestDescriptor node, FileEntry file) {
        launcher.fileEntryPublished(asShownToLauncher(node), file);
    }
}
