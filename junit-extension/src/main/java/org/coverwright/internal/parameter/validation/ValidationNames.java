package org.coverwright.internal.parameter.validation;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.parameter.reflection.AnnotationAttributes;

/** Recognises the types of {@code jakarta.validation} and {@code javax.validation} alike. */
public final class ValidationNames {
    private static final List<String> PACKAGES = List.of("jakarta.validation.", "javax.validation.");

    private static final ClassValue<Boolean> IS_CONSTRAINT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return find(type, "Constraint").isPresent();
        }
    };

    private static final ClassValue<Boolean> IS_CONTAINER = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Stream.of(type.getDeclaredMethods())
                    .anyMatch(attribute -> attribute.getName().equals("value")
                            && Annotation[].class.isAssignableFrom(attribute.getReturnType()));
        }
    };

    private ValidationNames() {}

    /** The name within the specification's package, such as {@code constraints.Min}; the full name of any other type. */
    public static String of(Class<?> type) {
        String name = type.getName();
        for (String prefix : PACKAGES) {
            if (name.startsWith(prefix)) {
                return name.substring(prefix.length());
            }
        }
        return name;
    }

    public static boolean is(Annotation annotation, String name) {
        return of(annotation.annotationType()).equals(name);
    }

    static Optional<Annotation> find(AnnotatedElement element, String name) {
        return Stream.of(element.getDeclaredAnnotations())
                .filter(annotation -> is(annotation, name))
                .findFirst();
    }

    /** The annotations that a repeatable annotation's container holds, or else the annotation itself. */
    public static Stream<Annotation> unpacked(Annotation annotation) {
        return IS_CONTAINER.get(annotation.annotationType()) && !isConstraint(annotation)
                ? Stream.of((Annotation[]) AnnotationAttributes.of(annotation, "value"))
                : Stream.of(annotation);
    }

    public static boolean isConstraint(Annotation annotation) {
        return IS_CONSTRAINT.get(annotation.annotationType());
    }
}
