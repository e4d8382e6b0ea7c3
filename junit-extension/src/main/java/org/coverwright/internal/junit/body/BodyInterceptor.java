package org.coverwright.internal.junit.body;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * An interceptor that no other can leave out unnoticed. For each test that it {@linkplain #watches watches}:
 *
 * <ol>
 *   <li>If some other interceptor may skip the rest of Jupiter's chain, the test method gets a {@link BodyHook}.
 *   <li>Jupiter's chain or the hook, whichever comes first, calls {@link #aroundBody}.
 *   <li>If neither did and the test is about to pass, {@link #bodyNotSeen} is told why.
 * </ol>
 */
public abstract class BodyInterceptor
        implements InvocationInterceptor, BeforeTestExecutionCallback, AfterTestExecutionCallback {
    // Jupiter's store would do, but costs more than the rest of a case's bookkeeping.
    private final Map<ExtensionContext, AwaitedBody> awaitedByTest = new ConcurrentHashMap<>();

    protected abstract boolean watches(ExtensionContext context);

    protected abstract void aroundBody(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable;

    /** Called if a test is about to pass and its body was not intercepted. The reason is worded for the user. */
    protected abstract void bodyNotSeen(ExtensionContext context, String reason) throws Exception;

    @Override
    public final void beforeTestExecution(ExtensionContext context) {
        if (watches(context)) {
            var awaited = new AwaitedBody(this, context);
            awaitedByTest.put(context, awaited);
            if (SkippingInterceptors.mayActOn(context)) {
                awaited.awaitHook();
            }
        }
    }

    @Override
    public final void interceptTestTemplateMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        AwaitedBody awaited = awaitedByTest.get(context);
        if (awaited == null) {
            invocation.proceed();
        } else {
            awaited.run(invocation, call);
        }
    }

    @Override
    public final void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        interceptTestTemplateMethod(invocation, call, context);
    }

    @Override
    public final void afterTestExecution(ExtensionContext context) throws Exception {
        AwaitedBody awaited = awaitedByTest.remove(context);
        Optional<String> whyNotSeen = awaited == null ? Optional.empty() : awaited.end();
        if (whyNotSeen.isPresent() && context.getExecutionException().isEmpty()) {
            bodyNotSeen(context, whyNotSeen.get());
        }
    }
}
