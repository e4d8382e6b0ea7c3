package org.coverwright.internal.parameter;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.coverwright.internal.parameter.reflection.InertCode;

/**
 * Which of the user's code a design may run. While a method runs, its design may run any. At any other time, such as
 * discovery, another test could notice, so a design that needs such code is abandoned and made when its method runs.
 */
public final class UserCodeAccess {
    private final boolean mayInitialise;
    private volatile Predicate<Method> mayCall;
    private final List<Object> testInstances;
    private final Set<Method> called = ConcurrentHashMap.newKeySet();

    /** Abandons a design. It is an {@code Error} so that no reader of a model takes it for a fault of the model. */
    public static final class Denied extends Error {
        private Denied() {
            super("The design needs code that may not run now", null, false, false);
        }
    }

    private UserCodeAccess(boolean mayInitialise, Predicate<Method> mayCall, List<Object> testInstances) {
        this.mayInitialise = mayInitialise;
        this.mayCall = mayCall;
        this.testInstances = testInstances;
    }

    /** Allows only what {@link InertCode} shows that no test can notice. */
    public static UserCodeAccess inertOnly() {
        return new UserCodeAccess(false, method -> false, List.of());
    }

    /** @param testInstances those that outlive a single test, as under {@code PER_CLASS}, innermost first */
    public static UserCodeAccess full(List<Object> testInstances) {
        return new UserCodeAccess(true, method -> true, testInstances);
    }

    /** For the design of a method that is not running: it may call only what this design has called. */
    public UserCodeAccess limitedToCalled() {
        return new UserCodeAccess(true, Set.copyOf(called)::contains, testInstances);
    }

    /** Ends the limit on calls when the design is done, and can no longer be abandoned. */
    public void designEnded() {
        mayCall = method -> true;
    }

    /** Whether the design has taken a provider, a rule or a reference method, whose answers may change. */
    public boolean hasCalled() {
        return !called.isEmpty();
    }

    /** Whether the design has taken a provider of a test instance, and so is tied to that instance. */
    public boolean hasCalledTestInstance() {
        return called.stream()
                .anyMatch(method -> !Modifier.isStatic(method.getModifiers())
                        && testInstance(method.getDeclaringClass()).isPresent());
    }

    /** @throws Denied if even reading the method's parameters could run code that a test can notice */
    public void requireTypesOf(Class<?> testClass, AnnotatedElement annotated) {
        // A class with a technique is never listed, so its parameters are not worth following.
        if (!mayInitialise && !(annotated instanceof Method method && ModelTypes.areInert(testClass, method))) {
            throw new Denied();
        }
    }

    /** @throws Denied if the design may not call the method */
    public void requireCall(Method method) {
        if (!mayCall.test(method)) {
            throw new Denied();
        }
        called.add(method);
    }

    /** The innermost test instance of that type. */
    Optional<Object> testInstance(Class<?> type) {
        return testInstances.stream().filter(type::isInstance).findFirst();
    }
}
