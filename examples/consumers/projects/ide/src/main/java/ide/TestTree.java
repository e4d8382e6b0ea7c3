package ide;

import java.util.HashSet;
import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.opentest4j.AssertionFailedError;

/** Prints a row, with tabs between its cells, for each test that an IDE's tree would show. */
final class TestTree implements TestExecutionListener {
    private final Set<TestIdentifier> announced = new HashSet<>();
    private final Set<String> running = new HashSet<>();

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        plan.getRoots().forEach(root -> announced.addAll(plan.getDescendants(root)));
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        if (node.getParentId().stream().allMatch(running::contains)) {
            running.add(node.getUniqueId());
        }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        String status = running.remove(node.getUniqueId()) ? result.getStatus().name() : "OUTSIDE_ITS_PARENT";
        if (!node.isTest() && status.equals("SUCCESSFUL")) {
            return;
        }
        // An IDE finds the code from these three strings.
        String location = node.getSource().orElse(null) instanceof MethodSource source
                ? source.getClassName() + "#" + source.getMethodName() + "(" + source.getMethodParameterTypes() + ")"
                : "nowhere";
        String diff =
                result.getThrowable().orElse(null) instanceof AssertionFailedError failed && failed.isExpectedDefined()
                        ? failed.getExpected().getStringRepresentation() + " against "
                                + failed.getActual().getStringRepresentation()
                        : "no diff";
        System.out.println(String.join(
                "\t",
                "row",
                status,
                node.getDisplayName(),
                location,
                node.getUniqueId(),
                String.valueOf(announced.contains(node)),
                diff));
    }
}
