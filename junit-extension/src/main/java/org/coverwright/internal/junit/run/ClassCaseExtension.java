package org.coverwright.internal.junit.run;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.TestCase;
import org.coverwright.internal.junit.classes.ClassCase;
import org.coverwright.internal.junit.classes.ClassRuns;
import org.coverwright.internal.junit.failure.CaseNote;
import org.coverwright.internal.junit.failure.FailureMessages;
import org.coverwright.internal.junit.failure.RerunCommand;
import org.coverwright.internal.junit.plan.ClassTechniques;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestWatcher;

/** Serves the tests in a class with a technique: it gives them the class's case, and names that case when they fail. */
public final class ClassCaseExtension
        implements BeforeAllCallback,
                InvocationInterceptor,
                BeforeEachCallback,
                ParameterResolver,
                EachFailureHandler,
                TestWatcher {

    @Override
    public void beforeAll(ExtensionContext context) {
        Class<?> testClass = context.getRequiredTestClass();
        try {
            ClassTechniques.annotatedType(testClass)
                    .ifPresent(annotated -> ClassTechniques.requireParameterized(testClass, annotated));
        } catch (ModelException e) {
            ReportingSession.of(context)
                    .addError(ReportingSession.placeOf(context), e, ReportingSession.settingsOf(context));
            throw e;
        }
    }

    private static List<ClassCase> casesAround(ExtensionContext context) {
        ClassRuns runs = ReportingSession.of(context).classRuns();
        return runs.hasInvocations() ? runs.casesAround(context.getUniqueId()) : List.of();
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        for (ClassCase each : casesAround(context)) {
            each.requireExpectedValues();
            each.refusal().ifPresent(thrown -> {
                throw new AssertionError("The arguments of the case " + each + " cannot be made: " + thrown, thrown);
            });
        }
    }

    /** Whether a {@code TestCase} parameter here stands for a class's case, even while a method's own case runs. */
    static boolean takesClassCase(Executable declaring, ExtensionContext context) {
        return declaring instanceof Constructor
                && (ClassTechniques.annotatedType(declaring.getDeclaringClass()).isPresent()
                        || !casesAround(context).isEmpty());
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        // An instance that serves the whole class is made before beforeAll is called, and would lack its arguments.
        if (parameter.getDeclaringExecutable() instanceof Constructor
                && context.getTestMethod().isEmpty()
                && context.getTestInstanceLifecycle().orElse(null) == TestInstance.Lifecycle.PER_CLASS) {
            beforeAll(context);
        }
        if (parameter.getParameter().getType() != TestCase.class
                || casesAround(context).isEmpty()) {
            return false;
        }
        // The constructor of a class with a technique gets the case as an argument. A method with a technique has its
        // own case.
        Executable declaring = parameter.getDeclaringExecutable();
        if (declaring instanceof Constructor) {
            return ClassTechniques.annotatedType(declaring.getDeclaringClass()).isEmpty();
        }
        List<ClassCase> cases = casesAround(context);
        // JUnit hands the class's arguments to the methods that run before and after an invocation.
        boolean handedOver = context.getTestMethod().isEmpty()
                && context.getUniqueId().matches(".*" + JupiterIds.CLASS_INVOCATION + ":#\\d+]")
                && cases.get(cases.size() - 1).isArgumentAt(parameter.getIndex());
        return !hasOwnCase(context) && !handedOver;
    }

    private static boolean hasOwnCase(ExtensionContext context) {
        return context.getTestMethod().filter(TechniqueAnnotations::isAnyOn).isPresent();
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        List<ClassCase> cases = casesAround(context);
        return cases.get(cases.size() - 1);
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        List<ClassCase> cases = casesAround(context);
        // A method's own case has added a command, which names the class's case too.
        throw cases.isEmpty()
                ? thrown
                : FailureMessages.reword(thrown, heading(cases), hasOwnCase(context) ? "" : rerunLine(context));
    }

    /**
     * Names the case in a failure that no handler is shown: that of a constructor, or of another extension's callback.
     */
    @Override
    public void testFailed(ExtensionContext context, @Nullable Throwable cause) {
        List<ClassCase> cases = casesAround(context);
        if (cause != null && !cases.isEmpty() && !hasOwnCase(context)) {
            CaseNote.attach(cause, context.getUniqueId(), heading(cases), rerunLine(context));
        }
    }

    /** Jupiter shows no exception handler the failure of a dynamic test. */
    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext dynamicTest, ExtensionContext context)
            throws Throwable {
        try {
            invocation.proceed();
        } catch (Throwable thrown) {
            handleTestExecutionException(methodAround(context).orElseThrow(), thrown);
        }
    }

    private static Optional<ExtensionContext> methodAround(ExtensionContext context) {
        return context.getTestMethod().isPresent()
                ? Optional.of(context)
                : context.getParent().flatMap(ClassCaseExtension::methodAround);
    }

    private static String heading(List<ClassCase> cases) {
        return cases.stream().map(ClassCase::toString).collect(Collectors.joining("\n"));
    }

    private static String rerunLine(ExtensionContext context) {
        return "Rerun: "
                + RerunCommand.ofMethod(ReportingSession.placeOf(context), ReportingSession.settingsOf(context));
    }
}
