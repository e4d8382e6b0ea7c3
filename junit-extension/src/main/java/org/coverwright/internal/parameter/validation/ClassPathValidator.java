package org.coverwright.internal.parameter.validation;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.description.modifier.Visibility;
import net.bytebuddy.dynamic.loading.MultipleParentClassLoader;
import net.bytebuddy.dynamic.scaffold.TypeValidation;
import org.coverwright.internal.parameter.reflection.TypeArguments;
import org.jspecify.annotations.Nullable;

/**
 * Asks the validator on the test's class path whether a value keeps one constraint, by reflection.
 *
 * <p>A validator only answers about a class's property. So the constraint is copied onto the one field of a class that is
 * made for it, and then it is all the same whether it stood on a field, a class, a type argument or a test's parameter.
 */
final class ClassPathValidator {
    private static final String FIELD = "value";

    /** The classes made for each type of constraint; and for the {@code @Constraint} of each copy of the API, its validator. */
    private static final ClassValue<Map<List<Object>, Object>> MADE = new ClassValue<>() {
        @Override
        protected Map<List<Object>, Object> computeValue(Class<?> api) {
            return new ConcurrentHashMap<>();
        }
    };

    private final Class<?> api;
    private final Class<?>[] groups;
    private final Object carrier;
    private final Object validator;
    private final Method validateValue;
    private final Method pathOfViolation;

    /** @throws ReflectiveOperationException if there is no validator */
    ClassPathValidator(ValueConstraint constraint, Type type) throws ReflectiveOperationException {
        Annotation annotation = constraint.written();
        this.api = ValidationNames.find(annotation.annotationType(), "Constraint")
                .orElseThrow()
                .annotationType();
        this.groups = constraint.groups().stream().limit(1).toArray(Class<?>[]::new);
        this.validator = validator();
        this.carrier = MADE.get(annotation.annotationType())
                .computeIfAbsent(
                        List.of(annotation, TypeArguments.raw(type), type.getTypeName()),
                        key -> carrierOf(annotation, type));
        this.validateValue =
                apiType("Validator").getMethod("validateValue", Class.class, String.class, Object.class, Class[].class);
        this.pathOfViolation = apiType("ConstraintViolation").getMethod("getPropertyPath");
    }

    /**
     * The path below the value of each violation, which is empty unless the constraint's validator names a property.
     *
     * @throws ReflectiveOperationException if the validator throws
     */
    List<String> violations(@Nullable Object value) throws ReflectiveOperationException {
        var paths = new ArrayList<String>();
        for (Object violation : (Collection<?>) validateValue.invoke(validator, carrier, FIELD, value, groups)) {
            paths.add(pathOfViolation.invoke(violation).toString().substring(FIELD.length()));
        }
        Collections.sort(paths);
        return paths;
    }

    private static Class<?> carrierOf(Annotation constraint, Type type) {
        return new ByteBuddy(ClassFileVersion.JAVA_V8)
                .with(TypeValidation.DISABLED)
                .subclass(Object.class)
                .defineField(FIELD, isConcrete(type) ? type : TypeArguments.raw(type), Visibility.PUBLIC)
                .annotateField(constraint)
                .make()
                .load(new MultipleParentClassLoader.Builder()
                        .append(constraint.annotationType(), TypeArguments.raw(type))
                        .append(Thread.currentThread().getContextClassLoader())
                        .build())
                .getLoaded();
    }

    /** A validator is chosen by a type's arguments too, but the class that is made can declare no type variable. */
    private static boolean isConcrete(Type type) {
        return type instanceof Class
                || (type instanceof ParameterizedType generic
                        && Stream.of(generic.getActualTypeArguments()).allMatch(ClassPathValidator::isConcrete));
    }

    private Object validator() throws ReflectiveOperationException {
        Map<List<Object>, Object> made = MADE.get(api);
        Object known = made.get(List.of());
        if (known == null) {
            Object bootstrap =
                    apiType("Validation").getMethod("byDefaultProvider").invoke(null);
            Object configuration = call(bootstrap, "bootstrap.GenericBootstrap", "configure");
            // The default interpolator needs an expression language, and no message is read.
            Class<?> interpolator = apiType("MessageInterpolator");
            apiType("Configuration")
                    .getMethod("messageInterpolator", interpolator)
                    .invoke(
                            configuration,
                            Proxy.newProxyInstance(api.getClassLoader(), new Class<?>[] {interpolator}, templates()));
            known = call(
                    call(configuration, "Configuration", "buildValidatorFactory"), "ValidatorFactory", "getValidator");
            made.put(List.of(), known);
        }
        return known;
    }

    private static InvocationHandler templates() {
        var identity = new Object();
        return (proxy, method, arguments) ->
                method.getDeclaringClass() == Object.class ? method.invoke(identity, arguments) : arguments[0];
    }

    private Object call(Object target, String type, String method) throws ReflectiveOperationException {
        return requireNonNull(apiType(type).getMethod(method).invoke(target));
    }

    private Class<?> apiType(String name) throws ClassNotFoundException {
        return Class.forName(api.getPackageName() + "." + name, false, api.getClassLoader());
    }
}
