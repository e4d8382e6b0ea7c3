package org.coverwright.internal.junit.structure;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.util.ListEdits;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestTemplate;
import org.junit.platform.commons.PreconditionViolationException;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ModifierSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.IterationSelector;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.NestedClassSelector;
import org.junit.platform.engine.discovery.NestedMethodSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * What one run selected, to tell whether it has all the tests under an annotation. Tests are left out by a selection of
 * methods, by a filter on names or tags, and by a selection of single invocations. A disabled test is not left out.
 *
 * @param plan after the launcher's filters
 * @param selectors those of the plan's request
 */
record RunSelection(TestPlan plan, List<DiscoverySelector> selectors) {
    private static final Set<String> MADE_AT_RUN_TIME =
            Set.of(JupiterIds.METHOD_INVOCATION, JupiterIds.CLASS_INVOCATION, "dynamic-container", "dynamic-test");

    /** Whether the run leaves out some test of the class or method with this id. To be asked once that has run. */
    boolean isPartial(UniqueId id) {
        TestIdentifier node;
        try {
            node = plan.getTestIdentifier(id);
        } catch (PreconditionViolationException otherLaunch) {
            // The node's tests run outside the launcher that we listen to. With nothing known, the minimums apply.
            return false;
        }
        Set<TestSource> planned = TestNodes.subtree(node, plan)
                .flatMap(each -> Stream.concat(each.getSource().stream(), hiddenTestsOf(each)))
                .collect(Collectors.toSet());
        if (node.getSource().orElse(null) instanceof ClassSource type
                && !planned.containsAll(testsOf(type.getJavaClass(), List.of()))) {
            return true;
        }
        return selectors.stream().anyMatch(selector -> picksWithin(selector, id, planned))
                && selectors.stream().noneMatch(selector -> selectsWhole(selector, node));
    }

    /** The tests of a class template that never ran, which the plan does not show. All count as selected. */
    private Stream<TestSource> hiddenTestsOf(TestIdentifier node) {
        return node.getUniqueIdObject().getLastSegment().getType().contains("class-template")
                        && plan.getChildren(node).isEmpty()
                        && node.getSource().orElse(null) instanceof ClassSource type
                ? testsOf(type.getJavaClass(), List.of()).stream()
                : Stream.empty();
    }

    private static boolean picksWithin(DiscoverySelector selector, UniqueId id, Set<TestSource> planned) {
        if (selector instanceof UniqueIdSelector byId) {
            return byId.getUniqueId().hasPrefix(id)
                    && byId.getUniqueId().getSegments().stream()
                            .skip(id.getSegments().size())
                            .anyMatch(segment -> MADE_AT_RUN_TIME.contains(segment.getType()));
        }
        return selector instanceof IterationSelector iteration
                && sourceOf(iteration.getParentSelector()).anyMatch(planned::contains);
    }

    /** Whether the selector names the node or a container around it, which takes in every invocation. */
    private boolean selectsWhole(DiscoverySelector selector, TestIdentifier node) {
        boolean names = selector instanceof UniqueIdSelector byId
                ? byId.getUniqueId().equals(node.getUniqueIdObject())
                : sourceOf(selector).anyMatch(source -> node.getSource().equals(Optional.of(source)));
        return names
                || plan.getParent(node)
                        .filter(parent -> selectsWhole(selector, parent))
                        .isPresent();
    }

    private static Stream<TestSource> sourceOf(DiscoverySelector selector) {
        if (selector instanceof ClassSelector type) {
            return Stream.of(ClassSource.from(type.getClassName()));
        } else if (selector instanceof NestedClassSelector type) {
            return Stream.of(ClassSource.from(type.getNestedClassName()));
        } else if (selector instanceof MethodSelector method) {
            return Stream.of(MethodSource.from(method.getJavaClass(), method.getJavaMethod()));
        } else if (selector instanceof NestedMethodSelector method) {
            return Stream.of(MethodSource.from(method.getNestedClass(), method.getMethod()));
        }
        return Stream.empty();
    }

    /** The methods that Jupiter discovers in a class and its nested classes. */
    private static List<TestSource> testsOf(Class<?> testClass, List<Class<?>> enclosing) {
        var tests = new ArrayList<TestSource>();
        ReflectionSupport.findMethods(testClass, RunSelection::isTest, HierarchyTraversalMode.TOP_DOWN)
                .forEach(method -> tests.add(MethodSource.from(testClass, method)));
        List<Class<?>> path = ListEdits.joined(enclosing, List.of(testClass));
        ReflectionSupport.findNestedClasses(testClass, RunSelection::isNestedTestClass).stream()
                .filter(nested -> !path.contains(nested))
                .forEach(nested -> tests.addAll(testsOf(nested, path)));
        return tests;
    }

    private static boolean isTest(Method method) {
        if (ModifierSupport.isStatic(method)
                || ModifierSupport.isPrivate(method)
                || ModifierSupport.isAbstract(method)) {
            return false;
        }
        return method.getReturnType() == void.class
                ? AnnotationSupport.isAnnotated(method, Test.class)
                        || AnnotationSupport.isAnnotated(method, TestTemplate.class)
                : AnnotationSupport.isAnnotated(method, TestFactory.class);
    }

    private static boolean isNestedTestClass(Class<?> type) {
        return AnnotationSupport.isAnnotated(type, Nested.class)
                && !ModifierSupport.isStatic(type)
                && !ModifierSupport.isPrivate(type)
                && !ModifierSupport.isAbstract(type);
    }
}
