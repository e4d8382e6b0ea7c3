package org.coverwright.internal.parameter.validation;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.coverwright.internal.parameter.reflection.AnnotationAttributes;
import org.jspecify.annotations.Nullable;

/**
 * One check that a constraint annotation makes. A composed constraint makes several.
 *
 * @param name the simple name of the annotation that a validator reports when the check fails
 * @param attributes with the values that a composed constraint overrides them with
 * @param written the annotation as it stands on the element
 * @param order the place of its group among those that are validated; a sequence stops at the first group that fails
 */
public record ValueConstraint(
        ConstraintKind kind, String name, Map<String, Object> attributes, Annotation written, int order) {

    // Hibernate names none of its own validators in @Constraint, so nothing else shows which of its constraints have
    // none.
    private static final Set<String> ONLY_COMPOSED = Set.of("Range", "NotEmpty");

    /** The checks of a constraint and of all those that it is composed of. */
    public static List<ValueConstraint> of(Annotation written) {
        var checks = new ArrayList<ValueConstraint>();
        collect(written.annotationType(), attributesOf(written), null, written, checks);
        return List.copyOf(checks);
    }

    private static void collect(
            Class<? extends Annotation> type,
            Map<String, Object> attributes,
            @Nullable String reportedAs,
            Annotation written,
            List<ValueConstraint> checks) {
        String name = reportedAs == null ? type.getSimpleName() : reportedAs;
        // Under Hibernate's OR and ALL_FALSE a part need not hold, so the validator judges the whole.
        List<Annotation> parts = isConjunction(type) ? partsOf(type) : List.of();
        if (parts.isEmpty() || hasOwnValidator(type)) {
            checks.add(new ValueConstraint(ConstraintKind.of(type), name, attributes, written, 0));
        }
        boolean single = ValidationNames.find(type, "ReportAsSingleViolation").isPresent();
        for (int i = 0; i < parts.size(); i++) {
            Annotation part = parts.get(i);
            long index = parts.subList(0, i).stream()
                    .filter(earlier -> earlier.annotationType() == part.annotationType())
                    .count();
            collect(
                    part.annotationType(),
                    overridden(part, index, type, attributes),
                    single ? name : reportedAs,
                    written,
                    checks);
        }
    }

    /** The constraints that a composed constraint's type is annotated with. */
    private static List<Annotation> partsOf(Class<? extends Annotation> type) {
        return Stream.of(type.getDeclaredAnnotations())
                .flatMap(ValidationNames::unpacked)
                .filter(part -> ValidationNames.isConstraint(part) && part.annotationType() != type)
                .toList();
    }

    private static boolean isConjunction(Class<? extends Annotation> type) {
        return ValidationNames.find(type, ConstraintKind.HIBERNATE + "ConstraintComposition")
                .map(composition ->
                        AnnotationAttributes.of(composition, "value").toString())
                .orElse("AND")
                .equals("AND");
    }

    private static boolean hasOwnValidator(Class<? extends Annotation> type) {
        if (type.getName().startsWith(ConstraintKind.HIBERNATE)) {
            return !ONLY_COMPOSED.contains(type.getSimpleName());
        }
        return validatorsOf(type).length > 0;
    }

    private static Class<?>[] validatorsOf(Class<? extends Annotation> type) {
        return (Class<?>[])
                AnnotationAttributes.of(ValidationNames.find(type, "Constraint").orElseThrow(), "validatedBy");
    }

    /** @param index the part's place among the composed constraint's parts of its type */
    private static Map<String, Object> overridden(
            Annotation part, long index, Class<? extends Annotation> composed, Map<String, Object> given) {
        Map<String, Object> attributes = attributesOf(part);
        for (Method attribute : composed.getDeclaredMethods()) {
            Stream.of(attribute.getAnnotations())
                    .flatMap(ValidationNames::unpacked)
                    .filter(each -> ValidationNames.is(each, "OverridesAttribute"))
                    .filter(each -> AnnotationAttributes.of(each, "constraint") == part.annotationType())
                    .filter(each -> Math.max(0, (Integer) AnnotationAttributes.of(each, "constraintIndex")) == index)
                    .map(each -> (String) AnnotationAttributes.of(each, "name"))
                    .forEach(name -> attributes.put(
                            name.isEmpty() ? attribute.getName() : name,
                            requireNonNull(given.get(attribute.getName()))));
        }
        return attributes;
    }

    private static Map<String, Object> attributesOf(Annotation annotation) {
        var attributes = new TreeMap<String, Object>();
        for (Method attribute : annotation.annotationType().getDeclaredMethods()) {
            if (Modifier.isAbstract(attribute.getModifiers())) {
                attributes.put(attribute.getName(), AnnotationAttributes.of(annotation, attribute.getName()));
            }
        }
        return attributes;
    }

    public Object attribute(String attribute) {
        return requireNonNull(attributes.get(attribute), attribute);
    }

    public long number(String attribute) {
        return ((Number) attribute(attribute)).longValue();
    }

    public String text(String attribute) {
        return (String) attribute(attribute);
    }

    /** The {@link java.util.regex.Pattern} flags of a constraint that has a {@code regexp}. */
    public int regexFlags() {
        return Stream.of((Enum<?>[]) attribute("flags"))
                .mapToInt(flag -> (Integer) AnnotationAttributes.call(flag, flag.getDeclaringClass(), "getValue"))
                .reduce(0, (first, second) -> first | second);
    }

    /** The {@code isValid} method that alone decides the constraint, if there is one. */
    public Optional<Method> validatingMethod() {
        Class<? extends Annotation> type = written.annotationType();
        List<Method> methods = Stream.of(validatorsOf(type))
                .flatMap(validator -> Stream.of(validator.getDeclaredMethods()))
                .filter(method -> method.getName().equals("isValid") && !method.isBridge())
                .toList();
        boolean alone = validatorsOf(type).length == 1
                && methods.size() == 1
                && partsOf(type).isEmpty();
        return alone ? Optional.of(methods.get(0)) : Optional.empty();
    }

    /** The groups that are written on it, which its parts inherit. None means {@code Default}. */
    List<Class<?>> groups() {
        return List.of((Class<?>[]) AnnotationAttributes.of(written, "groups"));
    }

    ValueConstraint inOrder(int newOrder) {
        return new ValueConstraint(kind, name, attributes, written, newOrder);
    }
}
