package org.coverwright.examples.orders;

import jakarta.validation.Constraint;
import jakarta.validation.Valid;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.FutureOrPresent;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.validator.HibernateValidator;
import org.hibernate.validator.cfg.ConstraintMapping;
import org.hibernate.validator.cfg.GenericConstraintDef;
import org.hibernate.validator.cfg.context.Cascadable;
import org.hibernate.validator.cfg.context.Constrainable;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * A constraint or a {@code @Valid} of a request class, as data from which a validator can be made with one change.
 *
 * @param argument the index of the type argument that it is on, or {@link #FIELD}
 * @param attributes those that differ from their defaults
 */
record ServerConstraint(Field field, int argument, Class<? extends Annotation> type, Map<String, Object> attributes) {
    private static final int FIELD = -1;

    /** Those of a class, and of each class of its package that its fields lead to. */
    static List<ServerConstraint> within(Class<?> root) {
        var found = new LinkedHashSet<ServerConstraint>();
        for (Field field : root.getDeclaredFields()) {
            add(found, field, FIELD, field.getAnnotations(), field.getAnnotatedType());
            if (field.getAnnotatedType() instanceof AnnotatedParameterizedType generic) {
                AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
                for (int i = 0; i < arguments.length; i++) {
                    add(found, field, i, arguments[i].getAnnotations(), arguments[i]);
                }
            }
        }
        return List.copyOf(found);
    }

    private static void add(
            Set<ServerConstraint> found, Field field, int argument, Annotation[] annotations, AnnotatedType held) {
        for (Annotation annotation : annotations) {
            Class<? extends Annotation> type = annotation.annotationType();
            if (type == Valid.class || type.isAnnotationPresent(Constraint.class)) {
                found.add(new ServerConstraint(field, argument, type, attributesOf(annotation)));
            }
        }
        if (held.getType() instanceof Class<?> inner
                && inner.getPackageName().equals(field.getDeclaringClass().getPackageName())) {
            found.addAll(within(inner));
        }
    }

    private static Map<String, Object> attributesOf(Annotation annotation) {
        var attributes = new TreeMap<String, Object>();
        for (Method attribute : annotation.annotationType().getDeclaredMethods()) {
            Object value = ReflectionSupport.invokeMethod(attribute, annotation);
            if (!Objects.deepEquals(value, attribute.getDefaultValue())) {
                attributes.put(attribute.getName(), value);
            }
        }
        return attributes;
    }

    /** This constraint with one of its limits one step up or down, in each possible way. */
    List<ServerConstraint> movedByOne() {
        var moved = new ArrayList<ServerConstraint>();
        if (type == Future.class) {
            moved.add(new ServerConstraint(field, argument, FutureOrPresent.class, attributes));
        }
        attributes.forEach((name, limit) -> neighboursOf(limit).forEach(neighbour -> {
            var changed = new TreeMap<>(attributes);
            changed.put(name, neighbour);
            moved.add(new ServerConstraint(field, argument, type, changed));
        }));
        return moved;
    }

    private static Stream<Object> neighboursOf(Object limit) {
        if (limit instanceof Integer number) {
            return Stream.of(number - 1, number + 1);
        } else if (limit instanceof Long number) {
            return Stream.of(number - 1, number + 1);
        } else if (limit instanceof String text && text.matches("[\\d.]+")) {
            var decimal = new BigDecimal(text);
            return Stream.of(decimal.subtract(decimal.ulp()), decimal.add(decimal.ulp()))
                    .map(BigDecimal::toPlainString);
        } else if (limit instanceof String pattern && pattern.matches(".*\\{\\d+}")) {
            int brace = pattern.lastIndexOf('{') + 1;
            int count = Integer.parseInt(pattern.substring(brace, pattern.length() - 1));
            return Stream.of((count - 1) + "," + count, count + "," + (count + 1))
                    .map(counts -> pattern.substring(0, brace) + counts + "}");
        }
        throw new IllegalArgumentException("There is no rule for moving " + limit);
    }

    /** A validator that checks just these constraints, and reads no annotation of the classes. */
    static Validator validatorOf(List<ServerConstraint> constraints, Set<Class<?>> classes) {
        var configuration = Validation.byProvider(HibernateValidator.class).configure();
        ConstraintMapping mapping = configuration.createConstraintMapping();
        for (Class<?> owner : classes) {
            var ofClass = mapping.type(owner).ignoreAllAnnotations();
            for (Field field : owner.getDeclaredFields()) {
                var ofField = ofClass.field(field.getName());
                constraints.stream()
                        .filter(each -> each.field.equals(field))
                        .collect(Collectors.groupingBy(ServerConstraint::argument))
                        .forEach((argument, here) -> {
                            if (argument == FIELD) {
                                here.forEach(each -> each.declareOn(ofField));
                            } else {
                                var ofArgument = ofField.containerElementType(argument);
                                here.forEach(each -> each.declareOn(ofArgument));
                            }
                        });
            }
        }
        return configuration
                .addMapping(mapping)
                .ignoreXmlConfiguration()
                .messageInterpolator(new ParameterMessageInterpolator())
                .buildValidatorFactory()
                .getValidator();
    }

    private <P extends Constrainable<P> & Cascadable<P>> void declareOn(P place) {
        if (type == Valid.class) {
            place.valid();
        } else {
            var definition = new GenericConstraintDef<>(type);
            attributes.forEach(definition::param);
            place.constraint(definition.message("is wrong"));
        }
    }

    @Override
    public String toString() {
        return "@" + type.getSimpleName() + (attributes.isEmpty() ? "" : attributes) + " on "
                + field.getDeclaringClass().getSimpleName() + "." + field.getName()
                + (argument == FIELD ? "" : ", type argument " + argument);
    }
}
