package org.coverwright.internal.junit.plan;

import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.util.DisplayText;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the techniques on a test class, and rejects the models that cannot run on a class. */
public final class ClassTechniques {
    // By name, because it is newer than the JUnit that this is compiled against.
    private static final String PARAMETERIZED_CLASS = "org.junit.jupiter.params.ParameterizedClass";
    private static final String TO_A_METHOD = "Move the technique to a test method.";

    private static final ClassValue<Optional<Class<?>>> ANNOTATED_TYPE = new ClassValue<>() {
        @Override
        protected Optional<Class<?>> computeValue(Class<?> type) {
            return TechniqueAnnotations.on(type).isEmpty()
                    ? Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                            .flatMap(supertype -> get(supertype).stream())
                            .findFirst()
                    : Optional.of(type);
        }
    };

    private ClassTechniques() {}

    /** The class if it has a technique, or else the nearest supertype that has one. */
    public static Optional<Class<?>> annotatedType(Class<?> testClass) {
        return ANNOTATED_TYPE.get(testClass);
    }

    /** Without {@code @ParameterizedClass}, Jupiter would run the class once and never ask for its cases. */
    public static void requireParameterized(Class<?> testClass, Class<?> annotated) {
        var place = new ModelLocation(testClass.getSimpleName());
        String technique =
                TechniqueAnnotations.nameOf(TechniqueAnnotations.on(annotated).get(0));
        Class<? extends Annotation> parameterized = ReflectionSupport.tryToLoadClass(PARAMETERIZED_CLASS)
                .toOptional()
                .orElseThrow(() -> place.error(
                        technique + " on a class needs @ParameterizedClass, which is not on the class path",
                        "Use junit-jupiter-params 5.13 or later, or move the technique to a test method."))
                .asSubclass(Annotation.class);
        if (!AnnotationSupport.isAnnotated(testClass, parameterized)) {
            throw place.error(
                    technique + " is on a class without @ParameterizedClass, so its cases would not run",
                    "Add @ParameterizedClass, or move the technique to a test method.");
        }
    }

    /** Rejects annotations that are not meant for a class, which a composed annotation can bring to one. */
    static void requireSuitable(TestMethod test) {
        for (Annotation technique : TechniqueAnnotations.on(test.annotated())) {
            Target target = technique.annotationType().getAnnotation(Target.class);
            if (!List.of(target.value()).contains(ElementType.TYPE)) {
                throw test.place()
                        .error(
                                TechniqueAnnotations.nameOf(technique)
                                        + " cannot stand on a class, since one test carries out each of its cases",
                                TO_A_METHOD);
            }
        }
        if (test.rejection().isPresent()) {
            throw test.place()
                    .error(
                            "@InvalidThrows cannot stand on a class, since it does not say which test is to throw",
                            "Remove it, and have the tests ask TestCase.isValid().");
        }
    }

    /** Rejects designs that need a single test method, and parameters that JUnit would not fill. */
    static void requireRunnable(MethodPlan plan) {
        ModelLocation place = plan.method().place();
        if (!plan.design().extraRuns().soaks().isEmpty()) {
            throw place.error("a soak cannot run on a class", TO_A_METHOD);
        }
        if (!plan.observers().isEmpty()) {
            throw place.error("an Output cannot be a parameter of a class", TO_A_METHOD);
        }
        List<ValueSlot> parameters = plan.method().signature().parameters();
        for (ValueSlot unfilled : parameters.subList(plan.leadingParameters(), parameters.size())) {
            // JUnit leaves the rest of a constructor's parameters to other extensions, but never a field.
            if (unfilled.written() instanceof Field) {
                throw unfilled.place()
                        .error(
                                "this @Parameter field has no values",
                                "Put " + ValueDeclarations.SOURCES + " on it, or name it in the model.");
            }
        }
        plan.design().cases().stream()
                .filter(each -> each.thrown() != null)
                .findFirst()
                .ifPresent(each -> {
                    throw place.error(
                            "the model predicts an exception for " + DisplayText.quote(each.describe())
                                    + ", and on a class it cannot say which test is to throw it",
                            "Give the outcome as a value that the tests check, or move the technique to a test method.");
                });
    }
}
