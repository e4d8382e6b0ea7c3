package org.coverwright.internal.junit.classes;

import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.junit.discovery.ClassTemplateMembers;
import org.coverwright.internal.junit.discovery.ClassTemplateMembers.TemplateMember;
import org.coverwright.internal.junit.plan.ClassTechniques;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodId.EnclosingClass;
import org.junit.jupiter.api.Disabled;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * A test class or method that a run has selected, in the place where it runs or would have run.
 *
 * @param disabled whether {@code @Disabled} is on it, or on a class between it and the node that it was found under
 * @param uniqueId its own or, where Jupiter has not shown it, that of the nearest node around it
 */
public record PlannedTest(
        Class<?> testClass, AnnotatedElement element, MethodId id, boolean disabled, String uniqueId) {
    /** The test that the node stands for, and all test classes and methods within it. */
    public static Stream<PlannedTest> under(TestIdentifier node, TestPlan plan, ClassRuns classRuns) {
        return under(node, plan, classRuns, false);
    }

    private static Stream<PlannedTest> under(
            TestIdentifier node, TestPlan plan, ClassRuns classRuns, boolean inDisabled) {
        List<EnclosingClass> classes = TestPlaces.classesAround(node, plan, classRuns);
        Optional<PlannedTest> self =
                node.getSource().flatMap(source -> of(source, classes, inDisabled, node.getUniqueId()));
        if (node.getSource().orElse(null) instanceof MethodSource) {
            return self.stream();
        }
        boolean disabled = self.map(PlannedTest::disabled).orElse(inDisabled);
        Set<TestIdentifier> children = plan.getChildren(node);
        boolean invocation = JupiterIds.isClassInvocation(node.getUniqueIdObject());
        if (children.isEmpty()
                && !invocation
                && self.filter(PlannedTest::hasClassTechnique).isPresent()) {
            return self.stream(); // The class's methods are reported only within one of its cases.
        }
        Stream<PlannedTest> inside = children.isEmpty()
                ? ClassTemplateMembers.of(node.getUniqueIdObject()).stream()
                        .flatMap(member -> under(member, classes, disabled, node.getUniqueId()))
                : children.stream().flatMap(child -> under(child, plan, classRuns, disabled));
        // A class's annotations belong to the template, and not to each of its invocations.
        return invocation ? inside : Stream.concat(self.stream(), inside);
    }

    private static Stream<PlannedTest> under(
            TemplateMember member, List<EnclosingClass> around, boolean inDisabled, String uniqueId) {
        var classes = new ArrayList<>(around);
        if (member.source() instanceof ClassSource nested) {
            classes.add(new EnclosingClass(nested.getClassName(), "", ""));
        }
        return of(member.source(), classes, inDisabled, uniqueId).stream()
                .flatMap(self -> Stream.concat(
                        Stream.of(self),
                        self.hasClassTechnique()
                                ? Stream.empty()
                                : member.members().stream()
                                        .flatMap(inner -> under(inner, classes, self.disabled, uniqueId))));
    }

    private static Optional<PlannedTest> of(
            TestSource source, List<EnclosingClass> classes, boolean inDisabled, String uniqueId) {
        try {
            Class<?> type;
            AnnotatedElement element;
            MethodId id;
            if (source instanceof MethodSource method) {
                type = method.getJavaClass();
                element = method.getJavaMethod();
                id = MethodId.of(type, method.getJavaMethod());
            } else if (source instanceof ClassSource classSource) {
                type = classSource.getJavaClass();
                element = type;
                id = MethodId.ofClass(type);
            } else {
                return Optional.empty();
            }
            boolean disabled = inDisabled || AnnotationSupport.isAnnotated(element, Disabled.class);
            return Optional.of(new PlannedTest(type, element, id.within(classes), disabled, uniqueId));
        } catch (RuntimeException | LinkageError e) {
            return Optional.empty(); // Other engines name classes and methods that do not exist.
        }
    }

    public boolean hasClassTechnique() {
        return id.isClass() && ClassTechniques.annotatedType(testClass).isPresent();
    }
}
