package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.reflection.AnnotationAttributes;
import org.coverwright.internal.parameter.reflection.DataProperty;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds Bean Validation's annotations by their names, so that it need not be on the class path. */
public final class BeanValidation {

    private static final Pattern PACKAGE = Pattern.compile("^(jakarta|javax)\\.validation\\.");
    private static final Pattern GETTER = Pattern.compile("^(get|is|has)");

    private BeanValidation() {}

    /** The name within the specification's package, such as {@code constraints.Min}; the full name of any other. */
    public static String nameOf(Annotation annotation) {
        return PACKAGE.matcher(annotation.annotationType().getName()).replaceFirst("");
    }

    /** Whether it is a constraint, a list of constraints or {@code @Valid}. */
    public static boolean owns(Annotation annotation) {
        return nameOf(annotation).equals("Valid")
                || constraints(annotation).findAny().isPresent();
    }

    public static boolean cascades(AnnotatedElement element) {
        return annotations(element).anyMatch(annotation -> nameOf(annotation).equals("Valid"));
    }

    /** Whether a type argument has a constraint or {@code @Valid}, as in {@code List<@NotBlank String>}. */
    public static boolean reachesElements(AnnotatedElement element) {
        return annotatedType(element) instanceof AnnotatedParameterizedType generic
                && Arrays.stream(generic.getAnnotatedActualTypeArguments())
                        .anyMatch(argument ->
                                Arrays.stream(argument.getAnnotations()).anyMatch(BeanValidation::owns)
                                        || reachesElements(argument));
    }

    /** The element's type as it is written; for a field, as its getter writes it if that constrains the elements. */
    static AnnotatedElement annotatedType(AnnotatedElement element) {
        if (element instanceof java.lang.reflect.Parameter parameter) {
            return parameter.getAnnotatedType();
        } else if (element instanceof RecordComponent component) {
            return component.getAnnotatedType();
        } else if (element instanceof DataProperty property) {
            return annotatedType(property.field());
        } else if (element instanceof Field field) {
            return members(field.getDeclaringClass(), field.getName())
                    .filter(Method.class::isInstance)
                    .map(getter -> ((Method) getter).getAnnotatedReturnType())
                    .filter(BeanValidation::reachesElements)
                    .findFirst()
                    .orElse(field.getAnnotatedType());
        }
        return element;
    }

    /** The constraints on a parameter, or on a property's field and getter. */
    public static List<Annotation> on(AnnotatedElement element) {
        return annotations(element)
                .flatMap(BeanValidation::constraints)
                .distinct()
                .toList();
    }

    private static Stream<Annotation> annotations(AnnotatedElement element) {
        Stream<AnnotatedElement> places = Stream.of(element);
        if (element instanceof RecordComponent component) {
            places = members(component.getDeclaringRecord(), component.getName());
        } else if (element instanceof DataProperty property) {
            Field field = property.field();
            places =
                    Stream.concat(Stream.of(property.parameter()), members(field.getDeclaringClass(), field.getName()));
        } else if (element instanceof Field field) {
            places = members(field.getDeclaringClass(), field.getName());
        }
        return places.flatMap(place -> Arrays.stream(place.getAnnotations()));
    }

    /** A property's field and getters. As in a validator, a getter's constraints add to those that it overrides. */
    private static Stream<AnnotatedElement> members(Class<?> type, String property) {
        return Stream.concat(
                Arrays.stream(type.getDeclaredFields())
                        .filter(field -> field.getName().equals(property)),
                methods(type).stream()
                        .filter(method -> method.getDeclaringClass() == type
                                || !method.getName().equals(property))
                        .filter(method -> reads(method, property)));
    }

    /** The type and all its supertypes outside the JDK. */
    private static Stream<Class<?>> hierarchy(Class<?> type) {
        if (type.getName().startsWith("java.")) {
            return Stream.empty();
        }
        Stream<Class<?>> above =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()));
        return Stream.concat(Stream.of(type), above.flatMap(BeanValidation::hierarchy))
                .distinct();
    }

    private static List<Annotation> onWhole(Class<?> type) {
        return hierarchy(type).flatMap(each -> on(each).stream()).toList();
    }

    private static boolean reads(Method method, String property) {
        return method.getParameterCount() == 0
                && (method.getName().equals(property)
                        || GETTER.matcher(method.getName()).replaceFirst("").equalsIgnoreCase(property));
    }

    private static Stream<Annotation> constraints(Annotation annotation) {
        Class<? extends Annotation> type = annotation.annotationType();
        if (Arrays.stream(type.getAnnotations()).anyMatch(meta -> nameOf(meta).equals("Constraint"))) {
            return Stream.of(annotation);
        }
        boolean isList = ReflectionSupport.findMethod(type, "value")
                .filter(value -> Annotation[].class.isAssignableFrom(value.getReturnType()))
                .isPresent();
        return isList
                ? Arrays.stream((Annotation[]) AnnotationAttributes.of(annotation, "value"))
                        .flatMap(BeanValidation::constraints)
                : Stream.empty();
    }

    /** Whether a validator has anything to check in a record or a bean. */
    public static boolean validates(Class<?> type) {
        return !onWhole(type).isEmpty()
                || ObjectRecipe.fields(type).stream().anyMatch(BeanValidation::reachesElements)
                || Stream.<AnnotatedElement>concat(ObjectRecipe.fields(type).stream(), methods(type).stream())
                        .flatMap(member -> Arrays.stream(member.getAnnotations()))
                        .anyMatch(BeanValidation::owns);
    }

    private static List<Method> methods(Class<?> type) {
        return hierarchy(type)
                .flatMap(each -> Arrays.stream(each.getDeclaredMethods()).sorted(Comparator.comparing(Method::getName)))
                .filter(method -> method.getParameterCount() == 0)
                .toList();
    }

    /** Refuses the constraints of a record or a bean that no single component's values can honour. */
    public static void requireHonoured(ValueSlot whole) {
        if (!whole.components().isEmpty() && !whole.components().get(0).validated()) {
            return;
        }
        var others = new ArrayList<Annotation>(onWhole(whole.type()));
        on(whole.element()).stream().filter(each -> !isNotNull(each)).forEach(others::add);
        for (Method method : methods(whole.type())) {
            List<Annotation> honoured = whole.components().stream()
                    .filter(part ->
                            reads(method, part.path().substring(whole.path().length() + 1)))
                    .flatMap(part -> on(part.element()).stream())
                    .toList();
            for (Annotation constraint : on(method)) {
                if (!honoured.contains(constraint)) {
                    throw unhonoured(constraint, whole.place().then(method.getName() + "()"), "only code decides it");
                }
            }
        }
        if (!others.isEmpty()) {
            throw unhonoured(
                    others.get(0),
                    whole.place(),
                    "it speaks of the whole " + whole.type().getSimpleName());
        }
    }

    /** Whether a constraint on the element makes null invalid. */
    public static boolean forbidsNull(AnnotatedElement element) {
        return on(element).stream()
                .map(BeanValidation::nameOf)
                .anyMatch(Set.of("constraints.NotNull", "constraints.NotEmpty", "constraints.NotBlank")::contains);
    }

    public static boolean isNotNull(Annotation constraint) {
        return nameOf(constraint).equals("constraints.NotNull");
    }

    public static ModelException unhonoured(Annotation constraint, ModelLocation place, String reason) {
        return place.error(
                "the constraint @" + constraint.annotationType().getSimpleName() + " cannot be honoured: " + reason,
                "Take the inputs as parameters of the test, and declare their values with @Values, @Range, @Length"
                        + " and @ValidWhen.");
    }
}
