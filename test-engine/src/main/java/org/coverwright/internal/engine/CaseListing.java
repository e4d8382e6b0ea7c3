package org.coverwright.internal.engine;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.junit.discovery.InvocationPicks;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.plan.MethodPlanCache;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.run.CoverwrightExtension;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.MethodSource;

/**
 * In Jupiter's tree, replaces each method whose cases can be known now by an {@link ExpandedMethod}. Any other method
 * stays as Jupiter has it, and its cases appear as they start, with the same ids.
 */
final class CaseListing {
    private final RunSettings settings;
    private final InvocationPicks picks;
    private final Set<UniqueId> whollySelected;
    private final MethodPlanCache plans = ReportingSession.currentPlans();

    CaseListing(RunSettings settings, InvocationPicks picks, Set<UniqueId> whollySelected) {
        this.settings = settings;
        this.picks = picks;
        this.whollySelected = whollySelected;
    }

    void expandUnder(TestDescriptor root) {
        DescriptorTrees.replaceUnder(root, this::expandedIfPossible);
    }

    private TestDescriptor expandedIfPossible(TestDescriptor node) {
        UniqueId id = node.getUniqueId();
        if (!id.getLastSegment().getType().equals("test-template")
                || JupiterIds.isInClassTemplate(id) // A class template's invocations are known only when it runs.
                || !(node.getSource().orElse(null) instanceof MethodSource source)) {
            return node;
        }
        try {
            if (!hasOnlyOurInvocations(source.getJavaClass(), source.getJavaMethod())) {
                return node;
            }
            return plans.inAdvance(source.getJavaClass(), source.getJavaMethod(), settings)
                    .map(plan -> expanded(node, source, plan))
                    .orElse(node);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            // An exception here would stop every class. Unexpanded, only this method fails, when it runs.
            return node;
        }
    }

    private TestDescriptor expanded(TestDescriptor template, MethodSource source, MethodPlan plan) {
        List<Integer> indexes = plan.selected(settings);
        NavigableSet<Integer> picked =
                picks.indexesOf(template.getUniqueId(), source.getJavaClass(), source.getJavaMethod());
        if (!picked.isEmpty() && !whollySelected.contains(template.getUniqueId())) {
            indexes = indexes.stream().filter(picked::contains).toList();
        }
        // With no case to list, the extension skips the method or fails it.
        return indexes.isEmpty() ? template : new ExpandedMethod(template, plan.namedCases(), indexes);
    }

    /**
     * Whether the method has a technique of this class loader, and no other source of invocations, such as
     * {@code @ParameterizedTest}, whose invocations would shift the numbers of the cases.
     */
    private static boolean hasOnlyOurInvocations(Class<?> testClass, Method method) {
        if (TechniqueAnnotations.on(method).stream()
                .noneMatch(technique -> technique.annotationType().isAnnotationPresent(Technique.class))) {
            return false;
        }
        List<Class<?>> classes = Stream.<Class<?>>iterate(testClass, Objects::nonNull, Class::getEnclosingClass)
                .toList();
        Stream<Class<?>> declared = Stream.<AnnotatedElement>concat(Stream.of(method), classes.stream())
                .flatMap(element -> AnnotationSupport.findRepeatableAnnotations(element, ExtendWith.class).stream())
                .flatMap(annotation -> Stream.of(annotation.value()));
        Stream<Class<?>> registered = classes.stream()
                .flatMap(type -> AnnotationSupport.findAnnotatedFields(type, RegisterExtension.class).stream())
                .map(Field::getType);
        return Stream.concat(declared, registered)
                .noneMatch(extension -> extension != CoverwrightExtension.class
                        && TestTemplateInvocationContextProvider.class.isAssignableFrom(extension));
    }
}
