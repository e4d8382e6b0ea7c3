package org.coverwright.internal.junit.run;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.coverwright.TestCase;
import org.coverwright.internal.junit.platform.StoreResource;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;

/** A case as an invocation of our own test template. */
final class CaseInvocation extends CaseExtension
        implements TestTemplateInvocationContext, ParameterResolver, BeforeEachCallback {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(CaseInvocation.class);

    private final CaseRun run;

    CaseInvocation(CaseRun run) {
        this.run = run;
    }

    @Override
    Optional<CaseRun> caseOf(ExtensionContext context) {
        return Optional.of(run);
    }

    @Override
    public String getDisplayName(int invocationIndex) {
        run.select(); // Jupiter asks for the name only of an invocation that its own filter has let through.
        return run.toString();
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
        return List.of(this);
    }

    // The store closes after every other extension's afterEach, which may still look at the values.
    @Override
    public void beforeEach(ExtensionContext context) {
        context.getStore(NAMESPACE).put(this, (StoreResource) run::closeValues);
        run.starting(context);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return (parameter.getParameter().getType() == TestCase.class
                        && !ClassCaseExtension.takesClassCase(parameter.getDeclaringExecutable(), context))
                || (parameter
                                .getDeclaringExecutable()
                                .equals(run.plan().method().method())
                        && run.plan().binding().supplies(parameter.getIndex()));
    }

    @Override
    public @Nullable Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == TestCase.class ? run : run.argument(parameter.getIndex());
    }

    @Override
    public <T> T interceptTestClassConstructor(
            Invocation<T> invocation, ReflectiveInvocationContext<Constructor<T>> call, ExtensionContext context)
            throws Throwable {
        try {
            return invocation.proceed();
        } catch (Throwable thrown) {
            throw run.explain(thrown);
        }
    }

    @Override
    protected boolean watches(ExtensionContext context) {
        return true;
    }

    @Override
    protected void aroundBody(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        run.run(invocation, call);
    }
}
