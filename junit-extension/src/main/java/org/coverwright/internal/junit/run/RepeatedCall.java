package org.coverwright.internal.junit.run;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.coverwright.TestCase;
import org.coverwright.internal.junit.plan.BodyExecution;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Calls a test method again within one invocation, with other generated arguments and with the rest as they were. */
final class RepeatedCall implements InvocationInterceptor.Invocation<Void> {
    private final Method body;
    private final Class<?>[] types;
    private final @Nullable Object target;
    private final @Nullable Object[] arguments;

    /** @param purpose what repeats the call, such as {@code soak} */
    RepeatedCall(MethodPlan plan, ReflectiveInvocationContext<Method> call, String purpose) {
        body = call.getExecutable();
        types = body.getParameterTypes();
        if (!Arrays.equals(types, plan.method().method().getParameterTypes())) {
            throw new ExtensionConfigurationException("Another extension calls the test method in a copy of its class,"
                    + " which cannot take the " + purpose + "'s values.\nRemove the " + purpose
                    + ", or give the method only types of the JDK.");
        }
        body.setAccessible(true);
        target = call.getTarget().orElse(null);
        arguments = call.getArguments().toArray();
    }

    /** Makes the arguments for the next call. The caller closes the execution's values. */
    RepeatedCall with(BodyExecution next) {
        for (int i = 0; i < types.length; i++) {
            if (types[i] == TestCase.class || next.plan().binding().supplies(i)) {
                arguments[i] = types[i] == TestCase.class ? next : next.argument(i);
            }
        }
        return this;
    }

    @Override
    @SuppressWarnings("NullAway") // An invocation of a void method gives null.
    public Void proceed() throws Throwable {
        try {
            body.invoke(target, arguments);
            return null;
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }
}
