package org.coverwright.internal.parameter.reflection;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads the attributes of annotations, and the members of their enums, from libraries that we do not compile against. */
public final class AnnotationAttributes {
    private AnnotationAttributes() {}

    public static Object of(Annotation annotation, String name) {
        return call(annotation, annotation.annotationType(), name);
    }

    public static Object call(Object target, Class<?> type, String name) {
        Method method = ReflectionSupport.findMethod(type, name).orElseThrow();
        return requireNonNull(ReflectionSupport.invokeMethod(method, target));
    }
}
