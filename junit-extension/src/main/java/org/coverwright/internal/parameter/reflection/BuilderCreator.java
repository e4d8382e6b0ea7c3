package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Creates an object through the builder that its static {@code builder()} or {@code newBuilder()} gives.
 *
 * @param setters the builder's method for each property
 * @param defaulted the properties that Lombok's {@code @Builder.Default} gives a value
 */
record BuilderCreator(Method factory, Method build, Map<String, Method> setters, Set<String> defaulted)
        implements ObjectCreator {

    static Optional<ObjectCreator> of(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()) && method.getParameterCount() == 0)
                .filter(method ->
                        Set.of("builder", "newBuilder").contains(method.getName()) && method.trySetAccessible())
                .min(Comparator.comparing(Method::getName))
                .flatMap(factory -> ReflectionSupport.findMethod(factory.getReturnType(), "build")
                        .filter(build -> build.getReturnType().isAssignableFrom(type) && build.trySetAccessible())
                        .map(build -> of(type, factory, build)));
    }

    private static ObjectCreator of(Class<?> type, Method factory, Method build) {
        var setters = new LinkedHashMap<String, Method>();
        var defaulted = new HashSet<String>();
        for (Field field : ObjectRecipe.fields(type)) {
            ObjectRecipe.setterOf(factory.getReturnType(), field, "set", "with")
                    .ifPresent(setter -> setters.put(field.getName(), setter));
            ReflectionSupport.findMethod(field.getDeclaringClass(), "$default$" + field.getName())
                    .ifPresent(found -> defaulted.add(field.getName()));
        }
        return new BuilderCreator(factory, build, setters, defaulted);
    }

    /** Whether the builder adds to the property, as it does under Lombok's {@code @Singular}, and so refuses null. */
    static boolean accumulates(Class<?> type, Field field) {
        String name = field.getName();
        String clear = "clear" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
        return (Iterable.class.isAssignableFrom(field.getType()) || Map.class.isAssignableFrom(field.getType()))
                && of(type).orElse(null) instanceof BuilderCreator builder
                && ReflectionSupport.findMethod(builder.factory.getReturnType(), clear)
                        .isPresent();
    }

    @Override
    public List<String> properties() {
        return List.copyOf(setters.keySet());
    }

    @Override
    public Stream<Executable> code() {
        return Stream.concat(Stream.of(factory, build), setters.values().stream());
    }

    @Override
    public Object create(Map<String, @Nullable Object> given, Function<String, @Nullable Object> ordinary)
            throws ReflectiveOperationException {
        Object builder = factory.invoke(null);
        for (Map.Entry<String, Method> setter : setters.entrySet()) {
            String name = setter.getKey();
            Object value =
                    given.containsKey(name) ? given.get(name) : hasDefault(builder, name) ? null : ordinary.apply(name);
            if (value != null || given.containsKey(name)) {
                Object next = setter.getValue().invoke(builder, value);
                builder = factory.getReturnType().isInstance(next) ? next : builder;
            }
        }
        return build.invoke(builder);
    }

    private boolean hasDefault(Object builder, String property) throws IllegalAccessException {
        for (Field field : ObjectRecipe.fields(builder.getClass())) {
            if (field.getName().equals(property) && !ObjectRecipe.isUnset(field, builder)) {
                return true;
            }
        }
        return defaulted.contains(property);
    }
}
