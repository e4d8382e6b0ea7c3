package org.coverwright.internal.parameter;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.reflection.KotlinConstructs;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the static method that an annotation names. A function of a Kotlin object or companion counts as one. */
public final class StaticMethods {
    private StaticMethods() {}

    /**
     * @param reference {@code name}, looked for in {@code near}, the test class and the classes around both; or {@code
     *     com.example.Other#name}
     * @return the one method of that name, made accessible
     */
    public static Method find(String reference, Class<?> near, TestDeclaration method, ModelLocation place) {
        return find(reference, near, method, place, false);
    }

    /** As {@link #find}, but it may also be an instance method of a test class whose lifecycle is {@code PER_CLASS}. */
    public static Method findProvider(String reference, Class<?> near, TestDeclaration method, ModelLocation place) {
        return find(reference, near, method, place, true);
    }

    private static Method find(
            String reference, Class<?> near, TestDeclaration method, ModelLocation place, boolean provider) {
        int hash = reference.indexOf('#');
        String name = reference.substring(hash + 1).strip().replaceFirst("\\(\\)$", "");
        var owners = new LinkedHashSet<Class<?>>();
        if (hash >= 0) {
            owners.add(load(reference.substring(0, hash).strip(), method, place));
        } else {
            // The class that runs an inherited method comes before the one that declares it, and so may replace it.
            Class<?> first = near.isAssignableFrom(method.testClass()) ? method.testClass() : near;
            for (Class<?> start : List.of(first, near, method.testClass())) {
                for (Class<?> type = start; type != null; type = type.getEnclosingClass()) {
                    owners.add(type);
                }
            }
        }
        for (Class<?> owner : owners.stream()
                .flatMap(each -> Stream.concat(Stream.of(each), KotlinConstructs.companionsOf(each)))
                .toList()) {
            List<Method> found = ReflectionSupport.findMethods(
                    owner,
                    candidate -> KotlinConstructs.isNamed(candidate, name) && !candidate.equals(method.annotated()),
                    HierarchyTraversalMode.BOTTOM_UP);
            if (!found.isEmpty()) {
                method.userCode().requireCall(found.get(0));
                return only(found, method, place, provider);
            }
        }
        throw place.error(
                "there is no method " + DisplayText.quote(name) + " in "
                        + DisplayText.list(
                                owners.stream().map(Class::getSimpleName).toList()),
                "Declare it there as static, or name another class's as com.example.Other#" + name + ".");
    }

    /** The object on which to call a method that {@link #find} returned: null, or a Kotlin object. */
    public static @Nullable Object receiverOf(Method method) {
        return Modifier.isStatic(method.getModifiers())
                ? null
                : KotlinConstructs.instanceOf(method.getDeclaringClass()).orElseThrow();
    }

    /** The object on which to call a method that {@link #findProvider} returned, which may be the test instance. */
    public static @Nullable Object receiverOfProvider(Method provider, TestDeclaration test) {
        return needsInstance(provider)
                ? test.userCode().testInstance(provider.getDeclaringClass()).orElseThrow()
                : receiverOf(provider);
    }

    private static boolean needsInstance(Method method) {
        return !Modifier.isStatic(method.getModifiers()) && !KotlinConstructs.isObject(method.getDeclaringClass());
    }

    private static Method only(List<Method> found, TestDeclaration test, ModelLocation place, boolean provider) {
        Method nearest = found.get(0);
        boolean hasInstance = provider
                && test.userCode().testInstance(nearest.getDeclaringClass()).isPresent();
        List<Method> candidates = found.stream()
                .filter(method -> method.getDeclaringClass() == nearest.getDeclaringClass())
                .filter(method -> !needsInstance(method) || (hasInstance && method.getParameterCount() == 0))
                .toList();
        if (candidates.isEmpty()) {
            throw place.error(
                    "the method " + nearest.getName() + " is not static",
                    (KotlinConstructs.compiled(nearest.getDeclaringClass())
                                    ? "Move it to a companion object"
                                    : "Make it static")
                            + (provider
                                    ? ", or make it a method of a test class with @TestInstance(PER_CLASS)."
                                    : ": cases are designed before any test instance exists."));
        }
        if (candidates.size() > 1) {
            throw place.error("several methods are named " + nearest.getName(), "Rename all but one.");
        }
        candidates.get(0).setAccessible(true);
        return candidates.get(0);
    }

    private static Class<?> load(String name, TestDeclaration method, ModelLocation place) {
        try {
            return Class.forName(name, false, method.testClass().getClassLoader());
        } catch (ClassNotFoundException e) {
            throw place.error(
                    "there is no class " + DisplayText.quote(name),
                    "Write its full name, with $ before a nested class's.",
                    e);
        }
    }
}
