package org.coverwright.internal.junit.platform;

import java.lang.reflect.AnnotatedElement;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Walks a test plan, and finds the classes and methods that its nodes stand for. */
public final class TestNodes {
    private TestNodes() {}

    /** The node and all its descendants. */
    public static Stream<TestIdentifier> subtree(TestIdentifier node, TestPlan plan) {
        return Stream.concat(Stream.of(node), plan.getDescendants(node).stream());
    }

    public static Stream<TestIdentifier> all(TestPlan plan) {
        return plan.getRoots().stream().flatMap(root -> subtree(root, plan));
    }

    /** The sources of those nodes that stand for a class. */
    public static Stream<ClassSource> classSources(Stream<TestIdentifier> nodes) {
        return nodes.flatMap(node -> node.getSource().stream())
                .filter(ClassSource.class::isInstance)
                .map(ClassSource.class::cast);
    }

    /** The source's class or method. Empty if it cannot be loaded: other engines name some that do not exist. */
    public static Optional<AnnotatedElement> elementOf(TestSource source) {
        try {
            if (source instanceof MethodSource method) {
                return Optional.of(method.getJavaMethod());
            }
            return source instanceof ClassSource type ? Optional.of(type.getJavaClass()) : Optional.empty();
        } catch (RuntimeException | LinkageError e) {
            return Optional.empty();
        }
    }

    /**
     * The loader of the copy of Coverwright that a test class's annotations come from. A framework such as Quarkus loads
     * test classes, and our jar with them, in a loader of its own. Empty if the class sees this copy, or none.
     */
    public static Optional<ClassLoader> loaderOfOtherCopy(Class<?> testClass) {
        if (testClass.getClassLoader() == TestNodes.class.getClassLoader()) {
            return Optional.empty();
        }
        try {
            Class<?> seen = Class.forName(TestNodes.class.getName(), false, testClass.getClassLoader());
            return seen == TestNodes.class ? Optional.empty() : Optional.of(seen.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }
}
