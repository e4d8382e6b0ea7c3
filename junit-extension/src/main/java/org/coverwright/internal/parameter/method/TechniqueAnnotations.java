package org.coverwright.internal.parameter.method;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.reflection.KotlinConstructs;
import org.coverwright.internal.parameter.reflection.MetaAnnotations;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds technique annotations. This runs for every test class, ours or not, so it is cheap and loads little. */
public final class TechniqueAnnotations {
    private static final String TECHNIQUE = "org.coverwright.internal.parameter.method.Technique";
    private static final String INPUT_COVERAGE = "org.coverwright.InputCoverage";
    private static final String PARAMETERIZED_TEST = "org.junit.jupiter.params.ParameterizedTest";
    private static final String ARGUMENT_SOURCES = "org.junit.jupiter.params.provider";

    private static final ClassValue<List<Method>> METHODS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            var methods = new LinkedHashSet<Method>();
            for (Method method : type.getDeclaredMethods()) {
                if (!method.isSynthetic() && isAnyOn(method)) {
                    methods.add(method);
                }
            }
            Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                    .forEach(parent -> methods.addAll(get(parent)));
            return List.copyOf(methods);
        }
    };

    private TechniqueAnnotations() {}

    /**
     * Whether the element has a technique that gives it cases, even one from a copy of Coverwright in another class loader.
     * Beside {@code @InputCoverage}, a technique only {@linkplain #measuringReaders measures} a test's own rows.
     */
    public static boolean isAnyOn(AnnotatedElement element) {
        return MetaAnnotations.isPresent(element, TECHNIQUE)
                && !(hasInputCoverage(element) && MetaAnnotations.isPresent(element, PARAMETERIZED_TEST));
    }

    public static boolean hasInputCoverage(AnnotatedElement element) {
        return MetaAnnotations.isPresent(element, INPUT_COVERAGE);
    }

    /**
     * The technique annotations on the element and within its composed annotations, in order. Those of a copy of
     * Coverwright in another class loader are left out: only that copy can read them.
     */
    public static List<Annotation> on(AnnotatedElement element) {
        return isAnyOn(element) ? writtenOn(element) : List.of();
    }

    private static List<Annotation> writtenOn(AnnotatedElement element) {
        return MetaAnnotations.on(element).stream()
                .filter(TechniqueAnnotations::isTechnique)
                .distinct()
                .toList();
    }

    /** As {@link #allReaders}, without the techniques that another one {@linkplain TechniqueReader#absorbs absorbs}. */
    public static Map<Annotation, TechniqueReader<Annotation>> readers(AnnotatedElement element) {
        Map<Annotation, TechniqueReader<Annotation>> readers = allReaders(element);
        if (readers.size() > 1) {
            List.copyOf(readers.values()).forEach(reader -> readers.keySet().removeIf(reader::absorbs));
        }
        return readers;
    }

    /** The technique annotations on a method or a class, in order, each with its reader. */
    public static Map<Annotation, TechniqueReader<Annotation>> allReaders(AnnotatedElement element) {
        return readersOf(on(element));
    }

    /** The technique annotations beside a method's {@code @InputCoverage}, in order, each with its reader. */
    public static Map<Annotation, TechniqueReader<Annotation>> measuringReaders(Method method) {
        return readersOf(writtenOn(method));
    }

    @SuppressWarnings("unchecked") // An annotation names the reader of its own type.
    private static Map<Annotation, TechniqueReader<Annotation>> readersOf(List<Annotation> techniques) {
        var readers = new LinkedHashMap<Annotation, TechniqueReader<Annotation>>();
        for (Annotation annotation : techniques) {
            Class<?> type =
                    annotation.annotationType().getAnnotation(Technique.class).value();
            readers.put(annotation, (TechniqueReader<Annotation>) ReflectionSupport.newInstance(type));
        }
        return readers;
    }

    private static boolean isTechnique(Annotation annotation) {
        return annotation.annotationType().isAnnotationPresent(Technique.class);
    }

    /** The methods with a technique that a class declares or inherits, even those that it overrides. */
    public static List<Method> methodsOf(Class<?> type) {
        return METHODS.get(type);
    }

    /** The class's one method of that name that has a technique. */
    public static Method named(Class<?> type, String name) {
        List<Method> all = methodsOf(type);
        List<Method> found = all.stream()
                .filter(method -> KotlinConstructs.isNamed(method, name))
                .toList();
        if (found.stream()
                        .map(method -> List.of(method.getParameterTypes()))
                        .distinct()
                        .count()
                != 1) {
            throw new ModelLocation(type.getSimpleName())
                    .error(
                            (found.isEmpty() ? "no" : "more than one") + " method with a technique is named "
                                    + DisplayText.quote(name),
                            !found.isEmpty()
                                    ? "Rename one."
                                    : all.isEmpty()
                                            ? "Put a technique's annotation on it."
                                            : "Use one of: "
                                                    + DisplayText.list(all.stream()
                                                            .map(Method::getName)
                                                            .sorted()
                                                            .toList())
                                                    + ".");
        }
        return found.get(0); // An overriding method comes before the one that it overrides.
    }

    /**
     * Whether the method is a {@code @ParameterizedTest}, to which its technique gives arguments. The annotation is
     * found by name, because junit-jupiter-params is optional.
     */
    public static boolean feedsParameterizedTest(Method method) {
        return MetaAnnotations.isPresent(method, PARAMETERIZED_TEST);
    }

    /** Why Jupiter would pass over the method in silence, if it would. */
    public static Optional<ModelException> unrunnable(Method method) {
        int modifiers = method.getModifiers();
        String fault = Modifier.isPrivate(modifiers) ? "is private" : Modifier.isStatic(modifiers) ? "is static" : "";
        if (fault.isEmpty() && method.getReturnType() != void.class) {
            fault = "returns " + method.getReturnType().getSimpleName();
        }
        return fault.isEmpty()
                ? Optional.empty()
                : Optional.of(placeOf(method)
                        .error(
                                "the method " + fault + ", so JUnit cannot run it",
                                KotlinConstructs.compiled(method.getDeclaringClass())
                                        ? "Make it a function of the class with a body in { }, neither private nor suspend."
                                        : "Make it a void instance method that is not private."));
    }

    /**
     * Refuses an annotation beside a technique that would run the method again without arguments, such as {@code
     * @Test}, or that supplies rows which nothing would run.
     */
    public static void requireNoRival(Method method) {
        for (Class<? extends Annotation> rival : List.of(Test.class, RepeatedTest.class, TestFactory.class)) {
            if (AnnotationSupport.isAnnotated(method, rival)) {
                String technique = nameOf(on(method).get(0));
                throw placeOf(method)
                        .error(
                                "the method has both @" + rival.getSimpleName() + " and " + technique,
                                "Remove @" + rival.getSimpleName() + ": " + technique + " makes it a test by itself.");
            }
        }
        if (!feedsParameterizedTest(method)) {
            Stream.of(method.getDeclaredAnnotations())
                    .map(Annotation::annotationType)
                    .filter(type -> type.getPackageName().equals(ARGUMENT_SOURCES))
                    .findFirst()
                    .ifPresent(source -> {
                        throw placeOf(method)
                                .error(
                                        "the rows of @" + source.getSimpleName() + " would not run",
                                        "Add @ParameterizedTest, which runs them beside the generated cases.");
                    });
        }
    }

    public static String nameOf(Annotation technique) {
        return "@" + technique.annotationType().getSimpleName();
    }

    public static ModelLocation placeOf(Method method) {
        return new ModelLocation(method.getDeclaringClass().getSimpleName() + "." + method.getName());
    }
}
