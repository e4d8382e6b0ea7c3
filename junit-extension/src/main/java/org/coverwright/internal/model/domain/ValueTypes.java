package org.coverwright.internal.model.domain;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Finds the {@link ValueType} of a Java class. */
public final class ValueTypes {
    private static final List<String> FACTORY_NAMES = List.of("of", "valueOf", "parse", "from", "fromString", "create");

    private static final ClassValue<ValueType> KNOWN = new ClassValue<>() {
        @Override
        protected ValueType computeValue(Class<?> type) {
            // A table of types is costly to set up, so it is asked only about types that it may hold.
            Optional<ValueType> builtIn = Number.class.isAssignableFrom(type) || type == Character.class
                    ? NumberTypes.find(type)
                    : type.getPackageName().equals("java.time") ? TimeTypes.find(type) : Optional.empty();
            return builtIn.or(() -> KotlinTypes.find(type))
                    .or(() -> UserTypes.find(type))
                    .orElseGet(() -> unordered(type));
        }
    };

    private ValueTypes() {}

    public static ValueType of(Class<?> type) {
        return KNOWN.get(MethodType.methodType(type).wrap().returnType());
    }

    private static ValueType unordered(Class<?> type) {
        if (type == Boolean.class) {
            return named(type, List.of(false, true), Object::toString);
        }
        if (type.isEnum()) {
            return named(type, List.of((Object[]) type.getEnumConstants()), constant -> ((Enum<?>) constant).name());
        }
        if (type.isAssignableFrom(String.class)) {
            return new ValueType(type, "any text", text -> text, null, List.of());
        }
        if (type == Locale.class) {
            return new ValueType(type, "a language tag such as en or de-CH", ValueTypes::locale, null, List.of());
        }
        return new ValueType(
                type, "text that " + type.getSimpleName() + " can be made from", parser(type), null, List.of());
    }

    private static ValueType named(Class<?> type, List<Object> constants, Function<Object, String> nameOf) {
        var names = new NameMatcher<Object>(constants, nameOf);
        var place = new ModelLocation(type.getSimpleName());
        return new ValueType(
                type,
                "one of: " + DisplayText.list(names.all()),
                text -> names.find(text, place).orElseThrow(),
                null,
                constants);
    }

    // Locale.forLanguageTag would drop an ill-formed part in silence.
    private static Locale locale(String text) {
        return text.isEmpty()
                ? Locale.ROOT
                : new Locale.Builder().setLanguageTag(text.replace('_', '-')).build();
    }

    private static @Nullable Function<String, Object> parser(Class<?> type) {
        if (type == Path.class) {
            return Path::of;
        }
        if (type == Charset.class) {
            return Charset::forName;
        }
        List<Method> factories = Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()) && method.getReturnType() == type)
                .filter(ValueTypes::takesText)
                .toList();
        List<Method> usual = factories.stream()
                .filter(method -> FACTORY_NAMES.contains(method.getName()))
                .sorted(Comparator.comparing((Method method) -> FACTORY_NAMES.indexOf(method.getName()))
                        .thenComparing(Method::toString))
                .toList();
        if (!usual.isEmpty() || factories.size() == 1) {
            Method factory = usual.isEmpty() ? factories.get(0) : usual.get(0);
            return text -> call(() -> factory.invoke(null, text));
        }
        return Arrays.stream(type.getDeclaredConstructors())
                .filter(constructor -> !Modifier.isAbstract(type.getModifiers()) && takesText(constructor))
                .min(Comparator.comparing(Constructor::toString))
                .<Function<String, Object>>map(constructor -> text -> call(() -> constructor.newInstance(text)))
                .orElse(null);
    }

    private static boolean takesText(Executable maker) {
        Class<?>[] types = maker.getParameterTypes();
        return !Modifier.isPrivate(maker.getModifiers())
                && types.length == 1
                && (types[0] == String.class || types[0] == CharSequence.class)
                && maker.trySetAccessible();
    }

    private interface ReflectiveCall {
        Object run() throws ReflectiveOperationException;
    }

    private static Object call(ReflectiveCall call) {
        try {
            return Objects.requireNonNull(call.run(), "The factory returned null");
        } catch (InvocationTargetException e) {
            throw new IllegalArgumentException(e.getCause());
        } catch (ReflectiveOperationException e) {
            // A runtime exception would be taken for a fault in the literal, so this is an error.
            throw new LinkageError("Cannot call a factory that was found to be accessible", e);
        }
    }
}
