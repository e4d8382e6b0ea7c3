package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.Costly;
import org.coverwright.Expected;
import org.coverwright.Input;
import org.coverwright.Partition;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.junit.platform.commons.support.AnnotationSupport;

/** Tells from its annotations whether a parameter, a component or a field declares its values. */
public final class ValueDeclarations {
    /** How a remedy names the usual sources of values. */
    public static final String SOURCES = "@Values, @ValuesFrom, @Range or @Length";

    // Annotations that do not mean that another extension supplies the parameter.
    private static final Set<String> HARMLESS = Set.of("Nullable", "NonNull", "Nonnull", "NotNull", "Deprecated");

    private ValueDeclarations() {}

    /** The {@link DomainSource} annotations on the element, and within composed ones. Of one type, the nearest counts. An
     * {@link Input} that names the element takes the place of them all. */
    public static List<Annotation> sourcesOn(AnnotatedElement element) {
        Input input = PartScope.of(element).input();
        if (input != null) {
            return List.of(input);
        }
        var sources = new ArrayList<Annotation>();
        var seen = new HashSet<Class<?>>();
        var open = new ArrayDeque<>(List.of(element.getAnnotations()));
        while (!open.isEmpty()) {
            Annotation annotation = open.poll();
            Class<?> type = annotation.annotationType();
            if (seen.add(type) && type.isAnnotationPresent(DomainSource.class)) {
                sources.add(annotation);
            } else if (!type.getName().startsWith("java.")) {
                Stream.of(type.getAnnotations())
                        .filter(meta -> !seen.contains(meta.annotationType()))
                        .forEach(open::add);
            }
        }
        return sources;
    }

    public static List<Partition> partitions(AnnotatedElement element) {
        return AnnotationSupport.findRepeatableAnnotations(element, Partition.class);
    }

    /** Whether one of our annotations, or a Bean Validation constraint, says which values the element takes. */
    public static boolean isDeclared(AnnotatedElement element) {
        return hasOwnDeclaration(element) || !BeanValidation.on(element).isEmpty();
    }

    private static boolean hasOwnDeclaration(AnnotatedElement element) {
        return !sourcesOn(element).isEmpty() || !partitions(element).isEmpty();
    }

    /** Whether a class declares the values of a field, or of a part of one. */
    public static boolean declaresWithin(Class<?> type) {
        return BeanValidation.validates(type)
                || ObjectRecipe.fields(type).stream().anyMatch(field -> declaresAtAnyDepth(field));
    }

    /** Whether one of our annotations declares the element, or one of its type arguments. */
    static boolean declaresAtAnyDepth(AnnotatedElement element) {
        return hasOwnDeclaration(element)
                || (BeanValidation.annotatedType(element) instanceof AnnotatedParameterizedType generic
                        && Stream.of(generic.getAnnotatedActualTypeArguments())
                                .anyMatch(ValueDeclarations::declaresAtAnyDepth));
    }

    /** Whether the type itself says what its few values are: an enum, a boolean or a sealed type. */
    public static boolean isEnumerable(Class<?> type) {
        return type.isEnum() || type == boolean.class || type == Boolean.class || isSealed(type);
    }

    /** Whether it is a sealed type of the user's, whose subtypes are its values. */
    public static boolean isSealed(Class<?> type) {
        return type.isSealed() && !type.isEnum() && !type.getName().startsWith("java.");
    }

    static boolean isMarkedNullable(AnnotatedElement element) {
        return Stream.of(element, BeanValidation.annotatedType(element))
                .flatMap(each -> Stream.of(each.getAnnotations()))
                .anyMatch(annotation ->
                        annotation.annotationType().getSimpleName().equals("Nullable"));
    }

    /** Whether an object here is one value, and is not put together from its components. */
    public static boolean takesWholeValues(AnnotatedElement element) {
        return hasOwnDeclaration(element) || AnnotationSupport.isAnnotated(element, Expected.class);
    }

    /** Whether a parameter has some other extension's annotation, such as {@code @Mock}, and none of ours. */
    public static boolean belongsToAnother(AnnotatedElement parameter) {
        return !takesWholeValues(parameter)
                && Arrays.stream(parameter.getAnnotations()).noneMatch(PartScope::owns)
                && Arrays.stream(parameter.getAnnotations())
                        .filter(annotation -> !BeanValidation.owns(annotation) && !(annotation instanceof Costly))
                        .anyMatch(annotation ->
                                !HARMLESS.contains(annotation.annotationType().getSimpleName()));
    }
}
