package org.coverwright.internal.junit.launcher;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.junit.platform.StoreResource;
import org.coverwright.internal.junit.session.ReportingSession;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;
import org.junit.platform.engine.support.hierarchical.Node;

/**
 * Fails the run if an assumption stopped tests that have a minimum coverage before they started. None of our extensions
 * is called for such tests, and a listener cannot fail anything, so this is an empty container at the end of Jupiter's
 * tree.
 */
final class MinimumCheck extends AbstractTestDescriptor implements Node<EngineExecutionContext> {
    MinimumCheck(UniqueId jupiter) {
        super(jupiter.append("coverwright", "minimum"), "Minimum coverage");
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
        ReportingSession.current().ifPresent(session -> {
            Optional<ExtensionContext> root = rootOf(context);
            if (root.isPresent()) {
                // The root's store closes after every class, in a parallel run too.
                root.get()
                        .getStore(ExtensionContext.Namespace.create(MinimumCheck.class))
                        .put(this, (StoreResource) () -> check(session));
            } else {
                check(session);
            }
        });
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

    private static void check(ReportingSession session) {
        List<String> shortfalls = session.unstarted().takeShortfalls();
        if (!shortfalls.isEmpty()) {
            Assertions.fail(String.join("\n", shortfalls));
        }
    }
}
