package org.coverwright.internal.parameter.reflection;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Optional;
import org.coverwright.internal.model.domain.ValueTypes;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Translates between a model's values and what Kotlin compiles a value class to, which is mostly its underlying type.
 *
 * <p>In a model, an unsigned number, a {@code Duration} and whatever a provider gives are instances of the value class. Any
 * other value class has the values of its one property, and is made from each by its constructor.
 */
public final class KotlinValueClasses {
    private KotlinValueClasses() {}

    /**
     * The type that the values of a parameter or a property have in a model, if it is of a value class.
     *
     * @param provided whether a provider gives the values, which are then instances of the value class itself
     */
    public static Optional<Class<?>> typeInModel(AnnotatedElement declared, boolean provided) {
        AnnotatedElement element = declared instanceof DataProperty property ? property.parameter() : declared;
        if (!(element instanceof Parameter parameter)) {
            return Optional.empty();
        }
        return valueClassOf(parameter)
                .<Class<?>>map(valueClass -> provided ? valueClass : modelType(valueClass))
                .map(type -> parameter.getType().isPrimitive()
                        ? type
                        : ValueTypes.of(type).javaType());
    }

    /** Whether the parameter is of a value class that can be given values of this type. */
    public static boolean takes(Parameter parameter, Class<?> type) {
        return valueClassOf(parameter)
                .filter(declared -> declared == type
                        || ValueTypes.of(modelType(declared)).javaType()
                                == ValueTypes.of(type).javaType())
                .isPresent();
    }

    /** The type that the method's results have in a model. */
    public static Class<?> resultType(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return valueClass(KotlinMetadata.of(owner).classOfResult(method), owner)
                .<Class<?>>map(KotlinValueClasses::modelType)
                .orElse(method.getReturnType());
    }

    private static Class<?> modelType(Class<?> valueClass) {
        if (ValueTypes.of(valueClass).scale() != null) {
            return valueClass;
        }
        return underlying(valueClass)
                .<Class<?>>map(KotlinValueClasses::modelType)
                .orElseGet(() -> unboxing(valueClass).orElseThrow().getReturnType());
    }

    /** The arguments for a call with a model's values. What a value class's {@code init} throws is the exception's cause. */
    public static @Nullable Object[] toJvm(Executable called, @Nullable Object[] values)
            throws ReflectiveOperationException {
        if (!KotlinConstructs.compiled(called.getDeclaringClass())) {
            return values;
        }
        @Nullable Object[] arguments = values.clone();
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = toJvm(called.getParameters()[i], arguments[i]);
        }
        return arguments;
    }

    public static @Nullable Object toJvm(Parameter parameter, @Nullable Object value)
            throws ReflectiveOperationException {
        Optional<Class<?>> declared = valueClassOf(parameter);
        return declared.isEmpty() ? value : lowered(value, declared.get(), parameter.getType());
    }

    private static @Nullable Object lowered(@Nullable Object value, Class<?> valueClass, Class<?> compiled)
            throws ReflectiveOperationException {
        if (value == null) {
            return Array.get(Array.newInstance(compiled, 1), 0);
        }
        Method unbox = unboxing(valueClass).orElseThrow();
        Object boxed = value;
        if (!valueClass.isInstance(value)) {
            Optional<Class<?>> inner = underlying(valueClass);
            Object property = inner.isEmpty() ? value : lowered(value, inner.get(), unbox.getReturnType());
            Method constructor = valueClass.getDeclaredMethod("constructor-impl", unbox.getReturnType());
            constructor.setAccessible(true);
            boxed = boxed(constructor.invoke(null, property), valueClass);
        }
        return compiled == valueClass ? boxed : ReflectionSupport.invokeMethod(unbox, boxed);
    }

    /** Converts what compiled Kotlin code has returned into a value of the model's type. */
    public static @Nullable Object toModel(@Nullable Object given, Class<?> type) {
        if (given == null || type.isInstance(given)) {
            return given;
        }
        Optional<Method> unbox = unboxing(given.getClass());
        if (unbox.isPresent()) {
            return toModel(ReflectionSupport.invokeMethod(unbox.get(), given), type);
        }
        return unboxing(type).isPresent() ? boxed(given, type) : given;
    }

    private static Object boxed(@Nullable Object underlying, Class<?> valueClass) {
        Method box = ReflectionSupport.findMethod(
                        valueClass,
                        "box-impl",
                        unboxing(valueClass).orElseThrow().getReturnType())
                .orElseThrow();
        return requireNonNull(ReflectionSupport.invokeMethod(box, null, underlying));
    }

    private static Optional<Class<?>> valueClassOf(Parameter parameter) {
        Class<?> owner = parameter.getDeclaringExecutable().getDeclaringClass();
        return KotlinConstructs.compiled(owner)
                ? valueClass(KotlinMetadata.of(owner).classOf(parameter), owner)
                : Optional.empty();
    }

    /** The value class that a value class wraps, if it wraps one. */
    private static Optional<Class<?>> underlying(Class<?> valueClass) {
        return valueClass(KotlinMetadata.of(valueClass).classInPrimaryConstructor(0), valueClass);
    }

    /**
     * The value class of this name. Empty for any other class, and for a name that has no class on the JVM, such as a
     * function type's.
     */
    private static Optional<Class<?>> valueClass(Optional<String> name, Class<?> user) {
        return name.<Class<?>>flatMap(binary -> ReflectionSupport.tryToLoadClass(binary, user.getClassLoader())
                        .toOptional())
                .filter(type -> unboxing(type).isPresent());
    }

    private static Optional<Method> unboxing(Class<?> type) {
        return KotlinConstructs.compiled(type) ? ReflectionSupport.findMethod(type, "unbox-impl") : Optional.empty();
    }
}
