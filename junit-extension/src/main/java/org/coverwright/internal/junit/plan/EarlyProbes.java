package org.coverwright.internal.junit.plan;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.coverwright.internal.junit.build.SurefireExecution;
import org.coverwright.internal.junit.platform.TestNodes;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.junit.structure.SessionMeasurement;
import org.coverwright.internal.parameter.reflection.MetaAnnotations;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Instruments measured classes before the structural coverage extension is called, since a static initialiser runs only
 * once. Every run uses this class, so it loads no structural coverage code unless an annotation asks for it.
 */
public final class EarlyProbes {
    private static final String STRUCTURAL_COVERAGE = "org.coverwright.StructuralCoverage";
    private static final String STRUCTURAL_CASES = "org.coverwright.StructuralCases";

    private static final ClassValue<Boolean> IS_ANNOTATED = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return MetaAnnotations.isPresent(type, STRUCTURAL_COVERAGE)
                    || supertypes(type).anyMatch(this::get);
        }
    };

    // Global, because a class keeps its probes for the life of the JVM, in which Surefire may open a session for each
    // class.
    private static final AtomicBoolean NEIGHBOURS_PREPARED = new AtomicBoolean();

    private EarlyProbes() {}

    /** Instruments what designing the method may initialise, such as an enum. The engine designs at discovery. */
    static void beforeDesign(Class<?> testClass, Method method, RunSettings settings) {
        var annotated = new ArrayList<AnnotatedElement>(List.of(method));
        for (Class<?> type = testClass; type != null; type = type.getEnclosingClass()) {
            annotated.add(type);
        }
        annotated.removeIf(element -> !hasStructuralCoverage(element));
        if (!annotated.isEmpty()) {
            new SessionMeasurement(settings).prepare(annotated);
        }
        Set<Class<?>> hosts = hostsOfEnumsWithCode(method);
        if (!hosts.isEmpty()) {
            new SessionMeasurement(settings)
                    .prepareForNeighbours(testClass, named -> hosts.contains(named.getNestHost()));
        }
    }

    /** The nest hosts of the enums with fields of their own, among all types that the parameters are made of. */
    private static Set<Class<?>> hostsOfEnumsWithCode(Method method) {
        var seen = new HashSet<Class<?>>();
        collectTypes(method.getGenericParameterTypes(), seen);
        var hosts = new HashSet<Class<?>>();
        for (Class<?> type : seen) {
            if (type.isEnum()
                    && Stream.of(type.getDeclaredFields())
                            .anyMatch(field -> !field.isEnumConstant() && !field.isSynthetic())) {
                hosts.add(type.getNestHost());
            }
        }
        return hosts;
    }

    private static void collectTypes(Type[] types, Set<Class<?>> seen) {
        for (Type type : types) {
            collectTypes(type, seen);
        }
    }

    private static void collectTypes(Type type, Set<Class<?>> seen) {
        if (type instanceof ParameterizedType generic) {
            collectTypes(generic.getRawType(), seen);
            collectTypes(generic.getActualTypeArguments(), seen);
        } else if (type instanceof Class<?> plain && !plain.getName().startsWith("java.") && seen.add(plain)) {
            if (plain.isArray()) {
                collectTypes(plain.getComponentType(), seen);
            } else if (plain.isSealed()) {
                collectTypes(plain.getPermittedSubclasses(), seen);
            } else if (!plain.isEnum()) {
                RecordTypes.components(plain).forEach(component -> collectTypes(component.genericType(), seen));
            }
        }
    }

    /** The plan's classes and methods that have {@code @StructuralCoverage} or {@code @StructuralCases}. */
    public static List<AnnotatedElement> annotatedIn(TestPlan plan) {
        var annotated = new LinkedHashSet<AnnotatedElement>();
        plan.getRoots().forEach(root -> collectAnnotated(root, plan, annotated));
        return List.copyOf(annotated);
    }

    /** Where Surefire hands a fork its test classes one by one, instruments what the later ones may measure. */
    public static void prepareForLaterClasses(TestPlan plan, RunSettings settings) {
        if (SurefireExecution.sendsClassesOneByOne() && !NEIGHBOURS_PREPARED.getAndSet(true)) {
            TestNodes.classSources(plan.getRoots().stream().flatMap(root -> plan.getChildren(root).stream()))
                    .findFirst()
                    .ifPresent(first ->
                            new SessionMeasurement(settings).prepareForNeighbours(first.getJavaClass(), named -> true));
        }
    }

    // Finding the method of each test would cost a plain suite more than all else that we do in it.
    private static void collectAnnotated(TestIdentifier node, TestPlan plan, Set<AnnotatedElement> found) {
        Optional<TestSource> source = node.getSource();
        source.flatMap(EarlyProbes::annotatedElementOf)
                .filter(EarlyProbes::isOfThisCopy)
                .ifPresent(found::add);
        boolean plain = source.orElse(null) instanceof ClassSource type && !mayHaveAnnotatedMethod(type);
        for (TestIdentifier child : plan.getChildren(node)) {
            if (!(plain && child.getSource().orElse(null) instanceof MethodSource)) {
                collectAnnotated(child, plan, found);
            }
        }
    }

    /** Whether the class or one of its methods may have {@code @StructuralCoverage}. Quick if neither has. */
    public static boolean mayUseStructuralCoverage(ClassSource source) {
        return annotatedElementOf(source).isPresent() || mayHaveAnnotatedMethod(source);
    }

    private static boolean mayHaveAnnotatedMethod(ClassSource source) {
        try {
            return hasAnnotatedMethod(source.getJavaClass());
        } catch (RuntimeException | LinkageError e) {
            return true;
        }
    }

    private static boolean hasAnnotatedMethod(Class<?> type) {
        if (type == Object.class) {
            return false;
        }
        for (Method method : type.getDeclaredMethods()) {
            if (hasStructuralCoverage(method)) {
                return true;
            }
        }
        return supertypes(type).anyMatch(EarlyProbes::hasAnnotatedMethod);
    }

    private static Optional<AnnotatedElement> annotatedElementOf(TestSource source) {
        return TestNodes.elementOf(source).filter(EarlyProbes::hasStructuralCoverage);
    }

    private static boolean isOfThisCopy(AnnotatedElement element) {
        Class<?> owner = element instanceof Method method ? method.getDeclaringClass() : (Class<?>) element;
        return TestNodes.loaderOfOtherCopy(owner).isEmpty();
    }

    private static boolean hasStructuralCoverage(AnnotatedElement element) {
        return element instanceof Class<?> type
                ? IS_ANNOTATED.get(type)
                : MetaAnnotations.isPresent(element, STRUCTURAL_COVERAGE)
                        || MetaAnnotations.isPresent(element, STRUCTURAL_CASES);
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    }
}
