package org.coverwright.internal.junit.launcher;

import java.util.Optional;
import org.coverwright.internal.junit.platform.StoreResource;
import org.coverwright.internal.junit.session.ReportingSession;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;
import org.junit.platform.engine.support.hierarchical.Node;
import org.opentest4j.AssertionFailedError;

/**
 * Fails the run if an assumption kept tests from starting that are held to a minimum. No extension of ours is called
 * for those, and a listener cannot fail anything. Where our engine runs the tests, it fails its own root with {@link
 * #failure}. Elsewhere this descriptor does it, as an empty container at the end of Jupiter's tree.
 */
public final class MinimumCheck extends AbstractTestDescriptor implements Node<EngineExecutionContext> {
    MinimumCheck(UniqueId jupiter) {
        super(jupiter.append("class", MinimumCheck.class.getName()), "Minimum coverage");
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    /** True, so that the launcher does not prune this empty container. */
    @Override
    public boolean mayRegisterTests() {
        return true;
    }

    @Override
    public EngineExecutionContext execute(EngineExecutionContext context, DynamicTestExecutor executor) {
        Optional<ExtensionContext> root = rootOf(context);
        if (root.isPresent()) {
            // The root's store closes after every class, in a parallel run too.
            root.get()
                    .getStore(ExtensionContext.Namespace.create(MinimumCheck.class))
                    .put(this, (StoreResource) MinimumCheck::check);
        } else {
            check();
        }
        return context;
    }

    /** Empty on the module path, where Jupiter does not export its context. */
    private static Optional<ExtensionContext> rootOf(EngineExecutionContext context) {
        try {
            return Optional.of((ExtensionContext)
                    context.getClass().getMethod("getExtensionContext").invoke(context));
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    private static void check() {
        failure().ifPresent(failure -> {
            throw failure;
        });
    }

    /** The failure for the minimums that were missed by tests which never started. Ask when all tests have ended. */
    public static Optional<AssertionError> failure() {
        return ReportingSession.current()
                .map(session -> session.unstarted().takeShortfalls())
                .filter(shortfalls -> !shortfalls.isEmpty())
                .map(shortfalls -> new AssertionFailedError(String.join("\n", shortfalls)));
    }
}
