package org.coverwright.internal.junit.discovery;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.ClassParameters;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.reflection.MetaAnnotations;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.AnnotationSupport;

/** Finds a test method or class that declares a model and has no technique, so that it never runs or ignores the model. */
public final class StrayAnnotations {
    // Annotations are matched by name, so that a suite that never uses us loads none, and any loader's copy matches.
    private static final String DOMAIN_SOURCE = "org.coverwright.internal.parameter.DomainSource";
    private static final String PARAMETERIZED_CLASS = "org.junit.jupiter.params.ParameterizedClass";
    private static final String TESTABLE = "org.junit.platform.commons.annotation.Testable";
    private static final Set<String> MODEL_ANNOTATIONS = Stream.of(
                    "Partition",
                    "Partition$List",
                    "Expected",
                    "Constraint",
                    "Constraint$List",
                    "ValidWhen",
                    "ValidWhen$List",
                    "InvalidThrows",
                    "LockedCases",
                    "KnownFailure",
                    "KnownFailure$List",
                    "Costly",
                    "MeasuredAgainst")
            .map("org.coverwright."::concat)
            .collect(Collectors.toUnmodifiableSet());

    private StrayAnnotations() {}

    /** The error for such a method. Rules, providers and reference methods are exempt: none has a test's signature. */
    static Optional<ModelException> on(Method method) {
        int modifiers = method.getModifiers();
        if (method.getReturnType() != void.class
                || Modifier.isStatic(modifiers)
                || Modifier.isPrivate(modifiers)
                || Modifier.isAbstract(modifiers)) {
            return Optional.empty();
        }
        return firstModelAnnotation(method)
                .filter(name -> !TechniqueAnnotations.isAnyOn(method) && !TechniqueAnnotations.hasInputCoverage(method))
                .map(name -> TechniqueAnnotations.placeOf(method).error(problem(name), remedy(method)));
    }

    /** The error for a test method of a class that has a fault {@linkplain #onClass of its own}. */
    static Optional<ModelException> around(Method method, Class<?> testClass) {
        return MetaAnnotations.isPresent(method, TESTABLE) ? onClass(testClass) : Optional.empty();
    }

    /** The error for a {@code @ParameterizedClass} with a model and no technique, which its inner classes share. */
    static Optional<ModelException> onClass(Class<?> testClass) {
        if (anySupertype(testClass, type -> MetaAnnotations.isPresent(type, PARAMETERIZED_CLASS))
                && !anySupertype(testClass, TechniqueAnnotations::isAnyOn)) {
            Optional<String> stray = firstModelAnnotation(annotationsOfInputs(testClass));
            if (stray.isPresent()) {
                return Optional.of(
                        new ModelLocation(testClass.getSimpleName())
                                .error(
                                        problem(stray.get()),
                                        "Put a technique such as @Pairwise or @Boundaries on the class, or remove the annotation."));
            }
        }
        return !Modifier.isStatic(testClass.getModifiers()) && testClass.isMemberClass()
                ? onClass(testClass.getEnclosingClass())
                : Optional.empty();
    }

    private static boolean anySupertype(@Nullable Class<?> type, Predicate<Class<?>> test) {
        if (type == null || type == Object.class) {
            return false;
        }
        boolean found = test.test(type) || anySupertype(type.getSuperclass(), test);
        for (Class<?> contract : type.getInterfaces()) {
            found = found || anySupertype(contract, test);
        }
        return found;
    }

    /** The annotations on a class, on its constructor's parameters or its components, and on its parameter fields. */
    private static List<Annotation> annotationsOfInputs(Class<?> testClass) {
        var elements = new ArrayList<AnnotatedElement>();
        Stream.of(testClass.getDeclaredConstructors())
                .forEach(constructor -> Collections.addAll(elements, constructor.getParameters()));
        if (testClass.isRecord()) {
            Collections.addAll(elements, testClass.getRecordComponents());
        }
        for (Class<?> type = testClass; type != null; type = type.getSuperclass()) {
            elements.add(type);
            Stream.of(type.getDeclaredFields())
                    .filter(ClassParameters::isParameterField)
                    .forEach(elements::add);
        }
        return elements.stream()
                .flatMap(element -> Stream.of(element.getDeclaredAnnotations()))
                .toList();
    }

    private static String problem(String annotation) {
        return "it has @"
                + annotation.substring(annotation.lastIndexOf('.') + 1).replace("$List", "")
                + ", and no technique that would read it";
    }

    // This runs for every method of every test class, where streams would cost a plain suite a few percent.
    private static Optional<String> firstModelAnnotation(Method method) {
        var annotations = new ArrayList<>(Arrays.asList(method.getDeclaredAnnotations()));
        if (method.getParameterCount() > 0) {
            for (Annotation[] ofParameter : method.getParameterAnnotations()) {
                Collections.addAll(annotations, ofParameter);
            }
        }
        return firstModelAnnotation(annotations);
    }

    private static Optional<String> firstModelAnnotation(List<Annotation> annotations) {
        for (Annotation annotation : annotations) {
            String name = annotation.annotationType().getName();
            if (MODEL_ANNOTATIONS.contains(name)
                    || (name.startsWith("org.coverwright.")
                            && MetaAnnotations.isPresent(annotation.annotationType(), DOMAIN_SOURCE))) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    private static String remedy(Method method) {
        String technique = "a technique such as @Pairwise or @Boundaries";
        if (TechniqueAnnotations.feedsParameterizedTest(method)) {
            return "Add " + technique + " to generate rows, or @InputCoverage to measure your own.";
        }
        return AnnotationSupport.isAnnotated(method, Test.class)
                ? "Replace @Test with " + technique + "."
                : "Put " + technique + " on the method.";
    }
}
