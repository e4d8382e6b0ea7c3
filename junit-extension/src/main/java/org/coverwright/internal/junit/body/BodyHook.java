package org.coverwright.internal.junit.body;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** The entry point that {@link HookWeaver} makes a test method call before its own code. */
public final class BodyHook {
    private static final InvocationHandler OWN_HANDLER = BodyHook::intercept;

    // Global and never cleared, as woven hooks are. A framework may call the method in a copy of the test class, whose
    // loader has its own copy of this class. Handlers have a JDK type so that all loaders can share them.
    private static final Set<InvocationHandler> HANDLERS = new CopyOnWriteArraySet<>();

    private static final ClassValue<List<Method>> METHODS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return List.of(type.getDeclaredMethods());
        }
    };

    private BodyHook() {}

    /** Called by woven code. Returns true if an interceptor has handled the call, and the method must return. */
    public static boolean entered(Class<?> owner, String signature, Object target, Object[] arguments)
            throws Throwable {
        Method method = METHODS.get(owner).stream()
                .filter(each -> signature.contains(each.getName())
                        && HookWeaver.signatureOf(each).equals(signature))
                .findFirst()
                .orElseThrow();
        for (InvocationHandler handler : HANDLERS) {
            if (Boolean.TRUE.equals(handler.invoke(target, method, arguments))) {
                return true;
            }
        }
        return false;
    }

    public static void addHandler(InvocationHandler handler) {
        HANDLERS.add(handler);
    }

    /** Registers this copy's handler with the {@code BodyHook} that the loader sees, which is usually this class. */
    static void listenIn(@Nullable ClassLoader loader) throws ReflectiveOperationException {
        Class.forName(BodyHook.class.getName(), true, loader)
                .getMethod("addHandler", InvocationHandler.class)
                .invoke(null, OWN_HANDLER);
    }

    private static boolean intercept(Object target, Method method, Object[] arguments) throws Throwable {
        Optional<AwaitedBody> awaited = AwaitedBody.fulfilledBy(HookWeaver.signatureOf(method), target);
        if (awaited.isPresent()) {
            var call = new HookedCall(method, target, Arrays.asList(arguments));
            awaited.get().run(call, call);
        }
        return awaited.isPresent();
    }

    /** The hooked call in Jupiter's types. Proceeding calls the method again, and the hook lets that call pass. */
    private record HookedCall(Method method, Object target, List<Object> arguments)
            implements InvocationInterceptor.Invocation<Void>, ReflectiveInvocationContext<Method> {

        // Not a virtual call: the target may be of a generated subclass, whose interceptors have run already.
        @Override
        @SuppressWarnings("NullAway") // An invocation of a void method gives null.
        public Void proceed() throws Throwable {
            Class<?> owner = method.getDeclaringClass();
            MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .unreflectSpecial(method, owner)
                    .asFixedArity()
                    .invokeWithArguments(
                            Stream.concat(Stream.of(target), arguments.stream()).toArray());
            return null;
        }

        @Override
        public Class<?> getTargetClass() {
            return target.getClass();
        }

        @Override
        public Method getExecutable() {
            return method;
        }

        @Override
        public List<Object> getArguments() {
            return arguments;
        }

        @Override
        public Optional<Object> getTarget() {
            return Optional.of(target);
        }
    }
}
