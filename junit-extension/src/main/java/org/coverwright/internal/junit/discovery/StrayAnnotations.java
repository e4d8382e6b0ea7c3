package org.coverwright.internal.junit.discovery;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.parameter.method.MetaAnnotations;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.AnnotationSupport;

/** Finds a test method that declares a model and has no technique, so that it never runs or ignores the model. */
public final class StrayAnnotations {
    // Annotations are matched by name, so that a suite that never uses us loads none, and any loader's copy matches.
    public static final String INPUT_COVERAGE = "org.coverwright.InputCoverage";
    private static final String DOMAIN_SOURCE = "org.coverwright.internal.parameter.DomainSource";
    private static final Set<String> MODEL_ANNOTATIONS = Stream.of(
                    "Partition",
                    "Partition$List",
                    "Expected",
                    "Constraint",
                    "Constraint$List",
                    "ValidWhen",
                    "ValidWhen$List",
                    "InvalidThrows",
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
                .filter(name ->
                        !TechniqueAnnotations.isAnyOn(method) && !MetaAnnotations.isPresent(method, INPUT_COVERAGE))
                .map(name -> TechniqueAnnotations.placeOf(method)
                        .error(
                                "it has @"
                                        + name.substring(name.lastIndexOf('.') + 1)
                                                .replace("$List", "") + ", and no technique that would read it",
                                remedy(method)));
    }

    // This runs for every method of every test class, where streams would cost a plain suite a few percent.
    private static Optional<String> firstModelAnnotation(Method method) {
        var annotations = new ArrayList<>(Arrays.asList(method.getDeclaredAnnotations()));
        if (method.getParameterCount() > 0) {
            for (Annotation[] ofParameter : method.getParameterAnnotations()) {
                Collections.addAll(annotations, ofParameter);
            }
        }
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
