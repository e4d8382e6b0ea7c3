package org.coverwright.internal.parameter.reflection;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads the attributes of annotations, and the members of their enums, from libraries that we do not compile against. */
public final class AnnotationAttributes {
    private static final ClassValue<Map<String, Method>> METHODS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private AnnotationAttributes() {}

    public static Object of(Annotation annotation, String name) {
        return call(annotation, annotation.annotationType(), name);
    }

    public static Object call(Object target, Class<?> type, String name) {
        return requireNonNull(ReflectionSupport.invokeMethod(method(type, name), target));
    }

    /** The type's method of that name that takes no arguments. */
    public static Method method(Class<?> type, String name) {
        return METHODS.get(type)
                .computeIfAbsent(
                        name, key -> ReflectionSupport.findMethod(type, name).orElseThrow());
    }
}
