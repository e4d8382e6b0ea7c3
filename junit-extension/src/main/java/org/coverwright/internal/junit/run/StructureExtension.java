package org.coverwright.internal.junit.run;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.junit.body.BodyInterceptor;
import org.coverwright.internal.junit.platform.ExtensionContexts;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.platform.StoreResource;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.structure.AnnotationScope;
import org.coverwright.internal.junit.structure.CoverageRequest;
import org.coverwright.internal.junit.structure.RecordedCase;
import org.coverwright.internal.junit.structure.SearchedCode;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.structure.probe.ProbeData;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestInstanceFactoryContext;
import org.junit.jupiter.api.extension.TestInstancePreConstructCallback;
import org.opentest4j.TestAbortedException;

/**
 * Opens an {@link AnnotationScope} for each {@link StructuralCoverage} and {@link StructuralCases}, records each test under it, and then closes it.
 */
public final class StructureExtension extends BodyInterceptor
        implements BeforeAllCallback,
                AfterAllCallback,
                TestInstancePreConstructCallback,
                BeforeEachCallback,
                AfterEachCallback {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(StructureExtension.class);
    private static final ClassValue<List<Class<?>>> NAMED_BY_METHODS = new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> testClass) {
            return CoverageRequest.annotatedMethods(testClass)
                    .flatMap(CoverageRequest::classesNamedBy)
                    .toList();
        }
    };

    private record ActiveRecording(RecordedCase recorded, Runnable leave) {}

    private record SearchScope(AnnotationScope scope, SearchedCode code) implements StoreResource {
        @Override
        public void close() {
            code.close();
            scope.close();
        }
    }

    /** The code that the invocation's method is to cover. Empty under PIT. */
    static Optional<SearchedCode> searchedIn(ExtensionContext invocation) {
        return ExtensionContexts.templateOf(invocation)
                .flatMap(template -> find(SearchScope.class, template))
                .map(SearchScope::code);
    }

    /** What the test has recorded so far. */
    static ProbeData recordedIn(ExtensionContext test) {
        return find(ActiveRecording.class, test).orElseThrow().recorded().probeData();
    }

    /** A store also returns its ancestors' values, so the key includes the context's id. */
    private static List<Object> key(Class<?> kind, ExtensionContext context) {
        return List.of(kind, context.getUniqueId());
    }

    private static <T> Optional<T> find(Class<T> kind, ExtensionContext context) {
        return Optional.ofNullable(context.getStore(NAMESPACE).get(key(kind, context), kind));
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        CoverageRequest.on(context.getRequiredTestClass())
                .ifPresent(request ->
                        context.getStore(NAMESPACE).put(key(AnnotationScope.class, context), open(request, context)));
    }

    private static AnnotationScope open(CoverageRequest request, ExtensionContext context) {
        return new AnnotationScope(
                request,
                ReportingSession.structureOf(context),
                context.getRequiredTestClass(),
                ReportingSession.placeOf(context),
                context.getUniqueId());
    }

    // A field of the test may make the object under test, before any callback that knows the method and, where
    // one instance serves the class, even before beforeAll.
    @Override
    public void preConstructTestInstance(TestInstanceFactoryContext factory, ExtensionContext context) {
        if (!JupiterVersion.isSupported()) {
            return; // Jupiter makes the instance before it asks JupiterVersionCheck, which will fail the test.
        }
        var classes = new ArrayList<>(NAMED_BY_METHODS.get(factory.getTestClass()));
        if (context.getTestInstanceLifecycle().orElse(null) == TestInstance.Lifecycle.PER_CLASS) {
            CoverageRequest.on(factory.getTestClass()).ifPresent(request -> classes.addAll(request.classes()));
        }
        if (!classes.isEmpty()) {
            SessionMeasurement measurement = ReportingSession.structureOf(context);
            measurement.measure(classes);
            measurement.beginConstruction(factory.getTestClass());
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        CoverageRequest.on(context.getRequiredTestMethod()).ifPresent(request -> openForMethod(request, context));
        ExtensionContexts.templateOf(context)
                .ifPresent(template -> CoverageRequest.ofSearch(context.getRequiredTestMethod())
                        .ifPresent(request -> openForSearch(request, template)));
        context.getStore(NAMESPACE).put(key(ActiveRecording.class, context), begin(context));
    }

    private static void openForMethod(CoverageRequest request, ExtensionContext context) {
        ExtensionContext owner = ExtensionContexts.templateOf(context).orElse(context);
        ExtensionContext.Store store = owner.getStore(NAMESPACE);
        store.getOrComputeIfAbsent(key(AnnotationScope.class, owner), unused -> {
            AnnotationScope opened = open(request, owner);
            if (!owner.equals(context)) {
                // No callback follows the last invocation of a template, but its store closes then.
                store.put(opened, (StoreResource) opened::close);
            }
            return opened;
        });
    }

    private static void openForSearch(CoverageRequest request, ExtensionContext template) {
        template.getStore(NAMESPACE).getOrComputeIfAbsent(key(SearchScope.class, template), unused -> {
            AnnotationScope opened = open(request, template);
            return new SearchScope(opened, opened.traced(request));
        });
    }

    private static ActiveRecording begin(ExtensionContext context) {
        List<ExtensionContext> lineage = ExtensionContexts.lineage(context).toList();
        MethodId method = lineage.stream()
                .filter(each -> each.getTestMethod().isPresent())
                .findFirst()
                .map(ReportingSession::placeOf)
                .orElse(null);
        RecordedCase recorded =
                ReportingSession.structureOf(context).claim(context.getUniqueId(), method, context.getDisplayName());
        lineage.forEach(each -> find(AnnotationScope.class, each).ifPresent(opened -> opened.add(recorded)));
        lineage.forEach(each ->
                find(SearchScope.class, each).ifPresent(opened -> opened.scope().add(recorded)));
        return new ActiveRecording(recorded, ProbeRecorder.enter(recorded.probeData()));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        find(ActiveRecording.class, context)
                .ifPresent(recording -> recording.leave().run());
        ExtensionContexts.lineage(context)
                .forEach(each -> find(AnnotationScope.class, each).ifPresent(AnnotationScope::markTested));
        afterAll(context);
    }

    @Override
    public void afterAll(ExtensionContext context) {

        find(AnnotationScope.class, context).ifPresent(opened -> {
            if (context.getExecutionException()
                    .filter(TestAbortedException.class::isInstance)
                    .isPresent()) {
                opened.markTested();
            }
            opened.close();
        });
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext test, ExtensionContext context) throws Throwable {
        ActiveRecording recording = begin(context);
        try {
            invocation.proceed();
        } finally {
            recording.leave().run();
        }
    }

    /** Records into the test's probe data on this thread, to which a timeout or a framework may have moved the call. */
    private static <T> T proceedRecording(Invocation<T> invocation, ExtensionContext context) throws Throwable {
        Optional<Runnable> leave = find(ActiveRecording.class, context)
                .map(recording -> ProbeRecorder.enter(recording.recorded().probeData()));
        try {
            return invocation.proceed();
        } finally {
            leave.ifPresent(Runnable::run);
        }
    }

    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        proceedRecording(invocation, context);
    }

    @Override
    protected boolean watches(ExtensionContext context) {
        return true;
    }

    @Override
    protected void aroundBody(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        proceedRecording(invocation, context);
    }

    /** Does nothing: the probes record what ran anyway, and no verdict depends on intercepting the call. */
    @Override
    protected void bodyNotSeen(ExtensionContext context, String reason) {}

    @Override
    public <T> T interceptTestFactoryMethod(
            Invocation<T> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        return proceedRecording(invocation, context);
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        proceedRecording(invocation, context);
    }
}
