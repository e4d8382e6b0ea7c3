package org.coverwright.internal.jupiter;

import org.coverwright.internal.design.Place;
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
                    new Place(context.getRequiredTestClass().getSimpleName()
                            + context.getTestMethod()
                                    .map(method -> "." + method.getName())
                                    .orElse("")));
        }
        return ENABLED;
    }

    /** An old Jupiter cannot even load the extension of structural coverage, so this check fails as it is registered. */
    public static final class ForStructure implements Extension {
        public ForStructure() {
            if (!JupiterVersion.isSupported()) {
                throw JupiterVersion.errorAt(new Place("@StructuralCoverage"));
            }
        }
    }
}
