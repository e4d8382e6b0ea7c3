package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Kotlin's compiler makes of that language's constructs, read without its libraries. */
public final class KotlinConstructs {
    private static final Pattern COMPONENT = Pattern.compile("component(\\d{1,3})(?:[-$].*)?");
    private static final Pattern MANGLING = Pattern.compile("(?:-[\\w-]{7})?(?:\\$.+)?");

    // A soak asks for each argument of each input.
    private static final ClassValue<Boolean> COMPILED = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Arrays.stream(type.getDeclaredAnnotations())
                    .anyMatch(
                            annotation -> annotation.annotationType().getName().equals("kotlin.Metadata"));
        }
    };

    private KotlinConstructs() {}

    public static boolean compiled(Class<?> type) {
        return COMPILED.get(type);
    }

    /**
     * Whether the method has this name in Kotlin source. The compiler adds a suffix to an internal method, and to one
     * that takes a value class.
     */
    public static boolean isNamed(Method method, String name) {
        String compiled = method.getName();
        return compiled.equals(name)
                || (compiled.startsWith(name)
                        && !method.isSynthetic()
                        && compiled(method.getDeclaringClass())
                        && MANGLING.matcher(compiled.substring(name.length())).matches());
    }

    /** The one instance of an {@code object} or a {@code companion object}. */
    public static Optional<Object> instanceOf(Class<?> type) {
        return instanceField(type).map(field -> {
            try {
                field.setAccessible(true);
                return field.get(null);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    public static boolean isObject(Class<?> type) {
        return instanceField(type).isPresent();
    }

    private static Optional<Field> instanceField(Class<?> type) {
        return compiled(type) ? constant(type, "INSTANCE", type).or(() -> companionField(type)) : Optional.empty();
    }

    private static Optional<Field> companionField(Class<?> type) {
        return Optional.ofNullable(type.getDeclaringClass())
                .flatMap(outer -> constant(outer, type.getSimpleName(), type));
    }

    private static Optional<Field> constant(Class<?> owner, String name, Class<?> type) {
        return Arrays.stream(owner.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers())
                        && field.getName().equals(name)
                        && field.getType() == type)
                .findFirst();
    }

    /** The companion objects of a class and of its superclasses, nearest first. */
    public static Stream<Class<?>> companionsOf(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .filter(KotlinConstructs::compiled)
                .flatMap(owner -> Stream.of(owner.getDeclaredClasses()))
                .filter(inner -> companionField(inner).isPresent());
    }

    /** The primary constructor, if the class is a data class. */
    static Optional<Constructor<?>> dataConstructor(Class<?> type) {
        if (!compiled(type)) {
            return Optional.empty();
        }
        var components = new TreeMap<Integer, Class<?>>();
        for (Method method : type.getDeclaredMethods()) {
            Matcher name = COMPONENT.matcher(method.getName());
            if (name.matches() && !method.isBridge()) {
                components.put(Integer.valueOf(name.group(1)), method.getReturnType());
            }
        }
        boolean copies = Arrays.stream(type.getDeclaredMethods()).anyMatch(method -> isNamed(method, "copy"));
        return Stream.<Constructor<?>>of(type.getDeclaredConstructors())
                .filter(constructor -> copies && !components.isEmpty())
                .filter(constructor ->
                        List.of(constructor.getParameterTypes()).equals(List.copyOf(components.values())))
                .findFirst();
    }
}
