package shop;

import java.util.Optional;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Prints, in order, all that a plain test or a tool could notice of a run. */
public class Journal implements TestExecutionListener {
    static void note(String event) {
        System.out.println("journal " + event);
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        note("skipped " + node.getUniqueId());
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        Optional<String> parent = node.getParentId();
        if (parent.isPresent()) {
            note(String.join(
                    " ",
                    result.getStatus().name(),
                    node.getUniqueId(),
                    node.getDisplayName(),
                    node.getLegacyReportingName(),
                    node.getTags().toString()));
        }
    }
}
