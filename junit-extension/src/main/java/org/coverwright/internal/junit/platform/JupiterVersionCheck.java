package org.coverwright.internal.junit.platform;

import org.coverwright.internal.design.ModelLocation;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails a test that uses us under too old a Jupiter, before our other extensions can fail on a missing class. */
public final class JupiterVersionCheck implements ExecutionCondition {
    private static final ConditionEvaluationResult ENABLED = ConditionEvaluationResult.enabled("");

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (!JupiterVersion.isSupported()) {
            throw JupiterVersion.errorAt(
                    new ModelLocation(context.getRequiredTestClass().getSimpleName()
                            + context.getTestMethod()
                                    .map(method -> "." + method.getName())
                                    .orElse("")));
        }
        return ENABLED;
    }

    /**
     * Fails in its constructor under Jupiter 5.8, which cannot load some of our extensions and would fail on
     * registering them, before it evaluates any condition. This extension is registered first.
     */
    public static final class AtRegistration implements Extension {
        public AtRegistration() {
            if (!JupiterVersion.canLoadOurExtensions()) {
                throw JupiterVersion.errorAt(new ModelLocation("this test"));
            }
        }
    }
}
