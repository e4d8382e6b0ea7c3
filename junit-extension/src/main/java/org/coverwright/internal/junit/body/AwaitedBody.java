package org.coverwright.internal.junit.body;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor.Invocation;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** One interceptor's wait for the body of one test, from just before Jupiter calls the test method until just after. */
final class AwaitedBody {
    private static final String UNKNOWN = "Another extension took over the call of the test method, and Coverwright"
            + " cannot tell what the method did";

    // Global, because a woven hook is static code with no test context. An entry lasts for one call of a test method.
    private static final List<AwaitedBody> HOOKED = new CopyOnWriteArrayList<>();

    private final BodyInterceptor interceptor;
    private final ExtensionContext context;
    private final Thread jupitersThread = Thread.currentThread();
    private volatile @Nullable Thread runningOn;
    private volatile boolean seen;
    private String signature = "";
    private String whyNotSeen =
            ".\nRegister that extension with @ExtendWith or @RegisterExtension, and have its own class"
                    + " call Invocation.skip(), so that Coverwright can foresee this.";

    AwaitedBody(BodyInterceptor interceptor, ExtensionContext context) {
        this.interceptor = interceptor;
        this.context = context;
    }

    void awaitHook() {
        Method method = context.getRequiredTestMethod();
        signature = HookWeaver.signatureOf(method);
        whyNotSeen = HookWeaver.addHookTo(method)
                .map(obstacle -> ": " + obstacle + ".")
                .orElse(
                        ": no call of it in this JVM belonged to this test.\nThe extension must call it in this JVM and,"
                                + " where tests run concurrently, on the test's own thread or instance.");
        HOOKED.add(this);
    }

    void run(Invocation<Void> invocation, ReflectiveInvocationContext<Method> call) throws Throwable {
        seen = true;
        runningOn = Thread.currentThread();
        try {
            interceptor.aroundBody(invocation, call, context);
        } finally {
            runningOn = null;
        }
    }

    /** Ends the wait. Returns the reason for the user if the test method's call was never intercepted. */
    Optional<String> end() {
        if (!signature.isEmpty()) {
            HOOKED.remove(this);
        }
        return seen ? Optional.empty() : Optional.of(UNKNOWN + whyNotSeen);
    }

    /**
     * Finds the wait that a call of a hooked method belongs to: by thread, else by test instance, else as the only one.
     * Empty if the call's test is unknown, or if all its interceptors already surround the call.
     */
    @SuppressWarnings("ReferenceEquality") // A test class may define equals.
    static Optional<AwaitedBody> fulfilledBy(String signature, Object target) {
        List<AwaitedBody> ofMethod =
                HOOKED.stream().filter(each -> each.signature.equals(signature)).toList();
        Thread thread = Thread.currentThread();
        return Stream.<Predicate<AwaitedBody>>of(
                        each -> each.runningOn == thread || each.jupitersThread == thread,
                        each -> each.context.getRequiredTestInstance() == target,
                        each -> true)
                .map(criterion -> ofMethod.stream()
                        .filter(criterion)
                        .map(each -> each.context)
                        .distinct()
                        .toList())
                .filter(tests -> tests.size() == 1)
                .findFirst()
                .flatMap(test -> ofMethod.stream()
                        .filter(each -> test.contains(each.context) && each.runningOn == null)
                        .findFirst());
    }
}
