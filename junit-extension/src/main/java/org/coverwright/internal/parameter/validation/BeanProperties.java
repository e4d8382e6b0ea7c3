package org.coverwright.internal.parameter.validation;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A class's properties as a validator finds them: its fields, and its getters by the JavaBeans convention. */
public final class BeanProperties {
    private static final ClassValue<Map<String, List<AnnotatedElement>>> MEMBERS = new ClassValue<>() {
        @Override
        protected Map<String, List<AnnotatedElement>> computeValue(Class<?> type) {
            var members = new HashMap<String, List<AnnotatedElement>>();
            Stream.of(type.getDeclaredFields())
                    .forEach(field -> members.put(field.getName(), new ArrayList<>(List.of(field))));
            gettersOf(type)
                    .forEach(getter -> members.computeIfAbsent(
                                    propertyOf(getter).orElseThrow(), name -> new ArrayList<>())
                            .add(getter));
            return members;
        }
    };

    private BeanProperties() {}

    /** A property's field and getters. As in a validator, a getter's constraints add to those that it overrides. */
    public static Stream<AnnotatedElement> membersOf(Class<?> type, String property) {
        return MEMBERS.get(type).getOrDefault(property, List.of()).stream();
    }

    /** The type and all its supertypes outside the JDK. */
    public static Stream<Class<?>> hierarchyOf(Class<?> type) {
        if (type.getName().startsWith("java.")) {
            return Stream.empty();
        }
        Stream<Class<?>> above =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), above.flatMap(BeanProperties::hierarchyOf))
                .distinct();
    }

    /** The getters of the type and of its supertypes, overridden ones too, in an order that is the same on every JVM. */
    public static List<Method> gettersOf(Class<?> type) {
        return hierarchyOf(type)
                .flatMap(each -> Stream.of(each.getDeclaredMethods()).sorted(Comparator.comparing(Method::getName)))
                .filter(method -> propertyOf(method).isPresent())
                .toList();
    }

    /** The name of the property that a method gets. Empty if it is no getter. */
    public static Optional<String> propertyOf(Method method) {
        if (method.getParameterCount() > 0
                || method.getReturnType() == void.class
                || method.isSynthetic()
                || Modifier.isStatic(method.getModifiers())) {
            return Optional.empty();
        }
        String name = method.getName();
        return (method.getReturnType() == boolean.class ? Stream.of("get", "is", "has") : Stream.of("get"))
                .filter(prefix -> name.startsWith(prefix) && name.length() > prefix.length())
                .findFirst()
                .map(prefix -> decapitalised(name.substring(prefix.length())));
    }

    /** A name that starts with two capitals, such as {@code URL}, stays as it is. */
    private static String decapitalised(String name) {
        return name.length() > 1 && Character.isUpperCase(name.charAt(1))
                ? name
                : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
