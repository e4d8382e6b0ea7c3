package org.coverwright.internal.junit.discovery;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.junit.discovery.SelectedMethods.SelectedMethod;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.engine.support.hierarchical.EngineExecutionContext;
import org.junit.platform.engine.support.hierarchical.Node;

/** A test that always fails. It stands in for a selected method that would otherwise silently not run. */
public final class FailingTestDescriptor extends AbstractTestDescriptor implements Node<EngineExecutionContext> {
    private final ModelException fault;
    private final Set<TestTag> tags;

    public FailingTestDescriptor(
            UniqueId id, String name, @Nullable TestSource source, Set<TestTag> tags, ModelException fault) {
        super(id, name, source);
        this.tags = tags;
        this.fault = fault;
    }

    /** Adds a failing test under an engine's root for each of the methods that Jupiter would ignore. */
    public static void addUnrunnable(TestDescriptor root, Set<SelectedMethod> methods) {
        methods.forEach(method -> method.fault().ifPresent(fault -> addUnrunnable(root, method, fault)));
    }

    private static void addUnrunnable(TestDescriptor root, SelectedMethod selected, ModelException fault) {
        MethodSource source = MethodSource.from(selected.testClass(), selected.method());
        String name = source.getMethodName() + "(" + source.getMethodParameterTypes() + ")";
        TestDescriptor parent = containerOf(selected.testClass(), root);
        var tags = new LinkedHashSet<TestTag>(parent.getTags());
        if (!JupiterVersion.isAbsent()) {
            tags.addAll(tagsOf(selected));
        }
        UniqueId id = UnrunnableIds.of(root.getUniqueId(), source.getClassName(), name);
        parent.addChild(new FailingTestDescriptor(id, name, source, tags, fault));
    }

    private static List<TestTag> tagsOf(SelectedMethod selected) {
        return Stream.of(selected.testClass(), selected.method())
                .flatMap(element -> AnnotationSupport.findRepeatableAnnotations(element, Tag.class).stream())
                .map(Tag::value)
                .filter(TestTag::isValid)
                .map(TestTag::create)
                .toList();
    }

    private static TestDescriptor containerOf(Class<?> testClass, TestDescriptor root) {
        Optional<TestSource> source = Optional.of(ClassSource.from(testClass));
        for (TestDescriptor known : root.getDescendants()) {
            if (known.getSource().equals(source) && !JupiterIds.isInClassTemplate(known.getUniqueId())) {
                return known;
            }
        }
        UniqueId id = root.getUniqueId().append("class", testClass.getName());
        var container = new AbstractTestDescriptor(id, testClass.getSimpleName(), source.get()) {
            @Override
            public Type getType() {
                return Type.CONTAINER;
            }

            @Override
            public String getLegacyReportingName() {
                return testClass.getName();
            }
        };
        root.addChild(container);
        return container;
    }

    /** Reports a tree that Jupiter does not run: each failing test as failed, and each container as successful. */
    public static void report(TestDescriptor node, EngineExecutionListener listener) {
        listener.executionStarted(node);
        node.getChildren().forEach(child -> report(child, listener));
        listener.executionFinished(
                node,
                node instanceof FailingTestDescriptor failing
                        ? TestExecutionResult.failed(failing.fault)
                        : TestExecutionResult.successful());
    }

    /** Jupiter calls this when the descriptor is in Jupiter's own tree. */
    @Override
    public EngineExecutionContext execute(EngineExecutionContext context, DynamicTestExecutor executor) {
        throw fault;
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }

    @Override
    public Set<TestTag> getTags() {
        return tags;
    }
}
