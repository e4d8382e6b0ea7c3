package org.coverwright.internal.junit.structure;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.junit.build.SurefireExecution;
import org.coverwright.internal.junit.discovery.SelectionListener;
import org.coverwright.internal.junit.launcher.LibraryCopy;
import org.coverwright.internal.junit.session.ReportingSession;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.internal.parameter.method.MetaAnnotations;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Starts structural coverage before its extension is called, since a static initialiser runs only once. */
public final class EarlyProbes {
    private static final String STRUCTURAL_COVERAGE = "org.coverwright.StructuralCoverage";

    private static final ClassValue<Boolean> ASKING = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return MetaAnnotations.isPresent(type, STRUCTURAL_COVERAGE)
                    || supertypes(type).anyMatch(this::get);
        }
    };

    private static volatile boolean neighboursPrepared;

    private EarlyProbes() {}

    /** Designing may initialise a class, as it does an enum to list its constants, and the engine designs at discovery. */
    public static void beforeDesign(Class<?> testClass, Method method, RunSettings settings) {
        Stream<Class<?>> classes = Stream.<Class<?>>iterate(testClass, Objects::nonNull, Class::getEnclosingClass);
        List<AnnotatedElement> annotated = Stream.<AnnotatedElement>concat(Stream.of(method), classes)
                .filter(EarlyProbes::asksForStructure)
                .toList();
        if (!annotated.isEmpty()) {
            settings.newMeasurement().prepare(annotated);
        }
        Set<Class<?>> hosts = hostsOfEnumsWithCode(method);
        if (!hosts.isEmpty()) {
            settings.newMeasurement().prepareForNeighbours(testClass, named -> hosts.contains(named.getNestHost()));
        }
    }

    /** The top-level classes of the enums that have fields of their own, among all that the parameters are made of. */
    private static Set<Class<?>> hostsOfEnumsWithCode(Method method) {
        var seen = new HashSet<Type>();
        Stream.of(method.getGenericParameterTypes()).forEach(type -> collect(type, seen));
        return seen.stream()
                .flatMap(type ->
                        type instanceof Class<?> plain && plain.isEnum() ? Stream.of(plain) : Stream.<Class<?>>empty())
                .filter(type -> Stream.of(type.getDeclaredFields())
                        .anyMatch(field -> !field.isEnumConstant() && !field.isSynthetic()))
                .map(Class::getNestHost)
                .collect(Collectors.toSet());
    }

    private static void collect(Type type, Set<Type> seen) {
        if (type instanceof ParameterizedType generic) {
            collect(generic.getRawType(), seen);
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> collect(argument, seen));
        } else if (type instanceof Class<?> plain && !plain.getName().startsWith("java.") && seen.add(plain)) {
            Stream.<Stream<? extends Type>>of(
                            RecordTypes.components(plain).stream().map(RecordTypes.Component::genericType),
                            Stream.ofNullable(plain.getPermittedSubclasses()).flatMap(Stream::of),
                            Stream.ofNullable(plain.getComponentType()))
                    .flatMap(parts -> parts)
                    .forEach(part -> collect(part, seen));
        }
    }

    /** A test that is not measured may initialise a measured class, or run beside a measured test. */
    public static void beforeTests(TestPlan plan, ReportingSession session) {
        ConfigurationParameters parameters = plan.getConfigurationParameters();
        var found = new LinkedHashSet<AnnotatedElement>();
        plan.getRoots().forEach(root -> collectAsking(root, plan, found));
        List<AnnotatedElement> annotated = List.copyOf(found);
        if (SurefireExecution.dealsClasses() && !session.isNested() && !neighboursPrepared) {
            neighboursPrepared = true;
            var settings = new RunSettings(parameters::get);
            plan.getRoots().stream()
                    .flatMap(root -> plan.getChildren(root).stream())
                    .flatMap(node -> node.getSource().stream())
                    .flatMap(source -> source instanceof ClassSource type ? Stream.of(type) : Stream.empty())
                    .findFirst()
                    .ifPresent(first ->
                            settings.newMeasurement().prepareForNeighbours(first.getJavaClass(), named -> true));
        }
        if (!annotated.isEmpty()
                || parameters
                        .get(SessionMeasurement.PACKAGES)
                        .filter(names -> !names.isBlank())
                        .isPresent()) {
            SessionMeasurement measurement = session.startStructure(new RunSettings(parameters::get));
            measurement.select(
                    new RunSelection(plan, SelectionListener.picksOf(plan).selectors()));
            measurement.begin(plan);
            measurement.prepare(annotated);
        }
    }

    // Finding the method of each test would cost a plain suite more than all else that we do in it.
    private static void collectAsking(TestIdentifier node, TestPlan plan, Set<AnnotatedElement> found) {
        Optional<TestSource> source = node.getSource();
        source.flatMap(EarlyProbes::askingForStructure)
                .filter(EarlyProbes::isOfThisCopy)
                .ifPresent(found::add);
        boolean plain = source.orElse(null) instanceof ClassSource type && !mayHaveAskingMethod(type);
        for (TestIdentifier child : plan.getChildren(node)) {
            if (!(plain && child.getSource().orElse(null) instanceof MethodSource)) {
                collectAsking(child, plan, found);
            }
        }
    }

    /** Whether the class or one of its methods may have the annotation. It is quick where neither has. */
    public static boolean mayAskForStructure(ClassSource source) {
        return askingForStructure(source).isPresent() || mayHaveAskingMethod(source);
    }

    private static boolean mayHaveAskingMethod(ClassSource source) {
        try {
            return hasAskingMethod(source.getJavaClass());
        } catch (RuntimeException | LinkageError e) {
            return true;
        }
    }

    private static boolean hasAskingMethod(Class<?> type) {
        if (type == Object.class) {
            return false;
        }
        for (Method method : type.getDeclaredMethods()) {
            if (asksForStructure(method)) {
                return true;
            }
        }
        return supertypes(type).anyMatch(EarlyProbes::hasAskingMethod);
    }

    private static Optional<AnnotatedElement> askingForStructure(TestSource source) {
        try {
            AnnotatedElement element = source instanceof MethodSource method
                    ? method.getJavaMethod()
                    : source instanceof ClassSource type ? type.getJavaClass() : Object.class;
            return Optional.of(element).filter(EarlyProbes::asksForStructure);
        } catch (RuntimeException e) {
            return Optional.empty(); // Other engines name methods that no class has.
        }
    }

    private static boolean isOfThisCopy(AnnotatedElement element) {
        Class<?> owner = element instanceof Method method ? method.getDeclaringClass() : (Class<?>) element;
        return LibraryCopy.loaderOfOtherCopy(owner).isEmpty();
    }

    private static boolean asksForStructure(AnnotatedElement element) {
        return element instanceof Class<?> type
                ? ASKING.get(type)
                : MetaAnnotations.isPresent(element, STRUCTURAL_COVERAGE);
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    }
}
