package org.coverwright.internal.parameter.reflection;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Follows composed annotations. It goes by name, so that it loads no class for a suite that never uses us, and also
 * recognises the annotations of a copy of Coverwright in another class loader. It runs for every test method, so each
 * annotation type is followed only once.
 */
public final class MetaAnnotations {
    private static final ClassValue<List<Annotation>> WITHIN = new ClassValue<>() {
        @Override
        protected List<Annotation> computeValue(Class<?> annotationType) {
            var found = new ArrayList<Annotation>();
            collect(annotationType, new HashSet<>(), found);
            return List.copyOf(found);
        }
    };

    private static final ClassValue<Set<String>> NAMES = new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> annotationType) {
            var names = new HashSet<>(Set.of(annotationType.getName()));
            for (Annotation annotation : WITHIN.get(annotationType)) {
                names.add(annotation.annotationType().getName());
            }
            return names;
        }
    };

    private MetaAnnotations() {}

    /** Whether the element declares the annotation of this name, by itself or within a composed one. */
    public static boolean isPresent(AnnotatedElement element, String name) {
        for (Annotation annotation : element.getDeclaredAnnotations()) {
            if (NAMES.get(annotation.annotationType()).contains(name)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The annotation on the element, within a composed one, or inherited. JUnit's search first reads the annotations of
     * the type that it is to find, which loads that technique's classes. So it is not asked where there is none.
     */
    public static <A extends Annotation> Optional<A> find(AnnotatedElement element, Class<A> type) {
        return element instanceof Class || isPresent(element, type.getName())
                ? AnnotationSupport.findAnnotation(element, type)
                : Optional.empty();
    }

    /** The annotations that the element declares, in order, each followed by all that it is composed of. */
    public static List<Annotation> on(AnnotatedElement element) {
        var found = new ArrayList<Annotation>();
        for (Annotation annotation : element.getDeclaredAnnotations()) {
            found.add(annotation);
            found.addAll(WITHIN.get(annotation.annotationType()));
        }
        return found;
    }

    private static void collect(Class<?> annotationType, Set<Class<?>> seen, List<Annotation> found) {
        for (Annotation annotation : annotationType.getDeclaredAnnotations()) {
            found.add(annotation);
            if (seen.add(annotation.annotationType())) {
                collect(annotation.annotationType(), seen, found);
            }
        }
    }
}
