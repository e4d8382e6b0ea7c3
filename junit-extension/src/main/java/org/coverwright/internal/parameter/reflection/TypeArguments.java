package org.coverwright.internal.parameter.reflection;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the type variables of a generic record, bean or base class stand for where it is used. */
public final class TypeArguments {
    private final Map<Type, Type> arguments = new HashMap<>();

    /** @param type as it is used, such as {@code Box<Integer>}, or a class that extends {@code Contract<Integer>} */
    public TypeArguments(Type type) {
        collect(type);
    }

    private void collect(Type type) {
        if (type instanceof ParameterizedType generic) {
            TypeVariable<?>[] variables = raw(generic).getTypeParameters();
            for (int i = 0; i < variables.length; i++) {
                arguments.putIfAbsent(variables[i], resolve(generic.getActualTypeArguments()[i]));
            }
        }
        Class<?> raw = raw(type);
        Stream.concat(Stream.ofNullable(raw.getGenericSuperclass()), Stream.of(raw.getGenericInterfaces()))
                .forEach(this::collect);
    }

    /** The type with each variable in it, at any depth, replaced by its argument where that is known. */
    public Type resolve(Type declared) {
        if (declared instanceof ParameterizedType generic) {
            return new Applied(
                    raw(generic),
                    Stream.of(generic.getActualTypeArguments())
                            .map(this::resolve)
                            .toList());
        } else if (declared instanceof GenericArrayType array) {
            return new ArrayOf(resolve(array.getGenericComponentType()));
        } else if (declared instanceof WildcardType wildcard) {
            return new Bounded(
                    Stream.of(wildcard.getUpperBounds()).map(this::resolve).toList(),
                    Stream.of(wildcard.getLowerBounds()).map(this::resolve).toList());
        }
        return arguments.getOrDefault(declared, declared);
    }

    /**
     * A subtype with the arguments that make it fit: {@code Ok<Integer>} for {@code Result<Integer>}. Empty if none do, as
     * for a class that implements {@code Result<String>}.
     */
    public static Optional<Type> narrowed(Type supertype, Class<?> subtype) {
        var found = new TypeArguments(Object.class);
        if (bound(supertype) instanceof ParameterizedType generic) {
            var inherited = new TypeArguments(subtype);
            TypeVariable<?>[] variables = raw(generic).getTypeParameters();
            for (int i = 0; i < variables.length; i++) {
                if (!found.match(inherited.resolve(variables[i]), generic.getActualTypeArguments()[i])) {
                    return Optional.empty();
                }
            }
        }
        List<Type> own =
                Stream.<Type>of(subtype.getTypeParameters()).map(found::resolve).toList();
        return Optional.of(own.isEmpty() ? subtype : new Applied(subtype, own));
    }

    private boolean match(Type pattern, Type actual) {
        if (pattern instanceof TypeVariable) {
            arguments.putIfAbsent(pattern, actual);
            return true;
        }
        if (pattern instanceof ParameterizedType generic
                && bound(actual) instanceof ParameterizedType given
                && generic.getRawType().equals(given.getRawType())) {
            Type[] parts = generic.getActualTypeArguments();
            return IntStream.range(0, parts.length).allMatch(i -> match(parts[i], given.getActualTypeArguments()[i]));
        }
        // Kotlin's Nothing, which fits any argument, is compiled to Void.
        return pattern == Void.class
                || (actual instanceof WildcardType wildcard && wildcard.getLowerBounds().length > 0)
                || raw(actual).isAssignableFrom(raw(pattern));
    }

    /** The type whose values surely fit a wildcard; any other type is itself. */
    public static Type bound(Type type) {
        return type instanceof WildcardType wildcard
                ? bound(
                        wildcard.getLowerBounds().length > 0
                                ? wildcard.getLowerBounds()[0]
                                : wildcard.getUpperBounds()[0])
                : type;
    }

    /** The class that the type erases to. */
    public static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        } else if (type instanceof WildcardType) {
            return raw(bound(type));
        } else if (type instanceof TypeVariable<?> variable) {
            return raw(variable.getBounds()[0]);
        } else if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** The class of a value of the declared type, which is never wider than its erasure. */
    public Class<?> classOf(Type declared, Class<?> erased) {
        Class<?> resolved = raw(resolve(declared));
        return erased.isAssignableFrom(resolved) ? resolved : erased;
    }

    // The JDK has no public way to make a parameterized, an array or a wildcard type.

    private record Applied(Class<?> raw, List<Type> arguments) implements ParameterizedType {
        @Override
        public Type[] getActualTypeArguments() {
            return arguments.toArray(Type[]::new);
        }

        @Override
        public Type getRawType() {
            return raw;
        }

        @Override
        public @Nullable Type getOwnerType() {
            return raw.getDeclaringClass();
        }

        @Override
        public String getTypeName() {
            return arguments.stream()
                    .map(Type::getTypeName)
                    .collect(Collectors.joining(", ", raw.getName() + "<", ">"));
        }
    }

    private record ArrayOf(Type element) implements GenericArrayType {
        @Override
        public Type getGenericComponentType() {
            return element;
        }

        @Override
        public String getTypeName() {
            return element.getTypeName() + "[]";
        }
    }

    private record Bounded(List<Type> upper, List<Type> lower) implements WildcardType {
        @Override
        public Type[] getUpperBounds() {
            return upper.toArray(Type[]::new);
        }

        @Override
        public Type[] getLowerBounds() {
            return lower.toArray(Type[]::new);
        }

        @Override
        public String getTypeName() {
            return (lower.isEmpty() ? "? extends " : "? super ") + bound(this).getTypeName();
        }
    }
}
