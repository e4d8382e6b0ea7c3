package org.coverwright.internal.junit.run;

import java.lang.reflect.Method;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.platform.ExtensionContexts;
import org.coverwright.internal.junit.session.CaseIdCheck;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.engine.UniqueId;

/** The extension that every technique annotation registers: it turns a method's cases into invocations. */
public final class CoverwrightExtension extends CaseExtension
        implements TestTemplateInvocationContextProvider, ExecutionCondition, BeforeEachCallback {
    private static final ConditionEvaluationResult ENABLED = ConditionEvaluationResult.enabled("");

    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return hasTechnique(context) && !TechniqueAnnotations.feedsParameterizedTest(context.getRequiredTestMethod());
    }

    /** A technique on a class registers this extension for the class and for all its methods. */
    private static boolean hasTechnique(ExtensionContext context) {
        return context.getTestMethod().filter(TechniqueAnnotations::isAnyOn).isPresent();
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        MethodRun method = MethodRun.start(context);
        NavigableSet<Integer> picked = ReportingSession.of(context)
                .picks()
                .indexesOf(
                        UniqueId.parse(context.getUniqueId()),
                        context.getRequiredTestClass(),
                        context.getRequiredTestMethod());
        // The second stream is empty, and is reached when Jupiter has seen all the invocations.
        return Stream.concat(method.invocations(picked), Stream.of(picked).flatMap(indexes -> {
            method.requirePicked(indexes);
            MethodSearch search = method.search();
            if (search != null) {
                search.casesEnded(method);
            }
            return Stream.empty();
        }));
    }

    /** Skips a method with no selected case. A method that cannot be designed in advance is aborted when it starts. */
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (isInvocation(context)) {
            return ENABLED; // Its template has been asked.
        }
        RunSettings settings = ReportingSession.settingsOf(context);
        if (!settings.mayExcludeCases()) {
            return ENABLED;
        }
        CaseIdCheck.schedule(context);
        if (!hasTechnique(context)) {
            return ENABLED;
        }
        try {
            Optional<MethodPlan> plan = ReportingSession.of(context)
                    .plans()
                    .inAdvance(context.getRequiredTestClass(), context.getRequiredTestMethod(), settings);
            return plan.isPresent()
                            && plan.get().selected(settings).isEmpty()
                            && !plan.get().searchesUnder(settings)
                    ? ConditionEvaluationResult.disabled(MethodRun.NONE_SELECTED)
                    : ENABLED;
        } catch (ModelException e) {
            return ENABLED; // The method fails with this error when asked for its cases.
        }
    }

    private static boolean isInvocation(ExtensionContext context) {
        return ExtensionContexts.templateOf(context).isPresent();
    }

    // Only a second test made of the method, by @Test beside the technique, gets here without being an invocation.
    @Override
    public void beforeEach(ExtensionContext context) {
        if (hasTechnique(context) && !isInvocation(context)) {
            TechniqueAnnotations.requireNoRival(context.getRequiredTestMethod());
        }
    }

    @Override
    protected boolean watches(ExtensionContext context) {
        return hasTechnique(context) && TechniqueAnnotations.feedsParameterizedTest(context.getRequiredTestMethod());
    }

    @Override
    protected void aroundBody(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        Optional<CaseRun> fed = FedCases.claim(context, call);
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
