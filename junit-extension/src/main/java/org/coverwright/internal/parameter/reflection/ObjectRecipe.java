package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * How instances of a class are made, in the way that its author meant: through its builder, or else through the constructor
 * that leaves least to be forced, and then its setters. A field that none of them reaches is set directly.
 */
public final class ObjectRecipe {
    private static final ClassValue<Optional<ObjectRecipe>> RECIPES = new ClassValue<>() {
        @Override
        protected Optional<ObjectRecipe> computeValue(Class<?> type) {
            return find(type);
        }
    };

    private final List<RecordTypes.Component> properties = new ArrayList<>();
    private final ObjectCreator creator;
    private final Map<Field, Optional<Method>> setters = new LinkedHashMap<>();

    private ObjectRecipe(Class<?> type, ObjectCreator creator) {
        this.creator = creator;
        properties.addAll(RecordTypes.components(type));
        for (Field field : RecordTypes.isRecord(type) ? List.<Field>of() : fields(type)) {
            boolean created = creator.properties().contains(field.getName());
            boolean internal = Modifier.isTransient(field.getModifiers()) && field.getAnnotations().length == 0;
            if (created || !(internal || Modifier.isFinal(field.getModifiers()))) {
                properties.add(
                        new RecordTypes.Component(field.getName(), field.getType(), field.getGenericType(), field));
                if (!created) {
                    setters.put(field, setterOf(type, field, "set"));
                }
            }
        }
    }

    /** Empty for a type of which no instance can be made from its properties. This runs none of the type's code. */
    public static Optional<ObjectRecipe> of(Class<?> type) {
        return RECIPES.get(type);
    }

    private static Optional<ObjectRecipe> find(Class<?> type) {
        if (type.isEnum() || type.isArray() || type.isPrimitive()) {
            return Optional.empty();
        }
        if (RecordTypes.isRecord(type)) {
            return Optional.of(new ObjectRecipe(type, ConstructorCreator.canonical(type)));
        }
        Stream<ObjectCreator> constructors =
                Modifier.isAbstract(type.getModifiers()) ? Stream.empty() : ConstructorCreator.all(type);
        return BuilderCreator.of(type)
                .map(builder -> new ObjectRecipe(type, builder))
                .or(() -> constructors
                        .map(constructor -> new ObjectRecipe(type, constructor))
                        .min(Comparator.comparingInt((ObjectRecipe recipe) -> -recipe.properties.size())
                                .thenComparingLong(ObjectRecipe::forcedFields)));
    }

    private long forcedFields() {
        return setters.values().stream().filter(Optional::isEmpty).count();
    }

    /** A class's instance fields, those that it inherits first. */
    public static List<Field> fields(Class<?> type) {
        if (type.getSuperclass() == null || type.getName().startsWith("java.")) {
            return List.of();
        }
        return Stream.concat(
                        fields(type.getSuperclass()).stream(),
                        Arrays.stream(type.getDeclaredFields())
                                .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()))
                .toList();
    }

    /** The method that takes the field's value: {@code setName} or {@code withName} by the prefix, or else {@code name}. */
    static Optional<Method> setterOf(Class<?> type, Field field, String... prefixes) {
        // Lombok and Kotlin leave the "is" of a boolean out.
        List<String> names = Stream.concat(Stream.of(""), Stream.of(prefixes))
                .flatMap(prefix -> Stream.of(
                        prefix + field.getName(), prefix + field.getName().replaceFirst("^is(?=[A-Z])", "")))
                .toList();
        return ReflectionSupport.findMethods(
                        type,
                        method -> !Modifier.isStatic(method.getModifiers())
                                && method.getParameterCount() == 1
                                && method.getParameterTypes()[0].isAssignableFrom(field.getType())
                                && names.stream().anyMatch(method.getName()::equalsIgnoreCase),
                        HierarchyTraversalMode.BOTTOM_UP)
                .stream()
                .filter(Method::trySetAccessible)
                .min(Comparator.comparing((Method method) -> method.getParameterTypes()[0] != field.getType())
                        .thenComparing(Method::toString));
    }

    /** The properties that can be given a value, in the order of their declaration. */
    public List<RecordTypes.Component> properties() {
        return properties;
    }

    /** The user's code that {@link #make} runs. */
    public Stream<Executable> code() {
        return Stream.concat(creator.code(), setters.values().stream().flatMap(Optional::stream));
    }

    /**
     * Makes an instance. What the type's own code throws is the exception's cause.
     *
     * @param given values by their properties' names
     * @param ordinary gives the value of any other property, which is used unless the class has a default for it
     */
    public Object make(Map<String, @Nullable Object> given, Function<String, @Nullable Object> ordinary)
            throws ReflectiveOperationException {
        Object instance = creator.create(given, ordinary);
        for (Map.Entry<Field, Optional<Method>> each : setters.entrySet()) {
            Field field = each.getKey();
            field.setAccessible(true);
            boolean isGiven = given.containsKey(field.getName());
            if (isGiven || isUnset(field, instance)) {
                Object value = isGiven ? given.get(field.getName()) : ordinary.apply(field.getName());
                if (each.getValue().isPresent() && (isGiven || value != null)) {
                    each.getValue().get().invoke(instance, value);
                } else if (isGiven || value != null) {
                    field.set(instance, value);
                }
            }
        }
        return instance;
    }

    /** Whether the field still holds null, zero or false. */
    static boolean isUnset(Field field, Object instance) throws IllegalAccessException {
        return !field.trySetAccessible() || Objects.equals(field.get(instance), zeroOf(field.getType()));
    }

    /** Null, or the zero of a primitive type. */
    public static @Nullable Object zeroOf(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }
}
