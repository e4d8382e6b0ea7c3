package org.coverwright.internal.jupiter;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Text;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** The extension that every technique annotation registers: it turns a method's cases into invocations. */
public final class CoverwrightExtension extends CaseExtension
        implements TestTemplateInvocationContextProvider,
                ExecutionCondition,
                BeforeEachCallback,
                InvocationInterceptor {
    private static final ConditionEvaluationResult ENABLED = ConditionEvaluationResult.enabled("");

    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return !Techniques.feedsParameterizedTest(context.getRequiredTestMethod());
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        MethodRun method = MethodRun.start(context);
        return Stream.concat(
                method.cases().map(CaseInvocation::new), Stream.of(method).flatMap(CoverwrightExtension::requireAny));
    }

    // An IDE reruns an invocation by its number. Where there is no such number, Jupiter runs nothing and passes.
    private static Stream<TestTemplateInvocationContext> requireAny(MethodRun method) {
        if (!method.tally().hasSelected()) {
            throw method.plan()
                    .method()
                    .place()
                    .error(
                            "the selected invocation is not among its "
                                    + Text.count(method.indexes().size(), "case"),
                            "The model has changed since. Run the whole method.");
        }
        return Stream.empty();
    }

    /** Skips a method none of whose cases is asked for, since Jupiter takes a template without invocations for a fault. */
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        Settings settings = Settings.of(context);
        if (isInvocation(context) || !settings.narrows() || Session.of(context).selectsOneMethod()) {
            return ENABLED;
        }
        try {
            MethodPlan plan = MethodPlan.of(context.getRequiredTestClass(), context.getRequiredTestMethod(), settings);
            return plan.selected(settings).isEmpty()
                    ? ConditionEvaluationResult.disabled("none of its cases is selected")
                    : ENABLED;
        } catch (ModelException e) {
            return ENABLED; // It fails with this error when asked for its cases.
        }
    }

    private static boolean isInvocation(ExtensionContext context) {
        return context.getParent().flatMap(ExtensionContext::getTestMethod).isPresent();
    }

    // Only a second test made of the method, by @Test beside the technique, gets here without being an invocation.
    @Override
    public void beforeEach(ExtensionContext context) {
        if (!isInvocation(context)) {
            Techniques.requireNoRival(context.getRequiredTestMethod());
        }
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        Optional<CaseRun> fed = FedCases.claim(context, call.getArguments());
        if (fed.isPresent()) {
            fed.get().select();
            fed.get().run(invocation);
        } else {
            invocation.proceed();
        }
    }

    @Override
    Optional<CaseRun> caseOf(ExtensionContext context) {
        return FedCases.claimed(context);
    }
}
