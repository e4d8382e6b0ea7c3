package org.coverwright.internal.parameter.reflection;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A property of a Kotlin data class. What is written on it lands on the constructor's parameter, the field or both. */
public record DataProperty(Parameter parameter, Field field) implements AnnotatedElement {

    @Override
    public <A extends Annotation> @Nullable A getAnnotation(Class<A> type) {
        return parameter.isAnnotationPresent(type) ? parameter.getAnnotation(type) : field.getAnnotation(type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return Stream.of(parameter.getAnnotations(), field.getAnnotations())
                .flatMap(Stream::of)
                .distinct()
                .toArray(Annotation[]::new);
    }
}
