package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.coverwright.internal.parameter.reflection.DataProperty;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.TypeArguments;
import org.coverwright.internal.parameter.validation.BeanProperties;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.GroupSelection;
import org.coverwright.internal.parameter.validation.ValidationNames;
import org.coverwright.internal.parameter.validation.ValueConstraint;

/** Finds the Bean Validation annotations of a parameter or a part, in the places where a validator looks for them. */
public final class BeanValidation {

    private static final ClassValue<Map<Annotation, List<ValueConstraint>>> CHECKS = new ClassValue<>() {
        @Override
        protected Map<Annotation, List<ValueConstraint>> computeValue(Class<?> annotationType) {
            return new ConcurrentHashMap<>();
        }
    };

    private static final ClassValue<Boolean> VALIDATED = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return placesIn(type)
                    .anyMatch(place -> reachesElements(place)
                            || Stream.of(place.getDeclaredAnnotations()).anyMatch(BeanValidation::owns));
        }
    };

    private BeanValidation() {}

    /** Whether it is a constraint, {@code @Valid} or {@code @ConvertGroup}, or a list of them. */
    public static boolean owns(Annotation annotation) {
        return ValidationNames.unpacked(annotation)
                .anyMatch(each -> ValidationNames.isConstraint(each)
                        || ValidationNames.is(each, "Valid")
                        || ValidationNames.is(each, "groups.ConvertGroup"));
    }

    public static boolean cascades(AnnotatedElement element) {
        return annotationsOn(element).anyMatch(annotation -> ValidationNames.is(annotation, "Valid"));
    }

    /** Whether a type argument has a constraint or {@code @Valid}, as in {@code List<@NotBlank String>}. */
    public static boolean reachesElements(AnnotatedElement element) {
        return typeArgumentsOf(element)
                .anyMatch(argument -> Stream.of(argument.getAnnotations()).anyMatch(BeanValidation::owns)
                        || reachesElements(argument));
    }

    private static Stream<AnnotatedElement> typeArgumentsOf(AnnotatedElement element) {
        return annotatedType(element) instanceof AnnotatedParameterizedType generic
                ? Stream.of(generic.getAnnotatedActualTypeArguments())
                : Stream.empty();
    }

    /** The element's type as it is written; for a field, as its getter writes it if that constrains the elements. */
    static AnnotatedElement annotatedType(AnnotatedElement element) {
        if (element instanceof PartScope scope) {
            return annotatedType(scope.written());
        } else if (element instanceof Parameter parameter) {
            return parameter.getAnnotatedType();
        } else if (element instanceof RecordComponent component) {
            return component.getAnnotatedType();
        } else if (element instanceof Method getter) {
            return getter.getAnnotatedReturnType();
        } else if (element instanceof DataProperty property) {
            return annotatedType(property.field());
        } else if (element instanceof Field field) {
            return placesOf(field)
                    .filter(place -> place instanceof Method && reachesElements(place))
                    .map(BeanValidation::annotatedType)
                    .findFirst()
                    .orElse(field.getAnnotatedType());
        }
        return element;
    }

    /** The checks that the constraints on an element make, in the groups that its {@link PartScope} selects. */
    public static List<ValueConstraint> on(AnnotatedElement element) {
        PartScope scope = PartScope.of(element);
        if (scope.written() == Object.class
                || (scope.written() instanceof Parameter plain && plain.getAnnotations().length == 0)) {
            return List.of();
        }
        GroupSelection groups = scope.checked();
        var seen = new HashSet<Annotation>();
        return placesOf(scope.written())
                .flatMap(place -> constraintsAt(place)
                        .filter(seen::add)
                        .flatMap(BeanValidation::checksOf)
                        .flatMap(check -> groups.select(check, hostOf(place)).stream()))
                .toList();
    }

    private static Stream<Annotation> constraintsAt(AnnotatedElement place) {
        return Stream.of(place.getDeclaredAnnotations())
                .flatMap(ValidationNames::unpacked)
                .filter(ValidationNames::isConstraint);
    }

    private static Stream<ValueConstraint> checksOf(Annotation constraint) {
        return CHECKS.get(constraint.annotationType()).computeIfAbsent(constraint, ValueConstraint::of).stream();
    }

    private static Class<?> hostOf(AnnotatedElement place) {
        return place instanceof Member member
                ? member.getDeclaringClass()
                : place instanceof Class<?> type ? type : Object.class;
    }

    static Stream<Annotation> annotationsOn(AnnotatedElement element) {
        return placesOf(PartScope.of(element).written()).flatMap(place -> Stream.of(place.getDeclaredAnnotations()));
    }

    /** A property's field and getters, a class and its supertypes, or else the element alone. */
    private static Stream<? extends AnnotatedElement> placesOf(AnnotatedElement element) {
        if (element instanceof RecordComponent component) {
            return BeanProperties.membersOf(component.getDeclaringRecord(), component.getName());
        } else if (element instanceof DataProperty property) {
            return Stream.concat(Stream.of(property.parameter()), placesOf(property.field()));
        } else if (element instanceof Field field) {
            return BeanProperties.membersOf(field.getDeclaringClass(), field.getName());
        }
        return element instanceof Class<?> type ? BeanProperties.hierarchyOf(type) : Stream.of(element);
    }

    private static Stream<AnnotatedElement> placesIn(Class<?> type) {
        return Stream.<Stream<? extends AnnotatedElement>>of(
                        BeanProperties.hierarchyOf(type),
                        ObjectRecipe.fields(type).stream(),
                        BeanProperties.gettersOf(type).stream())
                .flatMap(places -> places);
    }

    /** Whether a validator has anything to check in a record or a bean, in any group. */
    public static boolean validates(Class<?> type) {
        return VALIDATED.get(type);
    }

    /** Whether a constraint on the element makes null invalid. */
    public static boolean forbidsNull(AnnotatedElement element) {
        return on(element).stream().anyMatch(constraint -> constraint.kind().forbidsNull());
    }

    /** Every parameter is asked this. Unlike {@link #has}, it does not set up {@link ConstraintKind} where there is no constraint. */
    public static boolean requiresNull(AnnotatedElement element) {
        return on(element).stream().anyMatch(constraint -> constraint.kind() == ConstraintKind.NULL);
    }

    public static boolean has(AnnotatedElement element, ConstraintKind kind) {
        return on(element).stream().anyMatch(constraint -> constraint.kind() == kind);
    }

    /** Whether {@code @Past} or one of its kin is on any part of the type, so that its values differ from day to day. */
    public static boolean dependsOnClock(Class<?> type) {
        return dependsOnClock(type, new HashSet<>());
    }

    private static boolean dependsOnClock(Class<?> type, Set<Class<?>> seen) {
        Stream<Class<?>> inner = Stream.concat(
                Stream.ofNullable(type.getComponentType()),
                Stream.ofNullable(type.getPermittedSubclasses()).flatMap(Stream::of));
        return seen.add(type)
                && (inner.anyMatch(each -> dependsOnClock(each, seen))
                        || placesIn(type).anyMatch(place -> placeDependsOnClock(place, seen)));
    }

    private static boolean placeDependsOnClock(AnnotatedElement place, Set<Class<?>> seen) {
        return constraintsAt(place)
                        .flatMap(BeanValidation::checksOf)
                        .anyMatch(check -> check.kind().dependsOnClock())
                || typeArgumentsOf(place).anyMatch(argument -> placeDependsOnClock(argument, seen))
                || (annotatedType(place) instanceof AnnotatedType written
                        && dependsOnClock(TypeArguments.raw(written.getType()), seen));
    }
}
