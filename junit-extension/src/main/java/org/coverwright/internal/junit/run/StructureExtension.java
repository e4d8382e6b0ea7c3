package org.coverwright.internal.junit.run;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.junit.body.BodyInterceptor;
import org.coverwright.internal.junit.classes.TestPlaces;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.structure.CoverageRequest;
import org.coverwright.internal.junit.structure.MeasurementScope;
import org.coverwright.internal.junit.structure.RecordedCase;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.structure.result.StructureMinimums;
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
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** Opens a scope for each {@link StructuralCoverage}, gives it the cases under it, and checks its minimums at the end. */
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
            return AnnotationSupport.findAnnotatedMethods(
                            testClass, StructuralCoverage.class, HierarchyTraversalMode.TOP_DOWN)
                    .stream()
                    .flatMap(CoverageRequest::classesNamedBy)
                    .toList();
        }
    };

    /** @param tested whether a test under it has begun, or an assumption has stopped them all */
    private record Opened(
            SessionMeasurement measurement,
            MeasurementScope scope,
            String owner,
            String uniqueId,
            StructureMinimums minimums,
            AtomicBoolean tested) {}

    private record Begun(RecordedCase recorded, Runnable leave) {}

    /** Older JUnit versions close the one interface, and newer the other. */
    private record Ending(Opened opened) implements ExtensionContext.Store.CloseableResource, AutoCloseable {
        @Override
        public void close() {
            StructureExtension.close(opened);
        }
    }

    /** A store also answers for its parents, so keys say whose value is meant. */
    private static List<Object> key(Class<?> kind, ExtensionContext context) {
        return List.of(kind, context.getUniqueId());
    }

    private static <T> Optional<T> find(Class<T> kind, ExtensionContext context) {
        return Optional.ofNullable(context.getStore(NAMESPACE).get(key(kind, context), kind));
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        CoverageRequest.on(context.getRequiredTestClass())
                .ifPresent(
                        demand -> context.getStore(NAMESPACE).put(key(Opened.class, context), open(demand, context)));
    }

    private static Opened open(CoverageRequest demand, ExtensionContext context) {
        return open(
                demand,
                ReportingSession.structureOf(context),
                context.getRequiredTestClass(),
                TestPlaces.idOf(context),
                context.getUniqueId());
    }

    private static Opened open(
            CoverageRequest demand,
            SessionMeasurement measurement,
            Class<?> testClass,
            MethodId place,
            String uniqueId) {
        measurement.addOwner(place.fullName());
        return new Opened(
                measurement,
                measurement.open(demand.classes(), testClass),
                place.fullName(),
                uniqueId,
                demand.minimums(),
                new AtomicBoolean());
    }

    /** Whether the class, or one of its methods, asks for a minimum. */
    public static boolean hasMinimums(Class<?> testClass) {
        List<Method> methods = AnnotationSupport.findAnnotatedMethods(
                testClass, StructuralCoverage.class, HierarchyTraversalMode.TOP_DOWN);
        return Stream.<AnnotatedElement>concat(Stream.of(testClass), methods.stream())
                .flatMap(element -> CoverageRequest.on(element).stream())
                .anyMatch(demand -> !demand.minimums().percentages().isEmpty());
    }

    /** Reports an annotation whose tests an assumption stopped before any callback, and gives what its minimums lack. */
    public static Optional<String> closeUnopened(
            SessionMeasurement measurement,
            AnnotatedElement element,
            Class<?> testClass,
            MethodId place,
            String uniqueId) {
        return CoverageRequest.on(element)
                .filter(demand -> measurement.addOwner(place.fullName()))
                .flatMap(demand -> {
                    Opened opened = open(demand, measurement, testClass, place, uniqueId);
                    opened.tested().set(true);
                    return shortfallsOnClosing(opened);
                });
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
            CoverageRequest.on(factory.getTestClass()).ifPresent(demand -> classes.addAll(demand.classes()));
        }
        if (!classes.isEmpty()) {
            SessionMeasurement measurement = ReportingSession.structureOf(context);
            measurement.measure(classes);
            measurement.beginConstruction(factory.getTestClass());
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        CoverageRequest.on(context.getRequiredTestMethod()).ifPresent(demand -> openForMethod(demand, context));
        context.getStore(NAMESPACE).put(key(Begun.class, context), begin(context));
    }

    private static void openForMethod(CoverageRequest demand, ExtensionContext context) {
        ExtensionContext owner = context.getParent()
                .filter(parent -> parent.getTestMethod().isPresent())
                .orElse(context);
        ExtensionContext.Store store = owner.getStore(NAMESPACE);
        store.getOrComputeIfAbsent(key(Opened.class, owner), unused -> {
            Opened opened = open(demand, owner);
            if (!owner.equals(context)) {
                // No callback follows the last invocation of a template, but its store closes then.
                store.put(opened, new Ending(opened));
            }
            return opened;
        });
    }

    private static List<ExtensionContext> lineage(ExtensionContext context) {
        return Stream.iterate(
                        Optional.of(context), Optional::isPresent, each -> each.flatMap(ExtensionContext::getParent))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Begun begin(ExtensionContext context) {
        List<ExtensionContext> lineage = lineage(context);
        MethodId method = lineage.stream()
                .filter(each -> each.getTestMethod().isPresent())
                .findFirst()
                .map(TestPlaces::idOf)
                .orElse(null);
        RecordedCase recorded =
                ReportingSession.structureOf(context).claim(context.getUniqueId(), method, context.getDisplayName());
        lineage.forEach(each ->
                find(Opened.class, each).ifPresent(opened -> opened.scope().add(recorded)));
        return new Begun(recorded, ProbeRecorder.enter(recorded.sheet()));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        find(Begun.class, context).ifPresent(begun -> begun.leave().run());
        lineage(context)
                .forEach(each -> find(Opened.class, each)
                        .ifPresent(opened -> opened.tested().set(true)));
        afterAll(context);
    }

    @Override
    public void afterAll(ExtensionContext context) {

        find(Opened.class, context).ifPresent(opened -> {
            if (context.getExecutionException()
                    .filter(TestAbortedException.class::isInstance)
                    .isPresent()) {
                opened.tested().set(true);
            }
            close(opened);
        });
    }

    private static void close(Opened opened) {
        shortfallsOnClosing(opened).ifPresent(shortfalls -> {
            throw new AssertionFailedError(shortfalls);
        });
    }

    /** The end of a sentence that says why, or empty if they do apply. */
    private static Optional<String> whyMinimumsDoNotApply(Opened opened) {
        SessionMeasurement measurement = opened.measurement();
        if (measurement.settings().get("coverwright.case").isPresent()) {
            return Optional.of(", since coverwright.case runs only some of the cases");
        } else if (!opened.tested().get() && !measurement.hasAbortedUnder(opened.uniqueId())) {
            return Optional.of(" where none of its tests ran");
        } else if (measurement.isPartial(opened.uniqueId())) {
            return Optional.of(", since this is a partial run of " + opened.owner());
        }
        return Optional.empty();
    }

    private static Optional<String> shortfallsOnClosing(Opened opened) {
        SessionMeasurement measurement = opened.measurement();
        if (opened.minimums().percentages().isEmpty()) {
            measurement.close(opened.scope());
            return Optional.empty();
        }
        Optional<String> excuse = whyMinimumsDoNotApply(opened);
        if (excuse.isPresent()) {
            // The stored part gets no minimums either, so a merge does not apply them.
            measurement.close(opened.scope());
            measurement.note("The minimums of @StructuralCoverage were not checked" + excuse.get() + ".");
            return Optional.empty();
        }
        if (measurement.settings().get("coverwright.shard").isPresent()) {
            measurement.defer(opened.scope(), opened.owner(), opened.minimums());
            return Optional.empty();
        }
        List<ClassResult> results = measurement.closeWithMinimums(opened.scope(), opened.owner(), opened.minimums());
        String shortfalls = ClassCoverage.of(results).stream()
                .flatMap(coverage -> opened.minimums().shortfalls(coverage).stream())
                .collect(Collectors.joining("\n"));
        return Optional.of(shortfalls).filter(text -> !text.isEmpty());
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext test, ExtensionContext context) throws Throwable {
        Begun begun = begin(context);
        try {
            invocation.proceed();
        } finally {
            begun.leave().run();
        }
    }

    /** A timeout or a framework may have moved the call to another thread. */
    private static <T> T inCase(Invocation<T> invocation, ExtensionContext context) throws Throwable {
        Optional<Runnable> leave = find(Begun.class, context)
                .map(begun -> ProbeRecorder.enter(begun.recorded().sheet()));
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
        inCase(invocation, context);
    }

    @Override
    protected boolean watches(ExtensionContext context) {
        return true;
    }

    @Override
    protected void aroundBody(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        inCase(invocation, context);
    }

    /** The probes record what ran all the same, and no verdict depends on seeing the call. */
    @Override
    protected void bodyNotSeen(ExtensionContext context, String reason) {}

    @Override
    public <T> T interceptTestFactoryMethod(
            Invocation<T> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        return inCase(invocation, context);
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        inCase(invocation, context);
    }
}
